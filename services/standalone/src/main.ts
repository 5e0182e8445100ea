#!/usr/bin/env node
import { homedir } from 'node:os';
import { join } from 'node:path';
import { reportFailure } from './cli/failure';
import { buildProgram } from './cli/program';

// A checkout keeps its models beside its sources. An installed copy is run from many folders, which should share one.
if (import.meta.url.includes('/node_modules/')) {
  const caches = process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache');
  process.env['CARETHREAD_MODEL_CACHE'] ||= join(caches, 'carethread', 'models');
}

const given = process.argv.slice(2);
const program = buildProgram();
await program
  .parseAsync(given.length > 0 ? given : ['serve'], { from: 'user' })
  .catch((error: unknown) => reportFailure(error, program.opts()));
