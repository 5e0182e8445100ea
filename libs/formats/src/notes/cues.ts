import { parse } from 'yaml';
import { z } from 'zod';
import { phrasebook } from '@carethread/language';
import en from './en.yaml?raw';
import wording from './wording.yaml?raw';
import zh from './zh.yaml?raw';

export const cue = phrasebook({ en, zh });

const Frames = z.record(
  z.enum(['medications', 'stopped', 'problems', 'allergies', 'family', 'none', 'noneToDrugs']),
  z.string(),
);
const FRAMES = z.object({ en: Frames, zh: Frames }).parse(parse(wording));

export const framed = (frame: keyof typeof FRAMES.en, item: string): string =>
  FRAMES[/\p{Script=Han}/u.test(item) ? 'zh' : 'en'][frame].replace('{}', () => item);

/** A table's cells, parted by tabs, rules or wide gaps. */
export const cellsOf = (line: string): string[] =>
  line
    .split(/[\t|│]| {2}/)
    .map((cell) => cell.trim())
    .filter(Boolean);
