// Kinds of fault that users have reported of other memory products.
import { expect, it } from 'vitest';

const lines = (facts) => facts.map(({ text }) => text.toLowerCase());
const ASSISTANT = { speaker: { role: 'assistant' } };

export function reportedFaultsSuite({ api }) {
  const ask = (subject, text) => subject.post('messages', { text, remember: false });

  it("makes no facts of small talk, or of the assistant's examples and echoes", async () => {
    const ada = await api.subject();
    await ada.say('I have gout.', '2024-02-01');
    await ada.say('You have gout. Someone with epilepsy, say, might take lamotrigine.', '2024-02-02', ASSISTANT);
    await ada.say('hang on, the kettle is boiling', '2024-02-03');
    await ada.post('consolidations', {});
    const { conditions, medications, preferences, constraints, goals } = await ada.get('profile');
    expect(lines([...conditions, ...medications, ...preferences, ...constraints, ...goals])).toEqual(['gout']);
    expect(conditions[0].sourceIds).toHaveLength(1);
  });

  it('loses none of several facts told at once, and doubles none that is sent again', async () => {
    const ada = await api.subject();
    const told = ["I'm allergic to kiwi.", 'I take bisoprolol 2.5 mg daily.', 'I have eczema.'];
    await Promise.all([...told, told[1], told[1]].map((text) => ada.say(text, '2024-02-01')));
    const { allergies, medications, conditions } = await ada.get('profile');
    expect(lines([...allergies, ...medications, ...conditions])).toEqual(
      ['kiwi', 'bisoprolol 2.5 mg', 'eczema'].map((words) => expect.stringContaining(words)),
    );
  });

  it('keeps the newer side of a contradiction, and the older as history', async () => {
    const ada = await api.subject();
    await ada.say('No allergies that I know of. I take ramipril 5 mg daily.', '2024-02-01');
    await ada.say("I'm allergic to trimethoprim. The GP moved me from ramipril to losartan 50 mg.", '2024-06-01');
    const [now, then] = [await ada.get('profile'), await ada.get('profile?asOf=2024-04-01')];
    expect([now.allergyStatus, then.allergyStatus]).toEqual(['listed', 'none-known']);
    expect([now, then].map(({ medications }) => medications.map(({ key }) => key))).toEqual([
      ['medication:losartan'],
      ['medication:ramipril'],
    ]);
  });

  it('leaves no trace of what it was told to forget, even after a window', async () => {
    const ada = await api.subject();
    await ada.say('I take sertraline 50 mg daily, from the chemist in Tarnwick.', '2024-02-01');
    await ada.post('consolidations', {});
    expect(JSON.stringify(await ada.get('export'))).toContain('Tarnwick');
    await ada.say('Please forget what I said about sertraline.', '2024-03-01');
    expect(JSON.stringify(await ada.get('export'))).not.toMatch(/Tarnwick|sertraline/i);
  });

  it('finds a Chinese word inside a sentence, and keeps subjects who talk at once apart', async () => {
    const [mei, lan] = [await api.subject({ locale: 'zh-CN' }), await api.subject({ locale: 'zh-CN' })];
    await Promise.all([
      mei.say('上午去松涛医院拍了胸片，没有大问题。', '2024-02-01'),
      lan.say('上午去望江医院拍了胸片。', '2024-02-01'),
      mei.say('周末带孩子去公园放风筝。', '2024-03-01'),
    ]);
    const { reply, context } = await ask(mei, '我在哪里拍的胸片？');
    expect(reply.text).toContain('松涛');
    expect(context.text).not.toContain('望江');
  });
}
