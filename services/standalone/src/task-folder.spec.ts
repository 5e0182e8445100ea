import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readTasks } from './task-folder';

const LEAVES = '{"modality": "image", "labels": ["oak", "ash"]}';

function folderOf(task: string, ...lines: string[]): string {
  const root = mkdtempSync(join(tmpdir(), 'carethread-folder-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'leaves'));
  const files = {
    'outside.png': '',
    'leaves/a.png': '',
    'leaves/task.json': task,
    'leaves/cases.jsonl': lines.join('\r\n'),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
  return root;
}

it("finds the tasks in a folder's folders, and names each after its own", async () => {
  expect(await readTasks(folderOf(LEAVES, '\ufeff{"id": 7, "file": "a.png", "group": "g"}', ''))).toMatchObject([
    { id: 'leaves', definition: { title: 'leaves' }, cases: [{ id: '7', split: 'test' }] },
  ]);
});

it.each([
  ['{"modality": "sound"}', '', /task\.json: modality: /],
  ['{"modality": "question", "references": ["gone.tsv"]}', '', /task\.json: gone\.tsv is missing/],
  [LEAVES, '{"id": "a", "file": "a.png"}', /line 2: the id "a" is also/],
  [LEAVES, '{"id": "b", "file": "gone.png"}', /line 2: gone\.png is missing/],
  [LEAVES, '{"id": "b", "file": "../outside.png"}', /line 2: .* is outside the task's folder/],
  [LEAVES, '{"id": "b", "file": "a.png", "label": "elm"}', /line 2: label: "elm" is not one of/],
  [LEAVES, '{"id": "b", "file": "a.png", "split": "learn"}', /line 2: .* needs a label/],
  [LEAVES, '{"id": "b", "sequence": "MKV"}', /line 2: file: is missing/],
  [LEAVES, '[1]', /line 2: .*expected object/],
])('refuses %s with %s', async (task, line, message) => {
  await expect(readTasks(folderOf(task, '{"id": "a", "file": "a.png"}', line))).rejects.toThrow(message);
});
