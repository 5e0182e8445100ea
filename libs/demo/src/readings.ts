// Invented readings that follow the story: glucose falls once metformin is raised, and blood pressure once ramipril starts.
import type { Clock } from './story';

const [FIRST_DAY, DOSE_RAISED, RAMIPRIL_STARTED] = [345, 255, 120];

const daysBack = (from: number, step: number) =>
  Array.from({ length: Math.ceil(from / step) }, (_, place) => from - place * step);

/** Between -1 and 1, and the same at every load. */
const wobble = (day: number) => Math.sin(day * day * 0.37);

/** From 0 until the day of a change, towards 1 over the weeks after it. */
const effectOf = (change: number, day: number) => 1 - Math.exp(Math.min(0, day - change) / 30);

/** Glucose is higher after these, which gives consolidation a pattern to find. */
const isShortNight = (day: number) => day < 150 && day % 9 === 4;

export function readingsOf(at: Clock) {
  const reading = (metric: string, value: number, unit: string, effectiveAt: string) => ({
    metric,
    value: Number(value.toFixed(1)),
    unit,
    effectiveAt,
  });
  const glucoseOn = (day: number) =>
    10.2 - 3.6 * effectOf(DOSE_RAISED, day) + 0.45 * wobble(day) + (isShortNight(day) ? 1.5 : 0);
  return [
    ...daysBack(FIRST_DAY, 1)
      .filter((day) => day < 150 || day % 3 === 0)
      .map((day) => ({ ...reading('glucose', glucoseOn(day), 'mmol/L', at(day, 7)), context: 'fasting' })),
    ...daysBack(150, 1).map((day) =>
      reading('sleep', (isShortNight(day) ? 5 : 7.4) + 0.5 * wobble(day + 1), 'hours', at(day, 6)),
    ),
    ...daysBack(FIRST_DAY, 14).map((day) => reading('weight', 76 + day / 64 + 0.3 * wobble(day), 'kg', at(day, 7))),
    reading('hba1c', 8.4, '%', at(FIRST_DAY)),
    reading('hba1c', 7.4, '%', at(150)),
  ];
}

/** A home monitor's export. */
export function bloodPressureFile(at: Clock): Blob {
  const rows = daysBack(180, 4).map((day) => {
    const fall = effectOf(RAMIPRIL_STARTED, day);
    return [
      at(day, 8),
      Math.round(146 - 21 * fall + 4 * wobble(day)),
      Math.round(90 - 13 * fall + 3 * wobble(day + 2)),
    ];
  });
  return new Blob([['Time,Systolic (mmHg),Diastolic (mmHg)', ...rows].join('\n')]);
}
