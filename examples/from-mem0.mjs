// A move from Mem0: import what it holds, then swap its calls for these.
// CARETHREAD_URL=… CARETHREAD_API_KEY=… node examples/from-mem0.mjs
import { Carethread } from 'carethread';

const carethread = new Carethread({ url: process.env.CARETHREAD_URL, key: process.env.CARETHREAD_API_KEY });
const sam = carethread.subject('example-sam');
await sam.put({ timeZone: 'America/Chicago', locale: 'en-US' });

// As from `await mem0.getAll({ userId: 'sam' })`.
const exported = {
  results: [
    { id: 'm-1', memory: 'Is allergic to peanuts', userId: 'sam', createdAt: '2025-01-10T15:00:00Z' },
    { id: 'm-2', memory: 'Swims on Tuesday evenings', userId: 'sam', createdAt: '2025-02-03T20:00:00Z' },
  ],
};
const { accepted, format } = await sam.import(new Blob([JSON.stringify(exported)]));
console.log(`Imported ${accepted} memories (${format})`);

await sam.remember('I have moved my swim to Thursdays.'); // mem0.add
const { text } = await sam.recall('When do I swim?'); // mem0.search
console.log(text);
for await (const memory of sam.memories({ layer: 'L2' })) console.log(`Fact: ${memory.text}`); // mem0.getAll

await sam.erase(); // mem0.deleteAll
