import type { VerifiedQuestion } from './procedure';
import { Reference } from './tables/reference';

const STEMS = ['bel', 'cor', 'dax', 'fen', 'gal', 'hyd', 'jun', 'kel', 'lor', 'mav', 'nor', 'pex'];
const CLASSES = [
  { ending: 'opril', family: 'pressure lowering', status: 'Rx' },
  { ending: 'umycin', family: 'anti infective', status: 'hospital' },
  { ending: 'afen', family: 'pain relieving', status: 'open' },
];
const MAKERS = ['Ashby Labs', 'Brook Pharma', 'Cedar Works', 'Dune Remedies', 'Elm Biotech', 'Fjord Health'];
const COUNTRIES = ['Norway', 'Chile', 'Kenya', 'Japan', 'Canada', 'Nepal'];

/** 36 invented drugs. The two with the same `illness` are 18 apart. */
export const DRUGS = STEMS.flatMap((stem) => CLASSES.map((each) => ({ stem, ...each }))).map(
  ({ stem, ending, family, status }, at) => ({
    name: stem + ending,
    brand: `Zu${stem}${ending.charAt(0)}`,
    code: `D-${100 + at}`,
    family,
    status,
    shelf: String(((at * 7) % 23) + 1),
    maker: MAKERS[(at * 5 + (at >> 2)) % 6]!,
    country: COUNTRIES[(at * 5 + (at >> 2)) % 6]!,
    illness: `${STEMS[at % 6]}${['ish', 'ian', 'ic'][Math.floor((at % 18) / 6)]} fever`,
  }),
);
export type Drug = (typeof DRUGS)[number];

export const table = (name: string, rows: string[][]): Reference =>
  new Reference(name, rows.map((cells) => `${cells.join('\t')}\n`).join(''));

export const PHARMACY = [
  table('drugs', [
    ['name', 'brands', 'code', 'family', 'status', 'shelf'],
    // Its former brand is now another drug's name.
    ['oldazine', `Oldex|${DRUGS[35]!.name}`, 'D-001', 'pain relieving', 'open', '99'],
    ...DRUGS.map(({ name, brand, code, family, status, shelf }) => [
      name,
      `${brand}|${brand} Forte`,
      code,
      family,
      status,
      shelf,
    ]),
  ]),
  table('supply', [['item', 'maker'], ...DRUGS.map(({ code, maker }) => [code, maker])]),
  table('makers', [['firm', 'country'], ...MAKERS.map((maker, at) => [maker, COUNTRIES[at]!])]),
  table('uses', [['illness', 'drug'], ...DRUGS.map(({ illness, name }) => [illness, name])]),
];

export const verified = (pairs: string[][]): VerifiedQuestion[] =>
  pairs.map(([question = '', outcome = ''], at) => ({ id: `c${at}`, question, outcome }));

/** A question and its outcome for each of the first drugs. The last drugs are kept for asking. */
export const about = (ask: (drug: Drug, at: number) => string[], count = 15): string[][] =>
  DRUGS.slice(0, count).map(ask);
