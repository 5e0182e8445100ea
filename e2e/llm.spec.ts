import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { responses } from '@carethread/contracts';
import { calls, inTurn, raw, says, ScriptedEndpoint, words } from '@carethread/models/testing';
import { eventsIn, STREAM } from './llm.fixture';
import { CLUSTER, FOR_EMBEDDED, Product, SOON } from './product.fixture';
import { FAIRNESS_SETTINGS, fairnessSuite } from './suites/fairness';

describe.runIf(FOR_EMBEDDED)('with a scripted language model', () => {
  const endpoint = new ScriptedEndpoint();
  const product = new Product();
  const question = 'What dose of ramipril am I on?';
  let ada;

  beforeAll(async () => {
    await endpoint.start();
    await product.create({
      CARETHREAD_LLM_BASE_URL: endpoint.url,
      CARETHREAD_LLM_MODEL: 'scripted',
      CARETHREAD_LLM_INSIDE: 'false',
      CARETHREAD_LLM_API_KEY: 'endpoint-secret',
      CARETHREAD_LLM_TIMEOUT_SECONDS: '100',
      CARETHREAD_EMBEDDING_MODEL: 'none',
      ...FAIRNESS_SETTINGS,
    });
    ada = await product.api.subject();
    await ada.post('consents', { purpose: 'outside-llm', decision: 'permit' });
    await ada.say('I take ramipril 5 mg once a day.', '2024-02-01');
    await ada.say('My ramipril was increased to 10 mg.', '2024-05-01');
  });
  afterAll(async () => {
    await endpoint.stop();
    await product.destroy();
  });

  it('sends an outside model nothing about a subject who has not consented, or no longer does', async () => {
    const ben = await product.api.subject();
    async function requestsFor() {
      const before = endpoint.heard.length;
      const { warnings = [] } = await ben.say('I take ramipril 5 mg once a day. What dose am I on?');
      return {
        sent: endpoint.heard.length > before,
        warned: warnings.some((warning) => warning.includes('consented')),
      };
    }
    expect(await requestsFor()).toEqual({ sent: false, warned: true });
    await ben.post('consents', { purpose: 'outside-llm', decision: 'permit' });
    expect(await requestsFor()).toEqual({ sent: true, warned: false });
    await ben.post('consents', { purpose: 'outside-llm', decision: 'deny' });
    expect(await requestsFor()).toEqual({ sent: false, warned: true });
  });

  it('keeps a proposal that quotes the text, and none that does not', async () => {
    const allergy = (term, evidence) => ({ kind: 'allergy', term, evidence, ended: false, value: null, unit: null });
    const evidence = 'Quorble paste disagrees with my skin';
    endpoint.play({
      propose: says({ statements: [allergy('Quorble paste', evidence), allergy('latex', 'latex rash')] }),
    });
    await ada.say(`${evidence}. My passport number is 533401872.`, '2024-05-02');
    expect((await ada.get('profile')).allergies).toMatchObject([{ claim: { substance: { said: 'Quorble paste' } } }]);
    expect(JSON.stringify(await ada.get('export'))).toContain('"foundBy":"llm"');
    expect(JSON.stringify(endpoint.heard)).not.toContain('533401872');
  });

  it("answers in the model's words, with citations, and counts the tokens", async () => {
    endpoint.play({
      plan: inTurn(calls(['medications', { aspect: 'history' }])),
      word: words('You are on ramipril 10 mg these days.', /10 mg/),
    });
    const { reply } = responses.message.parse(await ada.say(question));
    expect(reply).toMatchObject({ text: 'You are on ramipril 10 mg these days.', composedBy: 'model' });
    expect(reply.citations).not.toEqual([]);
    const port = CLUSTER ? product.stack.processes.action.port : product.port;
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain(
      'carethread_llm_tokens_total{purpose="word",direction="output"} 7',
    );
  });

  it('remembers and answers through an outage, says so, and logs none of its words', async () => {
    const busy = raw(429, '{"error":{"message":"too busy for bisoprolol"}}');
    endpoint.play({ propose: busy, plan: busy });
    const { reply, warnings } = await ada.say(`I started bisoprolol 2.5 mg. ${question}`);
    expect(reply).toMatchObject({
      text: expect.stringMatching(/10 mg.*language model/),
      fallback: { cause: 'rate-limited' },
    });
    expect(warnings).toEqual([expect.stringContaining('rate-limited')]);
    expect((await ada.get('profile')).medications).toHaveLength(2);
    expect(product.output).not.toMatch(/bisoprolol|endpoint-secret/);
  });

  it('streams no part of an answer that fails the screen', async () => {
    endpoint.play({ word: words('Happily, you take ramipril 5 mg.') });
    const { body } = await ada.send('POST', 'messages', { text: question }, STREAM);
    expect(body).not.toContain('Happily');
    expect(eventsIn(body).at(-1)?.data.reply.fallback).toEqual({ cause: 'screened', check: 'regimen' });
  });

  it('accepts before the model answers, holds no lock meanwhile, and outlives a caller who leaves', async () => {
    const waiting = [];
    endpoint.play({ propose: (response, heard) => waiting.push(() => says({ statements: [] })(response, heard)) });
    const response = await fetch(`http://127.0.0.1:${product.port}${ada.path}/messages`, {
      method: 'POST',
      headers: { ...STREAM, authorization: `Bearer ${product.key}`, 'content-type': 'application/json' },
      body: JSON.stringify({ text: 'I have asthma.' }),
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    const [accepted] = eventsIn((await reader.read()).value);
    await expect.poll(() => waiting, SOON).toHaveLength(1);
    expect((await ada.get('profile')).conditions).toEqual([]);
    await reader.cancel();
    waiting[0]();
    await expect.poll(async () => (await ada.get(`inputs/${accepted.data.inputId}`)).result, SOON).toBeDefined();
    expect((await ada.get('profile')).conditions).toHaveLength(1);
  });

  describe('fairness', () => fairnessSuite(product, endpoint));
});
