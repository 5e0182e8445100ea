import type { Command } from 'commander';
import type { Trigger, When } from '@carethread/client';
import { badUsage } from '../failure';
import { json, textFrom } from '../input';
import { action } from '../session';
import type { Session } from '../session';
import { oneLine } from '../terminal';
import { printList } from './lists';

interface TriggerFlags {
  at?: string;
  every?: string;
  event?: string;
  when?: When;
  once?: boolean;
  task?: string;
}

const lineOf = ({ id, then, when, nextAt }: Trigger) =>
  `${id}  ${then.text}  ${JSON.stringify(when)}${nextAt ? `  next ${nextAt}` : ''}`;

async function add(session: Session, { when, once, task, ...simple }: TriggerFlags, words: string[]): Promise<void> {
  if (Object.keys(simple).length + Number(when !== undefined) !== 1)
    throw badUsage('give one of --at, --every, --event and --when');
  const then = { text: await textFrom(words, 'what the trigger should say') };
  const trigger = await (await session.enrolled()).setTrigger({ when: when ?? (simple as When), then, once, task });
  session.print(trigger, [oneLine(lineOf(trigger))]);
}

async function cancel(session: Session, _options: object, id: string): Promise<void> {
  await (await session.subject()).cancelTrigger(id);
  session.print({ id, status: 'cancelled' }, [`Cancelled ${id}`]);
}

const list = async (session: Session) => printList(session, (await session.subject()).triggers(), lineOf);

const fired = async (session: Session) =>
  printList(session, (await session.subject()).notifications(), ({ firedAt, text }) => `${firedAt}  ${text}`);

export function addTriggers(program: Command): void {
  const triggers = program.command('triggers').description('list, add and cancel reminders and watches');
  triggers.command('list', { isDefault: true }).description('list the active triggers').action(action(list));
  triggers
    .command('add')
    .description('set a trigger; `chat` also takes one in plain words')
    .argument('[text...]', 'what it says when it fires')
    .option('--at <instant>', 'once, such as 2030-03-01T09:00:00Z')
    .option('--every <period>', 'a duration (P1D) or a cron expression ("0 9 * * 1")')
    .option('--event <type>', 'when that event is reported')
    .option('--when <json>', 'any condition, such as {"metric":"glucose","op":">","value":13,"unit":"mmol/L"}', json)
    .option('--once', 'fire only the first time')
    .option('--task <id>', 'the task whose recalls bring it up')
    .action(action(add));
  triggers.command('cancel').description('cancel a trigger').argument('<id>').action(action(cancel));
  triggers.command('fired').description('list what has fired, newest first').action(action(fired));
}
