import { JSONParser, TokenType } from '@streamparser/json';
import { z } from 'zod';
import { type Source, UnreadableFileError } from '../../reader';
import { decoded } from '../../text';
import { type DeviceReader, notKept, type Sample, skipped } from '../sample';
import { fieldsOf, keyedSamples } from './keyed-values';

const MAX_RECORD_CHARS = 32 * 2 ** 20;
const MAX_DEPTH = 50;
const NESTING = new Map([
  [TokenType.LEFT_BRACE, 1],
  [TokenType.LEFT_BRACKET, 1],
  [TokenType.RIGHT_BRACE, -1],
  [TokenType.RIGHT_BRACKET, -1],
]);
const STAGE = /^(PROFESSIONAL_)?SLEEP_(SHALLOW|LIGHT|DEEP|DREAM|REM|NOON)$/;

const number = z.union([
  z.number(),
  z
    .string()
    .regex(/^\d+(\.\d+)?$/)
    .transform(Number),
]);
/** Huawei writes milliseconds; a number this small would be in 1973, so it was converted to seconds. */
const time = number.transform((each) => (each < 1e11 ? each * 1000 : each)).pipe(z.number().min(1e11));
const times = { startTime: time.nullish(), endTime: time.nullish() };
const record = z.object({
  ...times,
  samplePoints: z.array(z.object({ ...times, key: z.string(), value: z.unknown().optional() })).nullish(),
  sportDataUserData: z
    .array(
      z.object({
        ...times,
        deviceCode: z.union([z.number(), z.string()]).nullish(),
        sportBasicInfos: z.array(z.object({ steps: number.nullish() })).nullish(),
      }),
    )
    .nullish(),
});

/** The "Health detail data" and "Sport per minute merged data" files of a Huawei Health export. */
export const huaweiHealthReader: DeviceReader = {
  recognise: ({ text }) => (/"(samplePoints|sportDataUserData)"\s*:/.test(text) ? 'huawei-health' : undefined),

  async *samples(source) {
    let count = 0;
    for await (const records of recordsOf(source))
      yield records.flatMap((each) => samplesOf(each, `record ${++count}`));
  },
};

function samplesOf(written: unknown, place: string): Sample[] {
  const { data, error } = record.safeParse(written);
  if (!data) return [skipped(place, `Its ${error.issues[0]?.path.join('.') || 'content'} is not as Huawei writes it.`)];
  const points = (data.samplePoints ?? []).flatMap(({ key, value, startTime, endTime }): Sample[] => {
    const at = startTime ?? data.startTime ?? NaN;
    if (STAGE.test(key)) return [{ type: 'asleep', place, at, until: endTime ?? data.endTime ?? NaN }];
    return keyedSamples(key, fieldsOf(value), { place, at });
  });
  const minutes = (data.sportDataUserData ?? []).map(({ startTime, endTime, deviceCode, sportBasicInfos }): Sample => {
    const value = (sportBasicInfos ?? []).reduce((sum, { steps }) => sum + (steps ?? 0), 0);
    const when = { at: startTime ?? NaN, until: endTime ?? undefined };
    return { type: 'measured', place, metric: 'steps', value, unit: 'steps', ...when, source: `huawei ${deviceCode}` };
  });
  return points.length + minutes.length > 0 ? [...points, ...minutes] : [notKept(place, 'records without a reading')];
}

/** The items of a JSON array, or each of a run of objects. */
async function* recordsOf(source: Source): AsyncIterable<unknown[]> {
  let parser: JSONParser | undefined;
  let records: unknown[] = [];
  let count = 0;
  let unfinished = 0;
  let depth = 0;
  const attempt = (step: () => void) => {
    try {
      step();
    } catch (cause) {
      if (cause instanceof UnreadableFileError) throw cause;
      throw new UnreadableFileError(`The JSON is truncated or malformed in record ${count + 1}.`, { cause });
    }
  };
  for await (const piece of decoded(source)) {
    if (!parser) {
      parser = new JSONParser({ paths: [/^\s*\[/.test(piece) ? '$.*' : '$'], keepStack: false, separator: '' });
      parser.onValue = ({ value }) => {
        count++;
        records.push(value);
      };
      parser.onToken = ({ token }) => {
        depth += NESTING.get(token) ?? 0;
        if (depth > MAX_DEPTH) throw new UnreadableFileError(`The JSON is nested more than ${MAX_DEPTH} deep.`);
      };
    }
    attempt(() => parser?.write(piece));
    unfinished = records.length > 0 ? 0 : unfinished + piece.length;
    if (unfinished > MAX_RECORD_CHARS) throw new UnreadableFileError(`Record ${count + 1} is over the limit of 32 MB.`);
    yield records;
    records = [];
  }
  attempt(() => parser?.end());
}
