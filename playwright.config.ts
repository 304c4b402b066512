import { defineConfig } from '@playwright/test';

// Playwright forces colour in its workers. With both set, Node warns on the standard error that tests read.
if (process.env.TEST_WORKER_INDEX) delete process.env.NO_COLOR;

// The limits are long because they only catch a hang: no test measures speed.
export default defineConfig({
  projects: ['e2e', 'package', 'install', 'screenshots'].map((name) => ({ name, testDir: `tests/${name}` })),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  // Each test has its own data folder, and its keys go straight to its page, whichever window has the focus.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
