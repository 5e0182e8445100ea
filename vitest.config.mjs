import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));
const { paths } = JSON.parse(readFileSync(fromRoot('tsconfig.base.json'), 'utf8')).compilerOptions;

export default defineConfig(({ mode }) => ({
  resolve: { alias: Object.fromEntries(Object.entries(paths).map(([name, [path]]) => [name, fromRoot(path)])) },
  oxc: { decorator: { legacy: true } },
  test: {
    maxWorkers: 2,
    // As the product runs: see runMain.
    execArgv: ['--no-regexp-tier-up'],
    projects: [
      // Loading the vocabularies and cues takes longer than most specs, so these share them.
      {
        extends: true,
        test: {
          name: 'shared',
          isolate: false,
          include: ['{libs,services,bench}/**/*.spec.ts'],
          exclude: ['**/node_modules/**', 'libs/models/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['{e2e,libs/models}/**/*.spec.ts'],
          // Not at the root, which each project reads again in the default mode.
          env: { CARETHREAD_TEST_CLUSTER: mode === 'cluster' ? '1' : '' },
        },
      },
    ],
    env: { CARETHREAD_LOG_LEVEL: 'silent' },
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
}));
