import type { Lexicon } from '@carethread/clinical';
import { parse } from 'yaml';
import { z } from 'zod';
import { perceive } from './perceive';
import messages from './warm-up.yaml?raw';

/** The vocabulary's indexes and the cues compile on first use. This spares the first person that wait. */
export function warmUp(lexicon: Lexicon): void {
  for (const text of z.array(z.string()).parse(parse(messages))) {
    perceive(text, {
      subject: { kind: 'person', timeZone: 'UTC', locale: /\p{Script=Han}/u.test(text) ? 'zh-CN' : 'en-US' },
      speaker: { role: 'subject' },
      now: '2000-01-01T12:00:00.000Z',
      recent: [],
      facts: [],
      history: () => [],
      lexicon,
    });
  }
}
