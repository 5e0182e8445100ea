// Reads and checks folders of cases. It is bundled apart from main.ts, since no other command needs the schemas.
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { callerId, caseBody, caseOutcome, LIMITS, misfitOf, taskBody } from '@carethread/contracts';
import type { TaskBody } from '@carethread/contracts';

const [TASK_FILE, CASES_FILE] = ['task.json', 'cases.jsonl'];

/** What fits in a request once it is in base64, with room for the rest of the case. */
const MOST_FILE_BYTES = (LIMITS.jsonBytes * 11) / 16;

/** The message begins with the file, and the line. */
export class FolderError extends Error {}

/** Whatever else these files hold, such as a case's group, is left alone. */
const description = z.object({
  id: callerId.optional(),
  title: z.unknown().optional(),
  modality: z.unknown().optional(),
  labels: z.unknown().optional(),
  references: z.array(z.string().min(1)).default([]),
});

const { fields, sequence, question, subject } = caseBody.shape;

const line = z.object({
  id: z.union([z.string(), z.number()], 'must be text or a number').transform(String).pipe(callerId),
  split: z.enum(['learn', 'test']).default('test'),
  label: caseOutcome.optional(),
  file: z.string().min(1).optional(),
  ...{ fields, sequence, question, subject },
});

/** `file` is a whole path. */
export type FolderCase = z.infer<typeof line> & { place: string };

export interface TaskFolder {
  id: string;
  definition: TaskBody;
  references: { name: string; path: string }[];
  cases: FolderCase[];
}

const fault = (place: string, cause: string) => new FolderError(`${place}: ${cause}`);

function checked<S extends z.ZodType>(schema: S, value: unknown, place: string): z.infer<S> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  throw fault(place, error.issues.map(({ path, message }) => [...path, ` ${message}`].join(':').trim()).join('; '));
}

function parsed(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw fault(place, 'is not valid JSON');
  }
}

async function textOf(path: string): Promise<string> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw fault(path, code === 'ENOENT' ? 'is missing' : `cannot be read (${code})`);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw fault(path, 'is not valid UTF-8');
  }
}

/** A folder may come from anyone, so it cannot have a file from outside it sent to the server. */
async function fileIn(root: string, name: string, place: string, mostBytes = Infinity): Promise<string> {
  const path = await realpath(resolve(root, name)).catch(() => Promise.reject(fault(place, `${name} is missing`)));
  if (!path.startsWith(root + sep)) throw fault(place, `${name} is outside the task's folder`);
  const stats = await stat(path);
  if (!stats.isFile()) throw fault(place, `${name} is not a file`);
  if (stats.size > mostBytes) throw fault(place, `${name} is over the limit of ${mostBytes / 2 ** 20} MB`);
  return path;
}

async function casesIn(folder: string, root: string, definition: TaskBody): Promise<FolderCase[]> {
  const path = join(folder, CASES_FILE);
  const cases = new Map<string, FolderCase>();
  for (const [index, text] of (await textOf(path)).split('\n').entries()) {
    if (text.trim() === '') continue;
    const place = `${path}, line ${index + 1}`;
    const one = checked(line, parsed(text, place), place);
    if (cases.has(one.id)) throw fault(place, `the id ${JSON.stringify(one.id)} is also that of an earlier line`);
    if (one.split === 'learn' && one.label === undefined) throw fault(place, 'a case to learn from needs a label');
    const misfit = misfitOf(definition, {
      ...one,
      file: one.file ? { name: one.file, base64: '' } : undefined,
      outcome: one.label,
    });
    if (misfit) throw fault(place, misfit.replace(/^outcome/, 'label'));
    cases.set(one.id, { ...one, place, file: one.file && (await fileIn(root, one.file, place, MOST_FILE_BYTES)) });
  }
  if (cases.size === 0) throw fault(path, 'holds no cases');
  return [...cases.values()];
}

async function taskIn(folder: string): Promise<TaskFolder> {
  const [place, root] = [join(folder, TASK_FILE), await realpath(folder)];
  const given = checked(description, parsed(await textOf(place), place), place);
  const { id = basename(resolve(folder)), title = id, modality, labels } = given;
  const references = [];
  for (const file of given.references)
    references.push({ name: `${id}.${file.replace(/[/\\]/g, '.')}`, path: await fileIn(root, file, place) });
  const definition = checked(
    taskBody,
    { title, modality, labels, references: references.map(({ name }) => name) },
    place,
  );
  return { id, definition, references, cases: await casesIn(folder, root, definition) };
}

/** The task in a folder, or those in its folders. All of each is checked, so that a mistake is found before anything is sent. */
export async function readTasks(folder: string): Promise<TaskFolder[]> {
  const isTask = (path: string) => [TASK_FILE, CASES_FILE].some((file) => existsSync(join(path, file)));
  const names = await readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    throw fault(folder, code === 'ENOENT' ? 'there is no such folder' : `cannot be read as a folder (${code})`);
  });
  const folders = isTask(folder)
    ? [folder]
    : names
        .sort()
        .map((name) => join(folder, name))
        .filter(isTask);
  if (folders.length === 0) throw fault(folder, `holds no ${TASK_FILE}, and nor does any folder in it`);
  const tasks: TaskFolder[] = [];
  for (const path of folders) {
    const task = await taskIn(path);
    if (tasks.some(({ id }) => id === task.id))
      throw fault(join(path, TASK_FILE), `another folder's task also has the id ${JSON.stringify(task.id)}`);
    tasks.push(task);
  }
  return tasks;
}
