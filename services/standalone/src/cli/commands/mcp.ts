import type { Command } from 'commander';
import { loadMcp } from '../../on-demand';
import { action, DEFAULT_SUBJECT } from '../session';
import type { Session } from '../session';

async function mcp(session: Session): Promise<void> {
  const { serveOnStdio } = await loadMcp();
  await serveOnStdio(session.client, {
    defaultSubject: async () => (await session.subject()).id,
    // Only the connection's own subject is created, so that a model's typo makes none.
    async beforeStoring(subject) {
      if (subject.id === (session.options.subject ?? DEFAULT_SUBJECT)) await session.enrolled(subject);
    },
  });
}

export function addMcp(program: Command): void {
  program
    .command('mcp')
    .description('serve the Model Context Protocol on standard input and output')
    .action(action(mcp));
}
