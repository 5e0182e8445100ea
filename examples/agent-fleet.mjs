// Two agents: facts with their reasoning, recall gated by task, a shared space, and a briefing at the start of work.
// CARETHREAD_URL=… CARETHREAD_API_KEY=… node examples/agent-fleet.mjs
import { Carethread } from 'carethread';

const carethread = new Carethread({ url: process.env.CARETHREAD_URL, key: process.env.CARETHREAD_API_KEY });
const [scout, builder] = ['example-scout', 'example-builder'].map((id) => carethread.subject(id));

await carethread.request('PUT', '/v1/spaces/example-ops', { body: {} });
for (const agent of [scout, builder]) {
  await agent.put({ kind: 'agent', timeZone: 'UTC', locale: 'en' });
  await carethread.request('PUT', `/v1/spaces/example-ops/grants/${agent.id}`, { body: { read: true, write: true } });
}

await scout.remember('The staging database listens on port 6543.', { space: 'example-ops' });
await builder.remember([
  { text: 'Deploy the billing service in small batches.', reasoning: 'A big one locked invoices.', task: 'billing' },
  { text: 'Deploy the search service all at once.', reasoning: 'Mixed versions split the index.', task: 'search' },
]);
await builder.setTrigger({ when: { event: 'deployed' }, then: { text: 'Check the invoice totals' }, task: 'billing' });

for (const task of ['billing', 'search']) {
  const { items } = await builder.recall('How should I deploy?', { task, limit: 1 });
  console.log(`${task}: ${items[0].text}`);
}

const { context } = await builder.brief('Deploy billing against the staging database', { task: 'billing' });
console.log(`Briefing:\n${context.text}`);

await carethread.request('DELETE', '/v1/spaces/example-ops');
for (const agent of [scout, builder]) await agent.erase();
