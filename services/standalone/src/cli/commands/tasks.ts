import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { CarethreadError } from '@carethread/client';
import type { NewCase, Task, TaskClient, TaskReport } from '@carethread/client';
import { loadTaskFolder } from '../../on-demand';
import type { FolderCase, TaskFolder } from '../../task-folder';
import { badUsage, reportFailure } from '../failure';
import { wholeNumber } from '../input';
import { withProgress } from '../progress';
import type { Progress } from '../progress';
import { action, failedWith } from '../session';
import type { Session } from '../session';
import { oneLine } from '../terminal';
import { printList } from './lists';

interface TaskFlags {
  consolidateEvery: number;
  fresh?: boolean;
}

interface Run {
  learned: number;
  refusals: CarethreadError[];
  /** To the cases that have no label. */
  answers: { id: string; answer: string | null; confidence: number }[];
}

const isBadInput = (error: unknown) =>
  (['invalid', 'unprocessable', 'too-large'] as const).some((code) => failedWith(error, code));

function placed(error: unknown, place: string): unknown {
  if (
    !(error instanceof CarethreadError) ||
    !(isBadInput(error) || ['conflict', 'not-found', 'forbidden'].includes(error.code))
  )
    return error;
  const hint = error.code === 'conflict' ? ' (--fresh erases the stored task first)' : '';
  return new CarethreadError(error.code, `${place}: ${error.message}${hint}`, { status: error.status });
}

const bytesOf = (path: string) =>
  readFile(path).catch(({ code }: NodeJS.ErrnoException) =>
    Promise.reject(badUsage(`${path} cannot be read (${code})`)),
  );

async function caseOf({ id, fields, sequence, question, subject, file }: FolderCase): Promise<NewCase> {
  const content =
    file === undefined ? undefined : { name: basename(file), base64: (await bytesOf(file)).toString('base64') };
  return { id, fields, sequence, question, subject, file: content };
}

async function define({ client }: Session, { id, definition, references }: TaskFolder, fresh = false) {
  const task = client.task(id);
  if (fresh) await task.erase().catch((error: unknown) => failedWith(error, 'not-found') || Promise.reject(error));
  for (const { name, path } of references)
    await client.putReference(name, await bytesOf(path)).catch((error: unknown) => Promise.reject(placed(error, path)));
  await task.put(definition).catch((error: unknown) => Promise.reject(placed(error, id)));
  return task;
}

async function send(task: TaskClient, one: FolderCase, run: Run): Promise<void> {
  const { id, split, label } = one;
  if (split === 'learn' && label !== undefined) {
    await task.learn(await caseOf(one), label);
    return void (run.learned += 1);
  }
  const { answer, confidence } = await task.answer(await caseOf(one));
  if (label === undefined) run.answers.push({ id, answer, confidence });
  else await task.verify(id, label);
}

/** Learns from some cases, then answers each of the rest before its label is given. A refused case does not stop the rest. */
async function play(task: TaskClient, { cases }: TaskFolder, every: number, show: Progress): Promise<Run> {
  const run: Run = { learned: 0, refusals: [], answers: [] };
  const lessons = cases.filter(({ split }) => split === 'learn');
  for (const [done, one] of [...lessons, ...cases.filter(({ split }) => split === 'test')].entries()) {
    const tested = done - lessons.length;
    if (tested >= 0 && every > 0 && tested % every === 0) {
      show(`${task.id}: revising`, done, cases.length);
      await task.consolidate();
    }
    show(`${task.id}: ${tested < 0 ? 'learning' : 'answering'}`, done, cases.length);
    try {
      await send(task, one, run);
    } catch (error) {
      if (!isBadInput(error)) throw placed(error, one.place);
      run.refusals.push(placed(error, one.place) as CarethreadError);
    }
  }
  if (every > 0 && lessons.length === cases.length) await task.consolidate();
  return run;
}

const percent = (share = 0) => `${(100 * share).toFixed(1)}%`;

function linesOf(id: string, { learned, refusals, answers }: Run, report: TaskReport): string[] {
  const { scored, abstained, accuracy, macroF1 = 0, meanConfidence } = report;
  const parts = [
    `learned from ${learned}`,
    scored > 0 &&
      `answered ${scored}: accuracy ${percent(accuracy)}, macro-F1 ${macroF1.toFixed(3)}, mean confidence ${percent(meanConfidence)}`,
    abstained > 0 && `abstained on ${abstained}`,
    refusals.length > 0 && `${refusals.length} refused`,
  ];
  return [
    `${id}: ${parts.filter(Boolean).join('; ')}`,
    ...answers.map(
      (one) => `  ${one.id}: ${one.answer === null ? 'no answer' : `${one.answer} (${percent(one.confidence)})`}`,
    ),
  ].map(oneLine);
}

const lineOf = ({ id, title, modality, cases, verified }: Task) =>
  `${id}  ${title} (${modality}): ${cases} cases, ${verified} verified`;

async function runTasks(session: Session, { consolidateEvery, fresh }: TaskFlags, path?: string): Promise<void> {
  if (path === undefined) return printList(session, session.client.tasks(), lineOf);
  const { readTasks, FolderError } = await loadTaskFolder();
  const folders = await readTasks(path).catch((error: unknown) => {
    throw error instanceof FolderError ? badUsage(error.message) : error;
  });
  for (const folder of folders) {
    const task = await define(session, folder, fresh);
    const run = await withProgress((show) => play(task, folder, consolidateEvery, show));
    for (const refusal of run.refusals) reportFailure(refusal, session.options);
    const { learned, refusals, answers } = run;
    const report = await task.report();
    const notice = folder === folders.at(-1) ? [report.notice] : [];
    const result = { task: task.id, learned, refused: refusals.length, ...report, answers };
    session.print(result, [...linesOf(task.id, run, report), ...notice]);
  }
}

export function addTasks(program: Command): void {
  program
    .command('tasks')
    .description('learn from a folder of cases and score the answers; or list the tasks')
    .argument('[folder]', 'holds task.json and cases.jsonl, or folders that do')
    .option(
      '--consolidate-every <cases>',
      'answers between revisions of the procedure; 0 asks for none',
      wholeNumber,
      100,
    )
    .option('--fresh', 'erase the stored task of the same id first; otherwise a run resumes')
    .action(action(runTasks));
}
