import { groupBy, highest } from '../tally';
import { stretchOf, type Wording, written } from './text';

/** The tokens that stand before and after the key in one way of asking. */
export interface Template {
  before: string[];
  after: string[];
}

/** Whether a table has this text as a value. */
export type IsKey = (text: string) => boolean;

/** How many tokens at each end belong to the template. */
type Frame = Record<Side, number>;
type Side = 'left' | 'right';

const SIDES = ['left', 'right'] as const;
const LONGEST_KEY = 24;
const LONGEST_SEARCHED = 80;
const SAMPLED = 40;

export const sizeOf = ({ before, after }: Template): number => before.length + after.length;

export const describeTemplate = ({ before, after }: Template): string => written([...before, '…', ...after]);

export function keyIn({ before, after }: Template, wording: Wording): string | undefined {
  const end = wording.tokens.length - after.length;
  const fits =
    end > before.length &&
    before.every((token, at) => wording.tokens[at] === token) &&
    after.every((token, at) => wording.tokens[end + at] === token);
  return fits ? stretchOf(wording, before.length, end) : undefined;
}

/** Of the templates that fit, the one that accounts for most of the question. */
export function bestTemplate(templates: Template[], wording: Wording): Template | undefined {
  return highest(templates, (template) => (keyIn(template, wording) === undefined ? -Infinity : sizeOf(template)));
}

/** Every stretch of tokens that could be a key. */
export function stretchesOf(wording: Wording): { start: number; end: number; key: string }[] {
  const { length } = wording.tokens;
  if (length > LONGEST_SEARCHED) return [];
  return wording.tokens.flatMap((_, start) =>
    Array.from({ length: Math.min(LONGEST_KEY, length - start) }, (_, more) => {
      const end = start + more + 1;
      return { start, end, key: stretchOf(wording, start, end) };
    }),
  );
}

/** Questions are sorted by the tokens that they share at either end, until only their keys differ. */
export function findTemplates(questions: Wording[], isKey: IsKey): Template[] {
  const found = new Map<string, Template>();
  const keep = ({ tokens }: Wording, { left, right }: Frame) => {
    const template = { before: tokens.slice(0, left), after: tokens.slice(tokens.length - right) };
    found.set(describeTemplate(template), template);
  };

  const sort = (members: Wording[], frame: Frame): void => {
    const left = new Set(members);
    const holdsKeys = keyShare(members, frame, isKey) >= 0.1;
    for (const all of groupsOf(members, frame)) {
      const group = all.filter((member) => left.has(member));
      if (group.length < 2) continue;
      const wider = widened(group, frame, isKey);
      const gain = wider.left + wider.right - frame.left - frame.right;
      // Where the gap already holds keys, shared words are more likely part of them ("… syndrome") than a new wording.
      const isWording = holdsKeys
        ? keyShare(group, wider, isKey) > keyShare(group, frame, isKey) + 0.5 || (gain > 2 && group.length > 4)
        : gain > 1 || group.length > 2;
      if (gain === 0 || !isWording) continue;
      for (const member of group) left.delete(member);
      sort(group, wider);
    }
    for (const member of left) {
      const isStray = left.size < 3 || frame.left + frame.right < 2;
      keep(member, (isStray && !holdsKeys && frameAroundKey(member, frame, isKey)) || frame);
    }
  };

  sort(
    questions.filter(({ tokens }) => tokens.length > 0),
    { left: 0, right: 0 },
  );
  return [...found.values()];
}

/** The next token inwards, unless it is the last of the gap. */
function nextToken({ tokens }: Wording, frame: Frame, side: Side): string | undefined {
  if (frame.left + frame.right + 1 >= tokens.length) return undefined;
  return tokens[side === 'left' ? frame.left : tokens.length - 1 - frame.right];
}

function groupsOf(members: Wording[], frame: Frame): Wording[][] {
  return SIDES.flatMap((side) => [...groupBy(members, (member) => nextToken(member, frame, side))])
    .filter(([token]) => token !== undefined)
    .map(([, group]) => group)
    .sort((a, b) => b.length - a.length);
}

function widened(group: Wording[], from: Frame, isKey: IsKey): Frame {
  const frame = { ...from };
  for (const side of SIDES) {
    const agree = () => {
      const token = nextToken(group[0]!, frame, side);
      return token !== undefined && group.every((member) => nextToken(member, frame, side) === token);
    };
    while (agree() && !cutsKeys(group.slice(0, SAMPLED), frame, side, isKey)) frame[side]++;
  }
  return frame;
}

/** Whether the next token is the edge of longer keys. A key that every question has is just part of the wording. */
function cutsKeys(group: Wording[], frame: Frame, side: Side, isKey: IsKey): boolean {
  const keys = group.flatMap((member) => {
    const [start, end] = [frame.left, member.tokens.length - frame.right];
    for (let length = 2; length <= Math.min(LONGEST_KEY, end - start); length++) {
      const key = side === 'left' ? stretchOf(member, start, start + length) : stretchOf(member, end - length, end);
      if (isKey(key)) return [key.toLowerCase()];
    }
    return [];
  });
  return keys.length >= group.length * 0.15 && !(keys.length === group.length && new Set(keys).size === 1);
}

function keyShare(members: Wording[], { left, right }: Frame, isKey: IsKey): number {
  const sample = members.slice(0, SAMPLED);
  return sample.filter((member) => isKey(stretchOf(member, left, member.tokens.length - right))).length / sample.length;
}

/** A wording that was seen once has nothing to be compared with, so the tables say where its key is. */
function frameAroundKey(member: Wording, { left, right }: Frame, isKey: IsKey): Frame | undefined {
  const { length } = member.tokens;
  const keys = stretchesOf(member).filter(
    ({ start, end, key }) => start >= left && end <= length - right && isKey(key),
  );
  const best = highest(keys, ({ key }) => key.length);
  return best && { left: best.start, right: length - best.end };
}
