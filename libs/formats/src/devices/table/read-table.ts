import { metricOf } from '@carethread/clinical';
import type { ReadContext } from '../../reader';
import { headOf } from '../../text';
import { type DeviceReader, notKept, quoted, type Sample, skipped, wholeDay } from '../sample';
import { zoneOf } from '../time/zone';
import { miFitnessSamples } from '../vendors/mi-fitness';
import { csvRows, headerOf } from './csv';
import { type Value, valuesOf } from './field-values';
import { contextOf } from './headings';
import { RowClock } from './row-clock';
import { cellsFor, Fields, timeOf } from './row-content';
import { type DataRow, dataRows, type Row } from './rows';
import { type Conventions, surveyOf } from './survey';
import { folded, wordsFor } from './vocabulary';

const BATCH = 500;
const EVENTS = wordsFor(['setting', 'birth-date']);

export const tableReader: DeviceReader = {
  recognise: ({ text }, { mapping }) => headerOf(text, mapping)?.layout.vendor.format,

  async *samples(source, context) {
    const { delimiter = ',' } = headerOf((await headOf(source)).text, context.mapping) ?? {};
    yield* tableSamples(() => csvRows(source, delimiter), context, source.name ?? '');
  },
};

/** `rows` is read twice. `name` tells this table's steps from those of another that saw the same walk. */
export async function* tableSamples(
  rows: () => AsyncIterable<Row> | Iterable<Row>,
  context: ReadContext,
  name: string,
): AsyncIterable<Sample[]> {
  const conventions = await surveyOf(dataRows(rows(), context.mapping), context);
  const table = new Table(conventions, new RowClock(zoneOf(context.timeZone), conventions), name);
  let batch = conventions.warnings.map((text): Sample => ({ type: 'warning', text }));
  for await (const row of dataRows(rows(), context.mapping)) {
    batch.push(...table.samplesOf(row));
    if (batch.length < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

class Table {
  private readonly fields = new Fields();

  constructor(
    private readonly conventions: Conventions,
    private readonly clock: RowClock,
    private readonly name: string,
  ) {}

  samplesOf(row: DataRow): Sample[] {
    const { place, layout } = row;
    const [event] = cellsFor(row, 'event');
    const meaning = event && EVENTS.get(folded(event));
    const birthDate = meaning === 'birth-date' && row.cells.find((cell) => /^\d{4}-\d\d-\d\d$/.test(cell));
    if (birthDate) return [{ type: 'patient', key: layout.vendor.format, identifiers: [], birthDate }];
    const written = cellsFor(row, 'date', 'time', 'start').join(' ');
    if (meaning || (event && !written && event !== 'EGV'))
      return [notKept(place, 'settings and details of the device')];
    const time = timeOf(row);
    if (!time) return [skipped(place, written ? `${quoted(written)} is not a date.` : 'It has no date.')];
    if (this.overflows(row))
      return [skipped(place, 'It has more cells than the header. Quote a cell that holds the separator.')];

    const source = `${this.name} ${cellsFor(row, 'source').join(' ')}`;
    if (layout.vendor.format === 'mi-fitness') {
      const [[key = ''], [value = ''], [tag]] = [cellsFor(row, 'label'), cellsFor(row, 'value'), cellsFor(row, 'tag')];
      return miFitnessSamples({ place, at: this.clock.momentOf(row, time, '').at, key, value, source, tag });
    }
    const samples: Sample[] = [];
    const meal = cellsFor(row, 'meal').map(contextOf).find(Boolean);
    for (const { series, values } of this.valuesOf(row)) {
      if (typeof values === 'string') samples.push(skipped(place, values));
      else if (values.length > 0) {
        const { at, until, day, dateOnly } = this.clock.momentOf(row, time, series);
        for (const value of values) {
          const when =
            dateOnly && day !== undefined && metricOf(value.metric)?.daily ? wholeDay(day) : { at, until, day };
          const context = value.metric === 'glucose' ? (value.context ?? meal) : undefined;
          samples.push({ type: 'measured', place, ...value, context, ...when, source });
        }
      }
    }
    if (samples.length > 0) return samples;
    const [label] = layout.measures.length > 0 ? [] : cellsFor(row, 'label');
    return [notKept(place, label ?? 'rows without a reading')];
  }

  /** An unquoted decimal comma moves every later cell along. */
  private overflows({ cells, layout: { header, vendor } }: DataRow): boolean {
    if (vendor.ragged || cells.length <= header.length) return false;
    return cells.length > this.conventions.width || cells.slice(header.length).some(Boolean);
  }

  /** The stages of a night are added into one value. */
  private valuesOf(row: DataRow): { series: string; values: Value[] | string }[] {
    const all = [];
    let night: Value | undefined;
    for (const field of this.fields.of(row)) {
      const values = valuesOf(field, row, this.conventions);
      const stage = field.metric === 'sleep-stage' && typeof values !== 'string' ? values[0] : undefined;
      if (stage && night?.unit === stage.unit) night.value += stage.value;
      else all.push({ series: field.heading, values });
      night ??= stage;
    }
    return all;
  }
}
