import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { MessageOptions, MessageResult, NewMemory, StoredMemories, SubjectClient } from '@carethread/client';
import { reportFailure } from '../failure';
import { meansStdin, textFrom } from '../input';
import { withProgress } from '../progress';
import { action } from '../session';
import type { Session } from '../session';
import { oneLine } from '../terminal';

const BATCH = 100;

interface Said {
  speaker?: NonNullable<MessageOptions['speaker']>['role'];
  at?: string;
  task?: string;
}

const saidOf = ({ speaker, at, task }: Said) => ({ speaker: speaker && { role: speaker }, occurredAt: at, task });

const decisionLines = (induction: MessageResult['induction'] = []) =>
  induction.map(({ decision, reason }) => oneLine(`  ${decision}: ${reason}`));

function replyLines({ reply, induction, notifications, warnings = [] }: MessageResult): string[] {
  const isPressing = reply.urgency === 'urgent' || reply.urgency === 'emergency';
  const { draft } = reply;
  return [
    `${isPressing ? `[${reply.urgency.toUpperCase()}] ` : ''}${reply.text}`,
    ...(draft && !reply.text.includes(draft.text) ? ['', draft.text] : []),
    ...decisionLines(induction.filter(({ decision }) => decision === 'profile' || decision === 'procedure')),
    ...notifications.map(({ text }) => oneLine(`  fired: ${text}`)),
    ...warnings.map((warning) => oneLine(`  warning: ${warning}`)),
  ];
}

/** A line that fails is reported, and the talk goes on. */
async function converse(session: Session, say: (text: string) => Promise<void>): Promise<void> {
  const isLive = process.stdin.isTTY;
  const lines = createInterface({ input: process.stdin, output: isLive ? process.stderr : undefined });
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  const prompt = () => isLive && isOpen && lines.prompt();
  prompt();
  for await (const line of lines) {
    if (line.trim() !== '') await say(line).catch((error: unknown) => reportFailure(error, session.options));
    prompt();
  }
}

async function chat(session: Session, options: Said & { remember: boolean }, words: string[]): Promise<void> {
  const subject = await session.enrolled();
  const say = async (text: string) => {
    const result = await subject.say(text, { ...saidOf(options), remember: options.remember });
    session.print(result, replyLines(result));
  };
  await (meansStdin(words) ? converse(session, say) : say(words.join(' ')));
}

/** What was stored is printed even if a later batch fails, so that the user knows where to go on from. */
async function store(session: Session, subject: SubjectClient, memories: NewMemory[]): Promise<void> {
  const stored: Required<StoredMemories> = { items: [], warnings: [] };
  try {
    await withProgress(async (progress) => {
      for (let start = 0; start < memories.length; start += BATCH) {
        if (memories.length > BATCH) progress('storing', start, memories.length);
        const { items, warnings = [] } = await subject.remember(memories.slice(start, start + BATCH));
        stored.items.push(...items);
        stored.warnings.push(...warnings);
      }
    });
  } finally {
    const lines = stored.items.flatMap(({ id, induction }) => [`Stored ${id}`, ...decisionLines(induction)]);
    if (lines.length > 0) session.print(stored, [...lines, ...stored.warnings.map((text) => `warning: ${text}`)]);
  }
}

async function remember(session: Session, options: Said & { reasoning?: string; lines?: boolean }, words: string[]) {
  const whole = await textFrom(words, 'the text to remember');
  const texts = options.lines ? whole.split(/\r?\n/).filter((line) => line.trim() !== '') : [whole];
  const memories = texts.map((text) => ({ text, ...saidOf(options), reasoning: options.reasoning }));
  await store(session, await session.enrolled(), memories);
}

const withSaid = (command: Command) =>
  command
    .option('--speaker <role>', 'subject, caregiver, clinician, assistant or other')
    .option('--at <instant>', 'when it was said, such as 2025-03-01T09:00:00Z')
    .option('--task <id>', 'the task that it belongs to');

export function addConversation(program: Command): void {
  withSaid(program.command('chat'))
    .description('answer a message, or each line of standard input')
    .argument('[message...]')
    .option('--no-remember', 'keep none of the text')
    .action(action(chat));
  withSaid(program.command('remember'))
    .description('store a text, or standard input, without a reply')
    .argument('[text...]')
    .option('--lines', 'store each line as a memory of its own')
    .option('--reasoning <text>', 'why it is worth keeping')
    .action(action(remember));
}
