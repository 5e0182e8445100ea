import { text as wholeText } from 'node:stream/consumers';
import { InvalidArgumentError } from 'commander';
import { badUsage } from './failure';

export const meansStdin = (words: string[]): boolean => words.length === 0 || (words.length === 1 && words[0] === '-');

/** The words given, or else all of standard input. */
export async function textFrom(words: string[], what: string): Promise<string> {
  const waitsInVain = words.length === 0 && process.stdin.isTTY;
  const text = !meansStdin(words) ? words.join(' ') : waitsInVain ? '' : await wholeText(process.stdin);
  if (text.trim() === '') throw badUsage(`give ${what}, as an argument or on standard input`);
  return text.trim();
}

export function wholeNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function portNumber(value: string): string {
  const port = wholeNumber(value);
  if (port < 1 || port > 65_535) throw new InvalidArgumentError('It must be from 1 to 65535.');
  return value;
}

export function json(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    throw new InvalidArgumentError('It must be JSON.');
  }
}
