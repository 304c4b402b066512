import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { FarkleApi } from '../../../src/shared/protocol/api';
import type { SeatSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { MatchView } from '../../../src/shared/model/view';

declare global {
  interface Window {
    farkle: FarkleApi;
  }
}

/** Starts a tavern match through the preload's API alone, which is all that a packaged app offers. */
export async function requestMatch(page: Page, second: SeatSetup = { name: 'Ben' }): Promise<MatchView> {
  const plan = {
    kind: 'virtual' as const,
    profile: JSON.parse(readFileSync('rules/tavern.json', 'utf8')),
    seats: [{ name: 'Ann' }, second],
  };
  await page.waitForFunction(() => 'farkle' in window);
  return orRefuse(await page.evaluate((plan) => window.farkle.match.start(plan), plan));
}
