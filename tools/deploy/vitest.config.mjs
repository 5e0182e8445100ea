import { defineConfig } from 'vitest/config';
import productConfig from '../../vitest.config.mjs';

export default defineConfig((options) => ({
  ...productConfig(options),
  test: {
    include: ['tools/deploy/*.spec.mjs'],
    isolate: false,
    maxWorkers: 1,
    testTimeout: 600_000,
    // A first run installs programs, and the image's build installs every package.
    hookTimeout: 1_800_000,
  },
}));
