import { expect, type Page } from '@playwright/test';
import type { Die } from '../../../src/shared/dice';
import type { App } from './app';
import { expectNoOverflow } from './looks';

export const ORDINARY: Die = { name: 'Ordinary die', weights: [1, 1, 1, 1, 1, 1] };
export const WEIGHTED: Die = { name: 'Weighted die', weights: [10, 1, 1, 1, 1, 1] };

/** These dice, filled up to six with ordinary ones. */
export const setOf = (...dice: Die[]): Die[] => [...dice, ...Array(6 - dice.length).fill(ORDINARY)];

export async function saveSet(page: Page, name: string, dice: Die[]): Promise<void> {
  await expect(page.getByRole('main')).toBeVisible();
  expect(await page.evaluate((set) => window.farkle.dice.saveSet(set), { name, dice })).toMatchObject({ ok: true });
}

/** The screen passes axe, and holds in the smallest window at 100% and at 200%. */
export async function expectSound(app: App): Promise<void> {
  await app.expectAccessible();
  for (const zoom of [1, 2]) {
    await app.resize(900, 600, zoom);
    await expectNoOverflow(app.page);
  }
  await app.resize(1280, 800);
}
