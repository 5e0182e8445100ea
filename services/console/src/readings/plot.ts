import type { Observation, Page } from '@carethread/contracts';
import type { DaySummary, Series } from '../api/answers';
import { withQuery } from '../api/client';
import type { Api } from '../api/client';
import { readAll } from '../api/queries';
import type { Formats } from '../wording/formats';

const MOST_POINTS = 1000;
const MG_DL_PER_MMOL_L = 18.016;

export interface Point {
  at: number;
  value: number;
  /** A day's lowest and highest, when the point is its mean. */
  spread?: [number, number];
  comparator?: string;
}

export interface Plot {
  /** Oldest first. */
  points: Point[];
  byDay: boolean;
}

/** Every reading since `from`, or each day's summary when they are too many to draw. */
export async function readPlot(api: Api, path: string, metric: string, formats: Formats, from?: string): Promise<Plot> {
  const query = { metric, from, limit: MOST_POINTS };
  const page = await api.call<Page<Observation>>('GET', withQuery(`${path}/observations`, query));
  if (!page.next) {
    const points = page.items.map(({ effectiveAt, value, comparator }) => ({
      at: Date.parse(effectiveAt),
      value,
      comparator,
    }));
    return { points: points.reverse(), byDay: false };
  }
  const days = await readAll<DaySummary>(api, withQuery(`${path}/series/${encodeURIComponent(metric)}/days`, { from }));
  const points = days.map(({ date, mean, min, max }): Point => ({
    at: formats.on(`${date}T12:00`).toMillis(),
    value: mean,
    spread: [min, max],
  }));
  return { points: points.reverse(), byDay: true };
}

export interface Scale {
  unit: string;
  of(stored: number): number;
}

/** Glucose is stored in mg/dL, which means little to someone whose meter shows mmol/L. */
export function scaleOf({ metric, unit, latest }: Pick<Series, 'metric' | 'unit' | 'latest'>): Scale {
  const isMolar = metric === 'glucose' && latest.original.unit.toLowerCase() === 'mmol/l';
  if (!isMolar) return { unit, of: (stored) => stored };
  // To a tenth, as a meter shows it.
  return { unit: 'mmol/L', of: (stored) => Math.round((stored / MG_DL_PER_MMOL_L) * 10) / 10 };
}

export function standingOf(value: number, target: Series['target']): 'below' | 'within' | 'above' | undefined {
  if (!target) return undefined;
  if (value < (target.low ?? -Infinity)) return 'below';
  return value > (target.high ?? Infinity) ? 'above' : 'within';
}
