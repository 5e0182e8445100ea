import cronstrue from 'cronstrue';
import 'cronstrue/locales/zh_CN';
import type { Recurrence, Threshold, When } from '@carethread/contracts';
import type { Formats } from '../wording/formats';
import type { Words } from '../wording/language';
import { fill, named } from '../wording/phrases';

function period({ every, from }: Recurrence, { condition }: Words, formats: Formats): string {
  if (every === 'P1D' && from) return fill(condition.daily, { time: formats.time(from) });
  return fill(condition.every, { duration: formats.duration(every) });
}

function recurrence(when: Recurrence, words: Words, formats: Formats): string {
  const [{ every, until }, { condition }] = [when, words];
  const schedule = every.startsWith('P')
    ? period(when, words, formats)
    : cronstrue.toString(every, { locale: condition.cronLocale, verbose: true, throwExceptionOnParseError: false });
  return until ? fill(condition.until, { schedule, date: formats.date(until) }) : schedule;
}

function threshold(when: Threshold, { condition, metrics }: Words, formats: Formats): string {
  const { metric, op, value, unit = '', context, count = 1, within } = when;
  const test = fill(condition.threshold, { metric: named(metrics, metric), op: condition.ops[op], value, unit }).trim();
  const times = within
    ? fill(condition.within, { count, duration: formats.duration(within) })
    : count > 1 && fill(condition.inRow, { count });
  return [test, context && condition.contexts[context], times].filter(Boolean).join(condition.comma);
}

/** A trigger's condition in words. */
export function conditionOf(when: When, words: Words, formats: Formats): string {
  const { condition, metrics } = words;
  const part = (inner: When) => {
    const text = conditionOf(inner, words, formats);
    return 'all' in inner || 'any' in inner ? `(${text})` : text;
  };
  if ('all' in when) return when.all.map(part).join(condition.and);
  if ('any' in when) return when.any.map(part).join(condition.or);
  if ('not' in when) return fill(condition.not, { condition: part(when.not) });
  if ('at' in when) return formats.moment(when.at);
  if ('every' in when) return recurrence(when, words, formats);
  if ('event' in when) return fill(condition.event, when);
  if (!('silence' in when)) return threshold(when, words, formats);
  const duration = formats.duration(when.silence);
  return when.metric
    ? fill(condition.noReading, { duration, metric: named(metrics, when.metric) })
    : fill(condition.silence, { duration });
}
