// The browser tests need Chromium, so they are apart from `npm test`.
import root from '../../vitest.config.mjs';

export default (environment) => {
  const { test, ...shared } = root(environment);
  const { projects: _projects, ...settings } = test;
  return {
    ...shared,
    test: { ...settings, include: ['e2e/console/*.browser.ts'], expect: { poll: { timeout: 90_000, interval: 200 } } },
  };
};
