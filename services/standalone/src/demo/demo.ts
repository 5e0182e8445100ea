import { PROFILE_SECTIONS } from '@carethread/contracts';
import type { Fact, InductionEntry, Notification, Page, ProfileSection, Recall, Reply } from '@carethread/contracts';
import { messagesOf } from '@carethread/demo';
import { withScratchProduct } from './scratch-product';
import type { Call } from './scratch-product';

const NOOR = '/v1/subjects/noor';
const QUESTIONS = ['How much metformin do I take?', 'How has my HbA1c changed?', 'What is my blood type?'];
const QUERY = 'The dentist wants to give me amoxicillin';

const heading = (text: string) => console.log(`\n${text}\n${'─'.repeat(text.length)}`);

async function playYear(call: Call): Promise<void> {
  heading('A year of messages, and what became of each');
  for (const { text, occurredAt } of messagesOf('en')) {
    const { induction } = await call<{ induction: InductionEntry[] }>('POST', `${NOOR}/messages`, {
      text,
      occurredAt,
    });
    console.log(`${occurredAt.slice(0, 10)}  ${text}`);
    for (const { decision, kind, reason } of induction)
      console.log(`    ${decision.padEnd(9)} ${kind ? `${kind}: ` : ''}${reason}`);
  }
  await call('POST', `${NOOR}/consolidations`, {});
}

async function showProfile(call: Call): Promise<void> {
  heading('What is kept in the profile today');
  const profile = await call<Record<ProfileSection, Fact[]>>('GET', `${NOOR}/profile`);
  for (const { section, text, authority, trust, validFrom, decay } of PROFILE_SECTIONS.flatMap(
    (name) => profile[name],
  )) {
    console.log(
      `${section.padEnd(12)} ${text}\n${' '.repeat(12)} since ${validFrom.slice(0, 10)}, on the word of the ${authority}, trust ${trust}, decay ${decay.type}`,
    );
  }
}

async function showAnswers(call: Call): Promise<void> {
  heading('Questions');
  for (const text of QUESTIONS) {
    const { reply } = await call<{ reply: Reply }>('POST', `${NOOR}/messages`, { text, remember: false });
    console.log(`> ${text}\n  ${reply.text} [${reply.kind}, citations: ${reply.citations.length}]`);
  }
  heading(`A recall, with its reasons: "${QUERY}"`);
  const { items } = await call<Recall>('POST', `${NOOR}/recall`, { query: QUERY });
  for (const { layer, text, why } of items) console.log(`${layer}  ${text}\n    why: ${why}`);
}

async function showTrigger(call: Call): Promise<void> {
  heading('A trigger: glucose over 13 mmol/L');
  await call('POST', `${NOOR}/triggers`, {
    when: { metric: 'glucose', op: '>', value: 13, unit: 'mmol/L' },
    then: { text: 'Ring the diabetes nurse' },
  });
  for (const value of [7.2, 14.6]) {
    await call('POST', `${NOOR}/observations`, {
      items: [{ metric: 'glucose', value, unit: 'mmol/L', effectiveAt: new Date().toISOString() }],
    });
    const { items } = await call<Page<Notification>>('GET', `${NOOR}/notifications`);
    console.log(`A meter sends ${value} mmol/L: ${items[0] ? `fired: ${items[0].text}` : 'nothing fires'}`);
  }
}

export function demo(): Promise<void> {
  console.log('Starting Carethread on a scratch folder. Noor is an invented person.');
  return withScratchProduct(async (call) => {
    await call('PUT', NOOR, { timeZone: 'Europe/London', locale: 'en-GB' });
    for (const show of [playYear, showProfile, showAnswers, showTrigger]) await show(call);
  });
}
