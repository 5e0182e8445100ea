// A prescription's directions and a product's label, in the same standard wording as a person's words.
import type { Language } from '@carethread/contracts';
import { MASK, mask } from '../text/segments';
import { amountsIn, type Regimen, regimenIn } from './regimen';
import { wording } from './wording';

export interface Directions extends Pick<Regimen, 'doses' | 'frequency' | 'timing'> {
  /** "2 tablets", when it is not one and a strength is given too. */
  count?: string;
  asNeeded?: string;
}

/** A prescription's interval and its "as needed" both matter, so they are given apart. */
export function readDirections(directions: string, language: Language): Directions {
  // "Do not exceed 4 g a day" is a limit, and "1-2 tablets" starts from one.
  const text = directions
    .normalize('NFKC')
    .replace(
      /\b(?:do not exceed|not to exceed|no more than|max(?:imum)?)\b.*|\(s\)|(?<=\d)-\d(?= tab| cap| puff)/gi,
      '',
    )
    .replace(/(?<=\d) \([a-z]{3,6}\)/gi, '')
    .replace(/(?:\b(\d) )?\b1[/⁄]2(?= ?(?:tab|cap|片))/gi, (_, whole: string | undefined) => `${whole ?? 0}.5`)
    .replace(/\b([bt]id)ac\b/gi, '$1 before meals')
    .replace(/\b(?:q ?|every )(\d{1,2}) ?(?:hours?|hrs?|h)\b/gi, (_, hours: string) =>
      hours === '24' ? 'daily' : `q${hours}h`,
    );
  const needs = wording.frequencies.all(text).filter(({ en }) => en === 'as needed');
  const fixed = mask(text, needs).replaceAll(MASK, ' ');
  const { doses, frequency: counted, timing } = regimenIn(/^[\d.]+ ?\//.test(fixed) ? MASK + fixed : fixed, language);
  const { frequency } = regimenIn(
    mask(
      fixed,
      amountsIn(fixed).filter((amount) => amount.counted),
    ),
    language,
  );
  const count = counted?.replace(frequency ?? '', '').trim();
  return {
    doses: doses.filter(({ unit }) => unit !== ''),
    ...(frequency && { frequency }),
    ...(timing && { timing }),
    ...(count && { count }),
    ...(needs[0] && { asNeeded: needs[0][language] }),
  };
}

/** "ER", "inhaler". */
export const formIn = (label: string, language: Language): string | undefined =>
  wording.forms.all(label)[0]?.[language];
