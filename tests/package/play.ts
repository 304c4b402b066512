import { expect, type Page } from '@playwright/test';
import { orRefuse } from '../../src/shared/model/result';
import { requestMatch } from '../e2e/support/calls';
import { Table } from '../e2e/support/table';

/** Plays tavern at the table against perfect play, once the solver's workers have made that exact. */
export async function playWholeMatch(page: Page): Promise<void> {
  await page.evaluate(() => window.farkle.settings.change({ speed: 'instant' }));
  const { id, step } = await requestMatch(page, { name: 'Perfect', opponent: 'perfect' });
  await page.evaluate((id) => (location.hash = `#/match/${id}`), id);
  const chances = async () => orRefuse(await page.evaluate((at) => window.farkle.coach.chances(at), { id, step }));
  await expect.poll(chances).toMatchObject({ exact: true });
  await new Table(page).playToEnd();
}

export async function expectFinishedMatches(page: Page, count: number): Promise<void> {
  const { matches } = orRefuse(await page.evaluate(() => window.farkle.history.list({})));
  expect(matches.filter(({ finished }) => finished)).toHaveLength(count);
}
