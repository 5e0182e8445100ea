import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEARNED_MODALITIES } from '@carethread/cases';
import { z } from 'zod';

const Task = z.object({
  id: z.string(),
  modality: z.enum([...LEARNED_MODALITIES, 'question']),
  labels: z.array(z.string()).default([]),
  references: z.array(z.string()).default([]),
  /** The accuracy of the set's own baseline. */
  forest: z.number(),
});

const Case = z.object({
  id: z.string(),
  split: z.enum(['learn', 'test']),
  label: z.string(),
  fields: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])).optional(),
  sequence: z.string().optional(),
  question: z.string().optional(),
  file: z.string().optional(),
});

export type Case = z.infer<typeof Case>;
export type CaseSet = z.infer<typeof Task> & { folder: string; cases: Case[] };

export function readCaseSets(root: string): CaseSet[] {
  const folders = (existsSync(root) ? readdirSync(root).sort() : [])
    .map((name) => join(root, name))
    .filter((folder) => existsSync(join(folder, 'task.json')));
  if (folders.length === 0) throw new Error(`no folder in ${root} holds a task.json`);
  return folders.map((folder) => {
    const read = (file: string) => readFileSync(join(folder, file), 'utf8');
    const lines = read('cases.jsonl')
      .split('\n')
      .filter((line) => line.trim());
    return {
      ...Task.parse(JSON.parse(read('task.json'))),
      folder,
      cases: lines.map((line) => Case.parse(JSON.parse(line))),
    };
  });
}
