import { expect, type Page } from '@playwright/test';
import type { Die } from '../../../src/shared/model/dice';

const ORDINARY: Die = { name: 'Ordinary die', weights: [1, 1, 1, 1, 1, 1] };
export const WEIGHTED: Die = { name: 'Weighted die', weights: [10, 1, 1, 1, 1, 1] };

/** These dice, filled up to six with ordinary ones. */
export const setOf = (...dice: Die[]): Die[] => [...dice, ...Array(6 - dice.length).fill(ORDINARY)];

export async function saveSet(page: Page, name: string, dice: Die[]): Promise<void> {
  await expect(page.getByRole('main')).toBeVisible();
  expect(await page.evaluate((set) => window.farkle.dice.saveSet(set), { name, dice })).toMatchObject({ ok: true });
}
