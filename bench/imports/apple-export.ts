// An invented Apple Health export: a watch and a phone, with each type of record in a run of its own, as Apple writes them.
import { DateTime } from 'luxon';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;
const LAST_DAY = Date.UTC(2024, 11, 31);
const WATCH =
  'sourceName="Watch" sourceVersion="10.2" device="&lt;&lt;HKDevice: 0x28&gt;, name:Apple Watch, hardware:Watch6,2&gt;"';
const PHONE =
  'sourceName="Phone" sourceVersion="17.2" device="&lt;&lt;HKDevice: 0x31&gt;, name:iPhone, hardware:iPhone14,5&gt;"';
const MOTION = '<MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="1"/>';

interface Run {
  type: string;
  source: string;
  unit?: string;
  perDay: number;
  /** The minutes of the day that it is spread over. */
  within?: number;
  minutes: number;
  value(index: number): string | number;
  inside?: string;
}

const quantity = (name: string) => `HKQuantityTypeIdentifier${name}`;

const RUNS: Run[] = [
  { type: quantity('BodyMass'), source: PHONE, unit: 'kg', perDay: 1, minutes: 0, value: (i) => 70 + (i % 40) / 10 },
  {
    type: quantity('HeartRate'),
    source: WATCH,
    unit: 'count/min',
    perDay: 480,
    minutes: 0,
    value: (i) => 55 + ((i * 37) % 61),
    inside: MOTION,
  },
  {
    type: quantity('OxygenSaturation'),
    source: WATCH,
    unit: '%',
    perDay: 16,
    minutes: 0,
    value: (i) => (95 + (i % 5)) / 100,
  },
  {
    type: quantity('RespiratoryRate'),
    source: WATCH,
    unit: 'count/min',
    perDay: 40,
    minutes: 0,
    value: (i) => 12 + (i % 7),
  },
  {
    type: quantity('StepCount'),
    source: WATCH,
    unit: 'count',
    perDay: 90,
    minutes: 8,
    value: (i) => 20 + ((i * 13) % 150),
  },
  {
    type: quantity('StepCount'),
    source: PHONE,
    unit: 'count',
    perDay: 45,
    minutes: 9,
    value: (i) => 30 + ((i * 17) % 200),
  },
  {
    type: quantity('DistanceWalkingRunning'),
    source: WATCH,
    unit: 'km',
    perDay: 120,
    minutes: 8,
    value: (i) => (1 + (i % 90)) / 1000,
  },
  {
    type: quantity('BasalEnergyBurned'),
    source: WATCH,
    unit: 'kcal',
    perDay: 96,
    minutes: 15,
    value: (i) => 15 + (i % 30) / 10,
  },
  {
    type: quantity('ActiveEnergyBurned'),
    source: WATCH,
    unit: 'kcal',
    perDay: 480,
    minutes: 1,
    value: (i) => (1 + (i % 900)) / 1000,
  },
  {
    type: 'HKCategoryTypeIdentifierSleepAnalysis',
    source: WATCH,
    perDay: 20,
    within: 420,
    minutes: 20,
    value: () => 'HKCategoryValueSleepAnalysisAsleepCore',
  },
];

export const RECORDS_A_DAY = RUNS.reduce((sum, { perDay }) => sum + perDay, 0);
export const PULSES_A_DAY = RUNS.find(({ type }) => type === quantity('HeartRate'))?.perDay ?? 0;

const stamp = (ms: number) => `${new Date(ms).toISOString().slice(0, 19).replace('T', ' ')} +0000`;

function dayOf({ type, source, unit, perDay, within = DAY_MINUTES, minutes, value, inside }: Run, day: number): string {
  const midnight = DateTime.fromMillis(LAST_DAY, { zone: 'UTC' }).minus({ days: day }).toMillis();
  return Array.from({ length: perDay }, (_, index) => {
    const start = midnight + Math.floor((index * within) / perDay) * MINUTE_MS;
    const end = stamp(start + minutes * MINUTE_MS);
    const times = `creationDate="${end}" startDate="${stamp(start)}" endDate="${end}"`;
    const open = ` <Record type="${type}" ${source}${unit ? ` unit="${unit}"` : ''} ${times} value="${value(day * perDay + index)}"`;
    return inside ? `${open}>\n  ${inside}\n </Record>\n` : `${open}/>\n`;
  }).join('');
}

export function* appleExport(days: number): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_GB">\n <ExportDate value="${stamp(LAST_DAY)}"/>\n`;
  for (const run of RUNS) for (let day = days - 1; day >= 0; day--) yield dayOf(run, day);
  yield '</HealthData>\n';
}

export const daysToFill = (bytes: number): number => Math.ceil((10 * bytes) / [...appleExport(10)].join('').length);
