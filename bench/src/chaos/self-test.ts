import type { Holdings } from '../rig/holdings';
import { BREACHES, breachesIn, type Breach, type Case } from '../rig/verdict';

const isMessage = ({ kind }: Holdings['inputs'][number]) => kind === 'message';

/** What a product with each kind of flaw would have left behind. */
const DAMAGE: Record<Breach['kind'], (holdings: Holdings) => Partial<Holdings>> = {
  lost: ({ inputs }) => ({ inputs: inputs.toSpliced(inputs.findIndex(isMessage), 1) }),
  doubled: ({ memories }) => ({ memories: [...memories, ...memories.filter(({ layer }) => layer === 'L4').slice(-1)] }),
  'out of order': ({ inputs }) => ({ inputs: inputs.toReversed() }),
  different: ({ memories }) => ({ memories: memories.map((memory) => ({ ...memory, validTo: '2000-01-01' })) }),
};

/** The kinds of breach that the checker fails to report when they are put into a real result. */
export const blindSpotsIn = (sound: Case): Breach['kind'][] =>
  BREACHES.filter((kind) => {
    const found = { ...sound.found, ...DAMAGE[kind](sound.found) };
    return !breachesIn({ ...sound, found }).some((breach) => breach.kind === kind);
  });
