import { test as base, expect } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, type LaunchOptions } from './support/app';

export { expectNoOverflow, setTheme, settle } from './support/looks';
export { expect, type App };

interface Fixtures {
  /** An empty folder for the test's own files. */
  folder: string;
  /** The data folder that `launch` uses, for a test that fills it first. */
  dataFolder: string;
  launch: (options?: LaunchOptions) => Promise<App>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'farkle-house-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  },
  dataFolder: ({ folder }, use) => use(join(folder, 'data')),
  launch: async ({ dataFolder }, use, testInfo) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = new App(options?.dataFolder ?? dataFolder);
      apps.push(app);
      await app.start(options);
      return app;
    });
    for (const [index, app] of apps.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await app.page?.screenshot({ path: testInfo.outputPath(`failed-${index}.png`), timeout: 5000 }).catch(() => {});
      }
      await app.quit();
    }
    const errors = apps.flatMap((app) => app.errors);
    expect(errors, 'errors in the console').toEqual([]);
  },
});
