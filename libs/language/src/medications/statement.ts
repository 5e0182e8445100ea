import type { Finding, MedicationClaim, Mood, StatementFrame } from '@carethread/contracts';
import { moodAt } from '../context/mood';
import { mentionsOf, type Passage } from '../passage';
import type { ReadClause } from '../read-clauses';
import { MASK, wordsBesidesList } from '../text/segments';
import type { Action } from './action';
import { courseEnd } from './course';
import { cues } from './cues';
import type { Drug } from './drugs';
import type { MedicationRecord } from './record';
import { amountsIn, hasRegimen, type Regimen, regimenIn, wordsBesidesRegimen } from './regimen';
import { wording } from './wording';

/** A drug in its clause, with the words that belong to it. */
export interface Use {
  drug: Drug;
  clause: ReadClause;
  action: Action | undefined;
  /** Its share of the clause, masked, and where that starts. */
  phrase: { text: string; start: number };
  /** The clauses after it that only add to its regimen. */
  sequel: ReadClause[];
}

type Change = MedicationClaim['change'];
type Reading = { change: Change; mood?: Mood };

const COURSE = /\bfor\b|\bx ?\d|\bleft\b|\buntil\b|\bcourse\b|[天周]|星期|疗程/i;

/** Whether a clause with no drug in it only goes on about the one before. */
export function addsToRegimen(next: ReadClause, clause: ReadClause): boolean {
  if (
    next.other !== clause.other ||
    next.mood === 'question' ||
    mentionsOf(next, ['measurement', 'food', 'activity']).length > 0
  )
    return false;
  const rest = wordsBesidesRegimen(cues.elliptic.blank(next.masked));
  const dosed = amountsIn(next.masked).some(({ unit }) => unit);
  if (next.sentence !== clause.sentence)
    return (
      next.sentence - clause.sentence <= 2 &&
      (dosed ? rest <= 5 && next.mood === 'asserted' : hasRegimen(next.masked) && rest <= 1)
    );
  if (cues.nowadays.in(next.masked) && amountsIn(next.masked).length > 0 && rest <= 1) return true;
  if (dosed || hasRegimen(next.masked)) return rest <= (dosed ? 5 : 2);
  return (
    COURSE.test(next.text) &&
    /\d|[一两三四五六七十]|\b(?:a|one|two|three|five|seven|ten|until)\b/i.test(next.text) &&
    rest <= 3 &&
    !next.masked.includes(MASK)
  );
}

function denial({ drug, clause }: Use, record: MedicationRecord): Reading | undefined {
  const current = clause.other === undefined && record.isCurrent(drug.term.key);
  const lasting = cues.anymore.in(clause.text);
  if (!lasting && cues.occasion.in(clause.text)) return current ? { change: 'missed' } : undefined;
  if (!lasting && cues.manner.in(clause.text)) return undefined;
  return current ? { change: 'stopped' } : { change: 'taking', mood: 'negated' };
}

/** With no verb, a drug is a medication only if it has a regimen or is called the speaker's own. */
function unspoken(
  { drug, clause, phrase, sequel }: Use,
  regimen: Regimen,
  record: MedicationRecord,
  listed: boolean,
): Reading | undefined {
  if (drug.followed) return { change: 'taking' };
  const scheduled = regimen.frequency !== undefined || regimen.timing !== undefined;
  const spare = wordsBesidesRegimen(cues.elliptic.blank(phrase.text));
  if (regimen.doses.length > 0 && spare <= (scheduled ? 6 : 4)) return { change: 'taking' };
  if (scheduled && spare <= (sequel.length > 0 ? 1 : 2) && !drug.referred) return { change: 'taking' };
  if (cues.courseLength.opening(clause.masked.slice(drug.end)) && spare <= 3 && !drug.referred)
    return { change: 'started' };
  if (listed && spare === 0) return { change: 'taking' };
  if (cues.reason.opening(clause.masked.slice(drug.end)) && spare <= 2 && clause.mood === 'asserted')
    return { change: 'taking' };
  const owned =
    cues.possessive.closing(clause.text.slice(0, drug.start)) &&
    !/^\s*(?:levels?|test|allerg)/i.test(clause.text.slice(drug.end));
  return owned && !drug.doubtful && !record.latest(drug.term.key) ? { change: 'taking', mood: 'asserted' } : undefined;
}

