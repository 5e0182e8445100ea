import { Actions } from './actions';
import { ChangePublisher } from './change-publisher';
import { InTopicHandler } from './in-topic.handler';
import { Performer } from './performer';
import { RecordEvents } from './record-events';

export const TOPIC_PROVIDERS = [Actions, ChangePublisher, InTopicHandler, Performer, RecordEvents];
