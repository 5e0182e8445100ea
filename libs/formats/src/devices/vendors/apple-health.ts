import { rowsOf, unitOf } from '@carethread/clinical';
import { type XmlEvent, xmlEvents, xmlRootOf } from '../../text';
import { type DeviceReader, notKept, quoted, type Sample, skipped } from '../sample';
import { instantOf } from '../time/written-time';
import { type Zone, zoneOf } from '../time/zone';
import table from './apple-types.tsv?raw';

type Element = Extract<XmlEvent, { type: 'open' }>;

export const APPLE_HEALTH = 'apple-health';

const TYPES = new Map(
  rowsOf(table).map(([type, metric = '', unit]) => [`HKQuantityTypeIdentifier${type}`, { metric, unit }]),
);
const SLEEP = 'HKCategoryTypeIdentifierSleepAnalysis';
/** Early exports give HealthKit's numbers: 0 is in bed and 2 is awake. */
const ASLEEP = /Asleep|^[1345]$/;
const NOT_KEPT = new Set(['Workout', 'ActivitySummary', 'ClinicalRecord', 'Audiogram', 'VisionPrescription']);
const MAX_REMEMBERED = 200_000;

export const appleHealthReader: DeviceReader = {
  recognise: ({ text }) => (xmlRootOf(text) === 'HealthData' ? APPLE_HEALTH : undefined),

  async *samples(source, context) {
    const records = new Records(zoneOf(context.timeZone));
    for await (const events of xmlEvents(source, { text: false })) {
      const samples: Sample[] = [];
      for (const event of events) {
        const sample = event.type === 'open' && records.sampleOf(event);
        if (sample) samples.push(sample);
      }
      yield samples;
    }
  },
};

class Records {
  private readonly units = new Map<string, string>();
  private readonly pressures = new Set<string>();

  constructor(private readonly zone: Zone) {}

  sampleOf({ name, attributes, line }: Element): Sample | undefined {
    if (name === 'Record') return this.recordOf(attributes, `line ${line}`);
    if (NOT_KEPT.has(name)) return notKept(`line ${line}`, name);
    const birthDate =
      name === 'Me' && /^\d{4}-\d\d-\d\d$/.exec(attributes.HKCharacteristicTypeIdentifierDateOfBirth ?? '');
    return birthDate ? { type: 'patient', key: APPLE_HEALTH, identifiers: [], birthDate: birthDate[0] } : undefined;
  }

  private recordOf(attributes: Element['attributes'], place: string): Sample | undefined {
    const { type = '', value = '', unit = '', startDate = '', endDate = startDate, sourceName } = attributes;
    const kept = TYPES.get(type);
    if (!kept && type !== SLEEP) return notKept(place, type.replace(/^HK\w{0,20}?TypeIdentifier/, ''));
    const at = this.instantOf(startDate);
    if (Number.isNaN(at)) return skipped(place, `${quoted(startDate)} is not a date.`);
    if (!kept) {
      if (!ASLEEP.test(value)) return notKept(place, 'time in bed or awake');
      return { type: 'asleep', place, at, until: this.instantOf(endDate) };
    }
    const { metric } = kept;
    if (metric.endsWith('stolic') && this.repeats(`${metric} ${at} ${Number(value)}`)) return undefined;
    return {
      type: 'measured',
      place,
      metric,
      value: value.trim() ? Number(value.replace(/,(?=\d{1,2}$|\d{4,}$)/, '.')) : NaN,
      unit: kept.unit ?? this.unitOf(unit),
      at,
      until: metric === 'steps' ? this.instantOf(endDate) : undefined,
      source: sourceName,
    };
  }

  /** A blood pressure's records stand both alone and in their Correlation, though some exports have only one. */
  private repeats(key: string): boolean {
    if (this.pressures.has(key)) return true;
    if (this.pressures.size < MAX_REMEMBERED) this.pressures.add(key);
    return false;
  }

  private instantOf(text: string): number {
    return instantOf(text, (wall) => this.zone.instantsOf(wall)[0]);
  }

  /** HealthKit writes the molar mass into the unit: `mmol<180.15588>/L`. */
  private unitOf(written: string): string {
    const unit = this.units.get(written) ?? unitOf(written.replace(/<[\d.,]{1,30}>/, ''));
    if (unit && this.units.size < 100) this.units.set(written, unit);
    return unit ?? written;
  }
}