function readingOf(use: Use, regimen: Regimen, record: MedicationRecord, listed: boolean): Reading | undefined {
  const { action, drug, clause, phrase } = use;
  const known = record.latest(drug.term.key) !== undefined;
  const regular = regimen.frequency !== undefined;
  const bare = !regular && regimen.doses.length === 0;
  const tolerated = cues.tolerated.in(clause.text) || cues.tolerated.in(clause.masked);
  if (bare && tolerated && (action === 'taking' || action === 'not-taken')) return undefined;
  if ((action === undefined || action === 'not-taken') && !drug.referred && cues.persisting.in(phrase.text))
    return known && bare ? undefined : { change: 'taking' };
  switch (action) {
    case undefined:
      return unspoken(use, regimen, record, listed);
    case 'not-taken':
      return denial(use, record);
    case 'declined':
      return record.isCurrent(drug.term.key) ? undefined : { change: 'taking', mood: 'negated' };
    case 'avoided':
      return record.isCurrent(drug.term.key) && cues.anymore.in(clause.text) && !cues.manner.in(clause.text)
        ? { change: 'stopped' }
        : undefined;
    case 'bought':
      return regular || regimen.doses.length > 0 || /\binstead\b/.test(phrase.text) ? { change: 'started' } : undefined;
    case 'switched-to':
      return { change: record.isCurrent(drug.term.key) ? 'changed' : 'started' };
    case 'taken-once':
      if (/\btried\b|过/.test(phrase.text)) return { change: 'taken-once' };
      return {
        change:
          (regular && !known) || (cues.habit.in(phrase.text) && !cues.occasion.in(phrase.text))
            ? 'taking'
            : 'taken-once',
      };
    case 'taking':
    case 'started':
      if (known && !record.isCurrent(drug.term.key) && cues.again.in(clause.text)) return { change: 'restarted' };
      return { change: action };
    default:
      return { change: action };
  }
}

/**
 * News of a drug is about the present, however it is dated: "on it for years, 20 mg" or "came off it last month"
 * must not slip in behind what was said since.
 */
function dated(
  frame: StatementFrame,
  change: Change,
  use: Use,
  passage: Passage,
  record: MedicationRecord,
): StatementFrame {
  const { past, validTo, ...rest } = frame;
  const { now } = passage.situation;
  const lasting = change === 'stopped' || change === 'changed' || change === 'restarted';
  const lead = use.clause.text.slice(0, use.drug.end + (use.clause.language === 'zh' ? 6 : 0));
  const sinceThen = /一直|至今|到现在|就?开始|现在|目前|开的|\b(?:since|still|now|started|put)\b/i.test(
    use.clause.text,
  );
  const over = !lasting && (past || (cues.formerly.in(lead) && !sinceThen));
  if (over) return { ...frame, past: true };
  const latest = record.latest(use.drug.term.key);
  const heardAt = latest
    ? [latest.validFrom, ...latest.evidence.map(({ at }) => at)]
        .filter((at) => at <= now)
        .sort()
        .at(-1)
    : undefined;
  const behind = heardAt !== undefined && frame.validFrom <= heardAt && change !== 'missed' && change !== 'taken-once';
  const fresh = (change === 'taking' || change === 'started') && !record.isCurrent(use.drug.term.key);
  const end = validTo ?? (fresh ? courseEnd(use.drug, use.clause, passage) : undefined);
  const ends = end !== undefined && change !== 'stopped' && change !== 'changed';
  return { ...rest, ...(behind && { validFrom: now }), ...(ends && { validTo: end }) };
}

/** "My evening metformin", "the 850 last night": one dose of a regimen on record is spoken of, not a new regimen. */
function isOneDose({ doses, frequency, timing }: Regimen, { drug, clause }: Use, record: MedicationRecord): boolean {
  const known = record.isCurrent(drug.term.key) ? record.latest(drug.term.key)?.claim : undefined;
  if (!known || frequency !== undefined || doses.length > 1 || cues.fromNow.in(clause.text)) return false;
  const [dose] = doses;
  if (!dose) return timing !== undefined && (known.timing !== undefined || known.doses.length > 1);
  return (
    known.doses.some(({ value }) => value === dose.value) &&
    (known.doses.length > 1 || (cues.occasion.in(clause.text) && known.timing !== undefined))
  );
}

