// Every page, with the permission that shows it. The menu and the routes are both made from these lists.
import {
  Bell,
  ChartLine,
  ClipboardList,
  Eye,
  FlaskConical,
  History,
  IdCard,
  Inbox,
  Layers,
  ListChecks,
  MessageCircle,
  ScrollText,
  Search,
  ShieldCheck,
  Upload,
  Users,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { lazy } from 'react';
import type { ComponentType } from 'react';
import type { Permission } from '@carethread/contracts';
import { ClinicLogPage, PersonLogPage } from '../access-log/access-log-pages';
import { ChatPage } from '../chat/chat-page';
import { ConsentPage } from '../consent/consent-page';
import { ConsolidationPage } from '../consolidation/consolidation-page';
import { ImportsPage } from '../imports/imports-page';
import { DetailsPage } from '../people/details-page';
import { PeoplePage } from '../people/people-page';
import { ProceduresPage } from '../procedures/procedures-page';
import { ProfilePage } from '../profile/profile-page';
import { RecallPage } from '../recall/recall-page';
import { TimelinePage } from '../timeline/timeline-page';
import { TriggersPage } from '../triggers/triggers-page';
import type { Words } from '../wording/language';
import { WorklistPage } from '../worklist/worklist-page';

export interface Place {
  name: keyof Words['places'];
  Icon: LucideIcon;
  needs: Permission[];
  View: ComponentType;
}

// The chart library weighs as much as all the rest.
const ReadingsPage = lazy(async () => ({ default: (await import('../readings/readings-page')).ReadingsPage }));
const TasksPage = lazy(async () => ({ default: (await import('../tasks/tasks-page')).TasksPage }));

export const CLINIC_PLACES: Place[] = [
  { name: 'people', Icon: Users, needs: ['subjects:read'], View: PeoplePage },
  { name: 'worklist', Icon: Inbox, needs: ['worklist:read'], View: WorklistPage },
  { name: 'tasks', Icon: FlaskConical, needs: ['tasks:read'], View: TasksPage },
  { name: 'log', Icon: ScrollText, needs: ['audit:read'], View: ClinicLogPage },
];

export const PERSON_PLACES: Place[] = [
  { name: 'profile', Icon: ClipboardList, needs: ['memory:read'], View: ProfilePage },
  { name: 'chat', Icon: MessageCircle, needs: ['memory:read', 'memory:write'], View: ChatPage },
  { name: 'timeline', Icon: History, needs: ['memory:read'], View: TimelinePage },
  { name: 'readings', Icon: ChartLine, needs: ['memory:read'], View: ReadingsPage },
  { name: 'triggers', Icon: Bell, needs: ['memory:read'], View: TriggersPage },
  { name: 'procedures', Icon: ListChecks, needs: ['memory:read'], View: ProceduresPage },
  { name: 'imports', Icon: Upload, needs: ['memory:read'], View: ImportsPage },
  { name: 'recall', Icon: Search, needs: ['memory:read'], View: RecallPage },
  { name: 'consolidation', Icon: Layers, needs: ['memory:read'], View: ConsolidationPage },
  { name: 'consent', Icon: ShieldCheck, needs: ['consent:read'], View: ConsentPage },
  { name: 'access', Icon: Eye, needs: ['audit:subject'], View: PersonLogPage },
  { name: 'details', Icon: IdCard, needs: ['subjects:read'], View: DetailsPage },
];
