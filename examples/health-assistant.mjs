// A health assistant: it learns from talk and from a meter's file, answers from both, and watches a reading.
// CARETHREAD_URL=… CARETHREAD_API_KEY=… node examples/health-assistant.mjs
import { Carethread } from 'carethread';

const carethread = new Carethread({ url: process.env.CARETHREAD_URL, key: process.env.CARETHREAD_API_KEY });
const ada = carethread.subject('example-ada');
await ada.put({ timeZone: 'Europe/London', locale: 'en-GB' });

await ada.say('I am allergic to penicillin, and I take ramipril 5 mg every morning.');
await ada.import(new Blob(['Date,Glucose (mmol/L)\n2025-03-01 08:00,6.1\n2025-03-02 08:00,7.4\n']));

for (const question of ['Is amoxicillin all right for me?', 'What was my last glucose reading?']) {
  for await (const event of ada.stream(question)) process.stdout.write(event.type === 'part' ? event.text : '\n');
}

await ada.setTrigger({
  when: { metric: 'glucose', op: '>', value: 13, unit: 'mmol/L' },
  then: { text: 'Ring the diabetes nurse' },
});
await ada.observe([{ metric: 'glucose', value: 14.2, unit: 'mmol/L', effectiveAt: new Date().toISOString() }]);
for await (const { text } of ada.notifications()) console.log(`Fired: ${text}`);

await ada.erase();