/** The statement that a use of a drug makes, if it makes one. `listed` is set when it stands in a list of medications. */
export function statementOf(
  use: Use,
  passage: Passage,
  record: MedicationRecord,
  listed: boolean,
): Finding<MedicationClaim> | undefined {
  const { drug, clause, phrase, sequel } = use;
  // "It was 20, now it's 40": only what follows "now" holds.
  const update = sequel.findIndex(
    ({ masked }) => cues.nowadays.in(masked) && amountsIn(masked).some(({ former, counted }) => !former && !counted),
  );
  const words = [phrase.text, ...sequel.map(({ masked }) => masked)].slice(update + 1).join(', ');
  const onRecord = clause.other === undefined ? record.latest(drug.term.key)?.claim.doses[0] : undefined;
  const regimen = regimenIn(words, passage.language, onRecord);
  const reading = readingOf(use, regimen, record, listed);
  if (!reading) return undefined;
  const retold = clause.other === undefined && reading.change === 'taking' && isOneDose(regimen, use, record);
  if (retold && use.action === undefined) return undefined;
  const once =
    reading.change === 'taking' &&
    regimen.frequency === undefined &&
    [clause, ...passage.after(clause, 1)].some(({ text }) => cues.oneOff.in(text));
  // A dose that was doubled by mistake is not the new dose.
  const mishap = (reading.change === 'changed' || reading.change === 'taking') && cues.mishap.in(clause.text);
  const change = once || mishap || (retold && cues.occasion.in(clause.text)) ? 'taken-once' : reading.change;
  if (
    change === 'changed' &&
    /\b(?:since|after) (?:the|my) $/i.test(clause.text.slice(0, drug.start)) &&
    regimen.doses.length === 0
  )
    return undefined;
  const medicinal = regimen.doses.some(({ unit }) => unit !== '' && unit !== 'g') || cues.medicinal.in(phrase.text);
  // "I take metformin and iron": a bare name shares the verb of the list that it goes on with.
  const shared =
    phrase.start > 0 &&
    regimen.doses.length === 0 &&
    wordsBesidesList(phrase.text) === 0 &&
    cues.medicinal.in(clause.masked.slice(0, phrase.start));
  if (drug.doubtful && (!(medicinal || shared) || cues.measured.opening(clause.text.slice(drug.end)))) return undefined;

  const spoken = moodAt(clause, { start: drug.start, end: Math.max(drug.end, drug.start + 1) });
  const mood = reading.mood === 'asserted' || spoken === 'asserted' ? (reading.mood ?? spoken) : spoken;
  const frame = passage.frame(clause, mood, sequel.at(-1), words.replaceAll(MASK, 'x'));
  const form =
    wording.forms.opening(clause.text.slice(drug.end)) ??
    wording.forms.all(drug.term.said)[0] ??
    wording.forms
      .all(clause.text.slice(0, drug.start))
      .find(({ end, said }) => drug.start - end <= 1 && said.length > 2);
  const reason = cues.reason.first(phrase.text);
  const describes = change !== 'stopped' && change !== 'missed' && !retold;
  const { factor, ...schedule } = regimen;
  const scaled = factor !== undefined && change === 'taking' && onRecord !== undefined && cues.fromNow.in(clause.text);
  return {
    kind: 'medication',
    drug: drug.term,
    change: scaled ? 'changed' : change,
    ...(describes ? schedule : { doses: [] }),
    ...(factor && (scaled || change === 'changed') && { factor }),
    ...(drug.brand && { brand: drug.brand }),
    ...(form && describes && { form: form[passage.language] }),
    ...(reason && {
      reason: clause.text.slice(phrase.start + reason.start, phrase.start + reason.end).replace(/^for /i, ''),
    }),
    ...(update < 0 ? dated(frame, change, use, passage, record) : { ...frame, validFrom: passage.situation.now }),
  };
}
