import { DateTime } from 'luxon';
import { parse } from 'yaml';
import { z } from 'zod';
import { metricOf } from '@carethread/clinical';
import { languageOf } from '@carethread/contracts';
import type { Observation, ReadingRevision, Subject } from '@carethread/contracts';
import en from './en.yaml?raw';
import type { Sighting } from './episodes';
import zh from './zh.yaml?raw';

const text = z.string();
const names = z.record(text, text);
const schema = z.object({
  urgency: names,
  concerns: names,
  alert: text,
  late: text,
  separator: text,
  escalation: text,
  trigger: text,
  dispute: text,
  orphan: text,
  corrected: text,
  revision: z.object({ text, corrected: text, moved: text, retracted: text, separator: text, others: text }),
});

const WORDING = { en: schema.parse(parse(en)), zh: schema.parse(parse(zh)) };

const fill = (template: string, slots: Record<string, string>) =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => slots[name] ?? '');

export const staffText = (
  { locale }: Subject,
  kind: 'escalation' | 'trigger' | 'orphan' | 'dispute' | 'corrected',
  about: string,
): string => fill(WORDING[languageOf(locale)][kind], { text: about });

export function alertText(
  { locale }: Subject,
  { urgency, concerns, readings }: Pick<Sighting, 'urgency' | 'concerns' | 'readings'>,
  late: boolean,
): string {
  const language = languageOf(locale);
  const wording = WORDING[language];
  const lead = fill(wording.alert, {
    urgency: wording.urgency[urgency] ?? urgency,
    concerns: concerns.map((concern) => wording.concerns[concern] ?? concern).join(wording.separator),
  });
  const values = readings.map(
    ({ metric, original }) => `${metricOf(metric)?.name[language] ?? metric} ${original.value} ${original.unit}`,
  );
  return `${lead}${values.length > 0 ? ` (${values.join(wording.separator)})` : ''}${late ? wording.late : ''}`;
}

/** What changed, and then what had been said. Other readings may have raised the same alert since, up to `lastSeenAt`. */
export function correctionText(subject: Subject, revisions: ReadingRevision[], said: string, lastSeenAt = ''): string {
  const language = languageOf(subject.locale);
  const { revision: wording } = WORDING[language];
  const shown = ({ comparator, original }: Observation) => `${comparator ?? ''}${original.value} ${original.unit}`;
  const timeOf = ({ effectiveAt }: Observation) =>
    DateTime.fromISO(effectiveAt, { zone: subject.timeZone }).toFormat('yyyy-MM-dd HH:mm');
  const changes = revisions.map(({ before, after }) =>
    fill(after ? (after.effectiveAt === before.effectiveAt ? wording.corrected : wording.moved) : wording.retracted, {
      name: metricOf(before.metric)?.name[language] ?? before.metric,
      before: shown(before),
      time: timeOf(before),
      ...(after && { after: shown(after), newTime: timeOf(after) }),
    }),
  );
  const others = revisions.every(({ before }) => before.effectiveAt < lastSeenAt) ? wording.others : '';
  return fill(wording.text, { changes: changes.join(wording.separator), others, text: said });
}
