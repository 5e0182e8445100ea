import type { Command } from 'commander';
import type { Explanation, Memory, Profile, Recall } from '@carethread/client';
import { textFrom, wholeNumber } from '../input';
import { action, failedWith } from '../session';
import type { Session } from '../session';
import { oneLine } from '../terminal';

interface RecallFlags {
  why?: boolean;
  limit?: number;
  budget?: number;
  at?: string;
  task?: string;
}

function reasonLines({ items }: Recall, { verdicts }: Explanation): string[] {
  const misses = verdicts.filter(({ admitted }) => !admitted);
  return [
    ...items.flatMap(({ id, text, why }) => [text, `  why: ${why}`, `  id:  ${id}`]),
    ...(misses.length > 0 ? ['', 'Left out:'] : []),
    ...misses.flatMap((miss) => [String(miss['text'] ?? miss.id), `  why not: ${miss.why}`]),
  ].map(oneLine);
}

async function recall(session: Session, { why, budget, ...options }: RecallFlags, words: string[]): Promise<void> {
  const query = await textFrom(words, 'a query');
  const subject = await session.subject();
  const recalled = await subject.recall(query, { ...options, budgetChars: budget });
  const nothing = recalled.text === '' ? ['Nothing was recalled.'] : [];
  if (!why) return session.print(recalled, [nothing[0] ?? recalled.text]);
  const explanation = await subject.explain(recalled.id);
  session.print({ ...recalled, verdicts: explanation.verdicts }, [...nothing, ...reasonLines(recalled, explanation)]);
}

function profileLines(profile: Profile, timeZone: string): string[] {
  // Sweden writes dates as ISO 8601 does.
  const dateOf = (at: string) => new Date(at).toLocaleDateString('sv-SE', { timeZone });
  const factLines = ({ id, text, validFrom, authority, trust }: Memory) => [
    `  ${text}`,
    `    since ${dateOf(validFrom)}, from ${authority}, trust ${trust.toFixed(2)}, id ${id}`,
  ];
  const sections = Object.entries(profile).flatMap(([name, facts]: [string, unknown]) =>
    Array.isArray(facts) && facts.length > 0 ? [`${name}:`, ...(facts as Memory[]).flatMap(factLines)] : [],
  );
  return [
    ...(profile.allergyStatus === 'listed' ? [] : [`allergies: ${profile.allergyStatus.replace('-', ' ')}`]),
    ...sections,
    ...(profile.restricted ? ['This key may not see everything, so a list may be incomplete.'] : []),
  ].map(oneLine);
}

async function profile(session: Session, options: { asOf?: string }): Promise<void> {
  const subject = await session.subject();
  const facts = await subject.profile(options);
  const { timeZone } = await subject.get().catch((error: unknown) => {
    // A key may read the memory without the subject's settings.
    if (failedWith(error, 'forbidden')) return { timeZone: 'UTC' };
    throw error;
  });
  session.print(facts, profileLines(facts, timeZone));
}

async function forget(session: Session, _options: object, id: string): Promise<void> {
  session.print(await (await session.subject()).forget(id), [`Forgot ${id}`]);
}

async function consolidate(session: Session, options: { dryRun?: boolean; at?: string }): Promise<void> {
  const window = await (await session.subject()).consolidate(options);
  session.print(window, [
    `${options.dryRun ? 'Dry run. ' : ''}Memories considered: ${window.considered}. Log entries: ${window.log.length}.`,
    ...window.log.map(({ action, reason }) => oneLine(`  ${action}: ${reason}`)),
  ]);
}

export function addMemory(program: Command): void {
  program
    .command('recall')
    .description('show the memories that bear on a query')
    .argument('[query...]')
    .option('--why', 'give the reason for each, and for the nearest misses')
    .option('--limit <count>', 'the most memories to show', wholeNumber)
    .option('--budget <characters>', 'the most text to show', wholeNumber)
    .option('--at <instant>', 'use nothing that happened later')
    .option('--task <id>', 'the task at hand')
    .action(action(recall));
  program
    .command('profile')
    .description('show the facts that hold, with their sources')
    .option('--as-of <date>', 'those that held on a past date')
    .action(action(profile));
  program
    .command('forget')
    .description('erase one memory, and all that rests on it')
    .argument('<id>', 'from `profile` or `recall --why`')
    .action(action(forget));
  program
    .command('consolidate')
    .description('merge, link and infer patterns now')
    .option('--dry-run', 'show the log, and change nothing')
    .option('--at <instant>', 'use nothing that happened later')
    .action(action(consolidate));
}
