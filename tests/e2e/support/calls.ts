import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { FarkleApi } from '../../../src/shared/channels';
import { orRefuse } from '../../../src/shared/result';
import type { MatchView } from '../../../src/shared/view';

declare global {
  interface Window {
    farkle: FarkleApi;
  }
}

/** Starts a tavern match between Ann and Ben through the preload's API, for a test that is not about the set-up. */
export async function startMatch(page: Page): Promise<MatchView> {
  const plan = {
    kind: 'virtual' as const,
    profile: JSON.parse(readFileSync('rules/tavern.json', 'utf8')),
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
  };
  await page.waitForFunction(() => 'farkle' in window);
  return orRefuse(await page.evaluate((plan) => window.farkle.match.start(plan), plan));
}
