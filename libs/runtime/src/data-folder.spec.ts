import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { databaseFolderIn, masterKeyOf } from './data-folder';

it('keeps the master key that it made, and makes none for a database that has lost its own', () => {
  const folder = mkdtempSync(join(tmpdir(), 'carethread-folder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const settings = { CARETHREAD_DATA_DIR: folder };
  const key = masterKeyOf(settings);
  mkdirSync(databaseFolderIn(folder));
  expect(masterKeyOf(settings)).toEqual(key);

  rmSync(join(folder, 'master.key'));
  expect(() => masterKeyOf(settings)).toThrow('has a database but no master.key');
  expect(readdirSync(folder)).toEqual(['postgres']);
});
