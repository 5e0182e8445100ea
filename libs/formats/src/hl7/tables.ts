import { parse } from 'yaml';
import { z } from 'zod';
import { languageOf } from '@carethread/contracts';
import codes from './codes.yaml?raw';
import en from './en.yaml?raw';
import zh from './zh.yaml?raw';

const set = z.array(z.string()).transform((values) => new Set(values));
const map = z.record(z.string(), z.string()).transform((pairs) => new Map(Object.entries(pairs)));

export const CODES = z
  .object({
    notPatientIdentifiers: set,
    notPatientAuthorities: set,
    mergeEvents: set,
    visitEvents: set,
    cancelledVisitEvents: set,
    cancelledOrders: set,
    stoppedOrders: set,
    repeatPatterns: z.record(z.string(), z.tuple([z.number(), z.number(), z.string()])),
    unreported: set,
    deviceTerms: map,
    deviceUnits: map,
  })
  .parse(parse(codes));

const Wording = z.object({
  visits: z.object({ other: z.string() }).catchall(z.string()),
  appointment: z.string(),
  comment: z.string(),
});
const WORDING = { en: Wording.parse(parse(en)), zh: Wording.parse(parse(zh)) };

export const wordingFor = (locale: string) => WORDING[languageOf(locale)];
