import type { Command } from 'commander';
import type { ApiKey, NewKey, Subject, SubjectSettings } from '@carethread/client';
import { badUsage } from '../failure';
import { action, failedWith, localSettings } from '../session';
import type { Session } from '../session';
import { notice } from '../terminal';
import { printList } from './lists';

const keyLine = ({ id, role, status, name, subjects }: ApiKey) =>
  [id, role.padEnd(9), status.padEnd(7), name, subjects && `only ${subjects.join(', ')}`].filter(Boolean).join('  ');

const subjectLine = ({ id, kind, timeZone, locale }: Subject) => `${id}  ${kind}  ${timeZone}  ${locale}`;

const listKeys = (session: Session) => printList(session, session.client.keys(), keyLine);

/** Standard output gets the key alone, so that a script can capture it. */
async function createKey(session: Session, options: NewKey): Promise<void> {
  // A key that was meant for one subject must not reach them all.
  const { subject } = session.options;
  const subjects = options.subjects ?? (subject === undefined ? undefined : [subject]);
  const key = await session.client.issueKey({ ...options, subjects });
  if (!session.options.json) notice(`${keyLine(key)}  (shown only this once)`);
  session.print(key, [key.apiKey]);
}

async function revokeKey(session: Session, _options: object, id: string): Promise<void> {
  await session.client.revokeKey(id);
  session.print({ id, status: 'revoked' }, [`Revoked ${id}`]);
}

const listSubjects = (session: Session) => printList(session, session.client.subjects(), subjectLine);

async function setSubject(session: Session, changes: Partial<SubjectSettings>, id: string): Promise<void> {
  const subject = session.client.subject(id);
  const { id: _id, ...settings } = await subject.get().catch((error: unknown) => {
    if (failedWith(error, 'not-found')) return { id, ...localSettings() };
    throw error;
  });
  const saved = await subject.put({ ...settings, ...changes });
  session.print(saved, [subjectLine(saved)]);
}

async function eraseSubject(session: Session, { yes }: { yes?: boolean }, id: string): Promise<void> {
  if (!yes) throw badUsage(`this erases all that is stored about "${id}", for good: add --yes`);
  const receipt = await session.client.subject(id).erase();
  session.print(receipt, [`Erased "${id}".`]);
}

export function addAdministration(program: Command): void {
  const subjects = program.command('subjects').description('list, set up and erase people and agents');
  subjects.command('list', { isDefault: true }).description('list the subjects').action(action(listSubjects));
  subjects
    .command('set')
    .description('create a subject, or change its settings')
    .argument('<id>')
    .option('--time-zone <zone>', 'such as Europe/London')
    .option('--locale <locale>', 'such as en-GB or zh-CN')
    .option('--kind <kind>', 'person or agent')
    .action(action(setSubject));
  subjects
    .command('erase')
    .description('erase a subject for good')
    .argument('<id>')
    .option('--yes', 'confirm it')
    .action(action(eraseSubject));

  const keys = program.command('keys').description('list, create and revoke API keys');
  keys
    .command('list', { isDefault: true })
    .description('list the keys, without their secrets')
    .action(action(listKeys));
  keys
    .command('create')
    .description('create a key, and print it')
    .requiredOption('--role <role>', 'admin, service, clinician, subject, caregiver or auditor')
    .option('--name <name>', 'shown in lists and the access log')
    .option('--subjects <ids...>', 'the only subjects that it may reach; by default --subject, if that is set')
    .option('--scopes <permissions...>', 'the only permissions that it may use')
    .option('--expires-at <instant>', 'such as 2030-03-01T00:00:00Z')
    .action(action(createKey));
  keys.command('revoke').description('revoke a key').argument('<id>').action(action(revokeKey));
}
