// The lists of a letter: allergies, medications and problems.
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { allergyEntries, type Item } from '../records';
import { cellsOf, cue, framed } from './cues';
import { columnsIn } from './result-rows';
import { BULLET, type Section } from './sections';

const ITEM_CHARS = 120;
/** An item that denies, doubts or tells a story needs the whole pipeline. */
const NOT_A_NAME =
  /\b(?:no|not|nk\w{1,2}|denies|tolerat\w+|but|possib\w+|may|is|has|was|had|she|he|patient|allerg\w+|and|to)\b|[?无否未可曾对]|过敏/i;

/** A line that opens in lower case under a bulleted one is its wrapped end. */
export function itemsOf({ lines }: Section): Section['lines'] {
  const items: (Section['lines'][number] & { bulleted: boolean })[] = [];
  for (const { text, number } of lines.filter((line) => !columnsIn(line.text))) {
    const last = items.at(-1);
    const bulleted = BULLET.test(text);
    if (last && !bulleted && (last.text.endsWith(',') || (last.bulleted && /^[a-z]/.test(text))))
      last.text += ` ${text}`;
    else items.push({ text: text.replace(BULLET, ''), number, bulleted });
  }
  return items
    .map(({ text, number }) => ({ text: text.replace(/[.。;]$/, ''), number }))
    .filter(({ text }) => text !== '');
}

/** Entries for an item of plain names with their reactions, and otherwise a sentence for the language pipeline. */
export function allergiesIn(text: string, item: Omit<Item, 'code'>, context: ReadContext): Entry[] | string {
  const entriesFor = (name: string, reaction?: string, index = 0) =>
    allergyEntries(
      {
        ...item,
        ref: item.ref && `${item.ref}.${index}`,
        code: { text: name, codings: [] },
        reactions: reaction ? [{ text: reaction, codings: [] }] : [],
        status: 'active',
      },
      context,
    );
  if (cue('unstated').is(text)) return [];
  if (cue('nothing').is(text))
    return entriesFor(framed(/药/.test(text) && !/食/.test(text) ? 'noneToDrugs' : 'none', ''));
  if (text.length > ITEM_CHARS || NOT_A_NAME.test(text)) return framed('allergies', cellsOf(text).join(', '));
  const [substance = '', reaction] = cellsOf(text.replace(/ [-–—] |: ?|——/, '\t'));
  if (reaction && /[,;、]/.test(substance + (reaction.includes(';') ? ';' : ''))) return framed('allergies', text);
  const names = reaction ? [`${substance}(${reaction})`] : (substance.match(/(?:[^,;、(]|\([^)]{0,80}\))+/g) ?? []);
  return names.flatMap((part, index) => {
    const [name = '', said] = part
      .split(/[()]/)
      .map((piece) => piece.trim())
      .filter(Boolean);
    const kinds = context.lexicon.find(name).map(({ concept }) => concept.kind);
    // "Penicillin, rash" names one allergy.
    return name === '' || (kinds.length > 0 && kinds.every((kind) => kind === 'symptom' || kind === 'condition'))
      ? []
      : entriesFor(name, said, index);
  });
}
