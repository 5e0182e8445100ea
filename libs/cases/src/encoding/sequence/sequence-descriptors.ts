import { rowsOf } from '@carethread/clinical';
import { z } from 'zod';
import type { NamedBlock } from '../../case';
import { Descriptors, meanOf } from '../summary';
import table from './residues.tsv?raw';

const ROWS = z.array(z.tuple([z.string().length(1), z.coerce.number(), z.coerce.number()])).parse(rowsOf(table));
const RESIDUES = new Map(ROWS.map(([letter, hydropathy, charge]) => [letter, { hydropathy, charge }]));
const END = 30;
/** A helix of this many residues crosses a membrane, and is likely to if its mean hydropathy is above the second figure. */
const [HELIX, BURIED] = [19, 1.6];
const BASES = [...'ACGT'];

/** Composition, hydropathy and charge, of the whole and of each end, where targeting signals lie. */
export function proteinDescriptors(sequence: string): NamedBlock {
  const descriptors = new Descriptors('protein descriptors/1');
  const letters = [...sequence];
  const hydropathy = letters.map((letter) => RESIDUES.get(letter)?.hydropathy ?? 0);
  const charge = letters.map((letter) => RESIDUES.get(letter)?.charge ?? 0);
  descriptors.add('length', letters.length);
  const parts = {
    'all residues': [0],
    [`first ${END}`]: [0, END],
    [`next ${END}`]: [END, 2 * END],
    [`last ${END}`]: [-END],
  };
  for (const [part, [from, to]] of Object.entries(parts)) {
    const within = letters.slice(from, to);
    for (const letter of RESIDUES.keys()) {
      descriptors.add(`${part}: share of ${letter}`, within.filter((one) => one === letter).length / within.length);
    }
    descriptors.addSpread(`${part}: hydropathy`, hydropathy.slice(from, to));
    descriptors.addSpread(`${part}: charge`, charge.slice(from, to));
    descriptors.add(`${part}: most hydrophobic 9`, highest(windowsOf(hydropathy.slice(from, to), 9)));
    descriptors.add(`${part}: most basic 7`, highest(windowsOf(charge.slice(from, to), 7)));
  }
  const helices = windowsOf(hydropathy, HELIX);
  descriptors.add(`most hydrophobic ${HELIX}`, highest(helices));
  descriptors.add(`most hydrophobic ${HELIX}, past the first ${END}`, highest(helices.slice(END)));
  let crossings = 0;
  for (let at = 0; at < helices.length; at++) if (helices[at]! > BURIED) [crossings, at] = [crossings + 1, at + HELIX];
  descriptors.add('likely membrane crossings', crossings);
  descriptors.add('most basic 17', highest(windowsOf(charge, 17)));
  descriptors.add('residues before the first acidic one', charge.includes(-1) ? charge.indexOf(-1) : letters.length);
  descriptors.add('second residue', letters[1]);
  descriptors.add('last two residues', sequence.slice(-2));
  return descriptors.block;
}

/** For DNA and RNA: the share of each base, pair and triplet. */
export function nucleicDescriptors(sequence: string): NamedBlock {
  const descriptors = new Descriptors('nucleic descriptors/1');
  const bases = sequence.replaceAll('U', 'T');
  descriptors.add('length', bases.length);
  let words = [''];
  for (let size = 1; size <= 3; size++) {
    words = words.flatMap((word) => BASES.map((base) => word + base));
    const counts = new Map<string, number>();
    for (let at = 0; at + size <= bases.length; at++) {
      const word = bases.slice(at, at + size);
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    for (const word of words) descriptors.add(`share of ${word}`, (counts.get(word) ?? 0) / (bases.length - size + 1));
  }
  return descriptors.block;
}

const windowsOf = (values: readonly number[], size: number): number[] =>
  Array.from({ length: Math.max(0, values.length - size + 1) }, (_, at) => meanOf(values.slice(at, at + size)));

const highest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), -Infinity);
