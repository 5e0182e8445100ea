import type { Language } from '@carethread/contracts';
import { bloodPressureFile, readingsOf } from './readings';
import { clockOf, messagesOf, STORIES } from './story';

/** Calls a route. A Blob is sent as it is, and any other body as JSON. */
export type Call = <T>(method: string, path: string, body?: unknown) => Promise<T>;

interface DemoOptions {
  language: Language;
  /** The caller may record a consent. */
  withConsent?: boolean;
  onProgress?(fraction: number): void;
}

/** Creates an invented person through the ordinary routes, and gives the id. The last reading raises a real alert. */
export async function loadDemo(call: Call, { language, withConsent, onProgress }: DemoOptions): Promise<string> {
  const story = STORIES[language];
  const { id, settings, procedure, reminders, filename } = story;
  const [path, at] = [`/v1/subjects/${encodeURIComponent(id)}`, clockOf(story)];
  const post = <T>(route: string, body: unknown) => call<T>('POST', `${path}/${route}`, body);
  const past = <T>(route: string, body: object) => post<T>(route, { ...body, backfill: true });
  const remind = (text: string, when: object) => post('triggers', { when, then: { text }, once: 'at' in when });

  async function reviseProcedure() {
    const { situation, steps, failure, revisedSteps, success } = procedure;
    const written = await past<{ id: string }>('procedures', { situation, steps, occurredAt: at(58) });
    const outcomes = `procedures/${written.id}/outcomes`;
    await past(outcomes, { result: 'failed', effect: failure, revisedSteps, occurredAt: at(51) });
    await past(outcomes, { result: 'worked', effect: success, occurredAt: at(44) });
  }

  const low = { metric: 'glucose', value: 2.9, unit: 'mmol/L', effectiveAt: new Date().toISOString() };
  const consent = { purpose: 'research', decision: 'permit', withhold: ['mental-health', 'genetics'] };
  const steps = [
    () => call('PUT', path, settings),
    () => past('memories', { items: messagesOf(language) }),
    () => past('observations', { items: readingsOf(at) }),
    () => post(`imports?backfill=true&filename=${encodeURIComponent(filename)}`, bloodPressureFile(at)),
    reviseProcedure,
    () => past('consolidations', {}),
    () => remind(reminders.daily, { every: '0 19 * * *' }),
    () => remind(reminders.once, { at: at(-10) }),
    () => remind(reminders.low, { metric: 'glucose', op: '<', value: 3.9, unit: 'mmol/L' }),
    () => post('observations', { items: [low] }),
    ...(withConsent ? [() => post('consents', consent)] : []),
  ];
  for (const [done, step] of steps.entries()) {
    await step();
    onProgress?.((done + 1) / steps.length);
  }
  return id;
}
