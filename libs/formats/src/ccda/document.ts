import type { Instant } from '@carethread/contracts';
import type { Entry } from '../entry';
import type { ReadContext } from '../reader';
import { type Coded, type Coding, instantOf, type Item, nameOf } from '../records';
import type { XmlElement } from '../text';
import { all, attribute, one, wordsIn } from './elements';
import { Narrative } from './narrative';

type Maybe = XmlElement | undefined;

export type EntryReader = (entry: XmlElement, document: Document) => Entry[];

/** One C-CDA document, and how its data types are read. */
export class Document {
  readonly narrative: Narrative;
  readonly at: Instant | undefined;
  private readonly refs = new Map<string, number>();

  constructor(
    root: XmlElement,
    readonly context: ReadContext,
  ) {
    this.narrative = new Narrative(root);
    this.at = this.timesOf(root).from;
  }

  /**
   * A code with its translations, and any `names` beside it. The narrative comes last and only when nothing else
   * names it, since vendors point at the wrong cell.
   */
  coded(code: Maybe, { names = [], texts = [] }: { names?: Maybe[]; texts?: Maybe[] } = {}): Coded {
    const parts = code ? [code, ...all(code, 'translation')] : [];
    const codings = parts.map((part): Coding => ({
      system: attribute(part, 'codeSystem') ?? attribute(part, 'codeSystemName'),
      code: attribute(part, 'code'),
      display: attribute(part, 'displayName'),
    }));
    const coded = { codings: [...codings, ...names.map((name) => ({ display: this.narrative.wordsOf(name) }))] };
    if (nameOf(coded)) return coded;
    const holders = [...parts.map((part) => one(part, 'originalText')), ...texts];
    const words = [...holders.map((holder) => this.narrative.wordsOf(holder)), wordsIn(code)];
    return { ...coded, text: words.find((text) => nameOf({ text, codings: [] })) };
  }

  /** The interval of an act. A medication has a second `effectiveTime` for its frequency. */
  timesOf(act: Maybe): { from?: Instant; to?: Instant } {
    const times = all(act, 'effectiveTime').filter((time) => !one(time, 'period') && !one(time, 'event'));
    const read = (elements: Maybe[]) =>
      elements.map((part) => instantOf(attribute(part, 'value'), this.context.timeZone)).find(Boolean);
    return {
      from: read(times.flatMap((time) => [one(time, 'low'), time, one(time, 'center')])),
      to: read(times.map((time) => one(time, 'high'))),
    };
  }

  /** Vendors give many entries one id, so the identity also holds what the entry is, and when. */
  item(act: XmlElement, code: Coded, from: Instant | undefined): Item {
    const id = all(act, 'id').find((element) => attribute(element, 'root') && !attribute(element, 'nullFlavor'));
    const what = code.codings.find((coding) => coding.code)?.code ?? nameOf(code);
    const identity = id && [attribute(id, 'root'), attribute(id, 'extension'), what, from].join('|');
    const repeats = identity ? (this.refs.get(identity) ?? 0) : 0;
    if (identity) this.refs.set(identity, repeats + 1);
    return { place: `line ${act.line}`, ref: identity && `cda:${identity}|${repeats}`, code, from, at: this.at };
  }
}
