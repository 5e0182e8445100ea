import { z } from 'zod';
import type { Source } from '../reader';
import { envelope, type Envelope, fields, type Reference, text } from './datatypes';
import { jsonValues, type JsonText, parsed } from './json-values';

/** A resource where it stands in its file. */
export interface Found {
  json: unknown;
  head: Envelope;
  place: string;
  fullUrl?: string;
  /** In a bundle, where a history may hold several versions of it. */
  bundled?: boolean;
  /** The bundle says that it was deleted. */
  deleted?: boolean;
}

const bundle = fields({ entry: z.array(z.unknown()) });
const bundleEntry = fields({ fullUrl: text, resource: z.unknown(), request: fields({ method: text, url: text }) });
const TARGETS = /"(?:Patient|Medication|Specimen|Binary)"/;
const MOST_INDEXED_CHARS = 64 * 2 ** 20;

/** Every resource of a file, in order, bundles opened. `wanted` spares the parsing of those that it rules out. */
export async function* resourcesIn(source: Source, wanted?: (value: JsonText) => boolean): AsyncIterable<Found> {
  for await (const values of jsonValues(source)) {
    for (const value of values) {
      if (wanted?.(value) === false) continue;
      const place = value.index === undefined ? `line ${value.line}` : `entry[${value.index}]`;
      const json = parsed(value);
      if (!Array.isArray(json)) yield* opened(json, { place, bundled: value.index !== undefined });
    }
  }
}

function* opened(json: unknown, where: Pick<Found, 'place' | 'fullUrl' | 'bundled'>): Iterable<Found> {
  const head = envelope.safeParse(json).data;
  if (!head) return;
  if (head.resourceType === 'Bundle') {
    for (const [at, entry] of (bundle.parse(json).entry ?? []).entries())
      yield* opened(entry, { place: `${where.place}.entry[${at}]`, bundled: true });
  } else if (head.resourceType || !where.bundled) yield { json, head, ...where };
  else {
    const { resource, fullUrl, request } = bundleEntry.parse(json);
    const [resourceType, id] = request?.method === 'DELETE' ? relative(request.url ?? '').split('/') : [];
    if (id) yield { json, head: { resourceType, id }, ...where, deleted: true };
    else yield* opened(resource, { ...where, fullUrl });
  }
}

/** `Patient/1`, from an absolute or a versioned address. */
export const relative = (address: string): string =>
  /(?:^|\/)([A-Z][A-Za-z]{2,40}\/[^/]{1,200})(?:\/_history\/[^/]{1,64})?$/.exec(address.slice(-400))?.[1] ?? address;

/** The resources that others point at, which may stand anywhere in the file. */
export class Targets {
  private readonly byAddress = new Map<string, Found>();
  patients = 0;

  /** Reads the whole file, so a truncated one is refused before anything is taken from it. */
  static async of(source: Source): Promise<Targets> {
    const targets = new Targets();
    let room = MOST_INDEXED_CHARS;
    for await (const found of resourcesIn(source, ({ text }) => TARGETS.test(text))) {
      const { resourceType, id } = found.head;
      if (!TARGETS.test(`"${resourceType}"`) || found.deleted) continue;
      const isPatient = resourceType === 'Patient';
      if (isPatient && !targets.byAddress.has(`Patient/${id}`)) targets.patients++;
      if (!isPatient && (room -= JSON.stringify(found.json).length) < 0) continue;
      const kept = isPatient ? { ...found, json: undefined, head: { resourceType, id } } : found;
      for (const address of [found.fullUrl, id && `${resourceType}/${id}`, id && `urn:uuid:${id}`])
        if (address) targets.byAddress.set(address, kept);
    }
    return targets;
  }

  resolve({ reference: address = '' }: Reference = {}, from: Found): Found | undefined {
    if (!address.startsWith('#')) return this.byAddress.get(address) ?? this.byAddress.get(relative(address));
    return containedIn(from).find(({ head }) => `#${head.id}` === address || head.id === address);
  }
}

const contents = new WeakMap<Found, Found[]>();

export function containedIn(found: Found): Found[] {
  const known =
    contents.get(found) ??
    (found.head.contained ?? []).flatMap((json, at) => {
      const head = envelope.safeParse(json).data;
      return head ? [{ json, head, place: `${found.place}.contained[${at}]` }] : [];
    });
  contents.set(found, known);
  return known;
}
