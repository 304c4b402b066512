import type { Page } from '@playwright/test';
import { expect, expectNoOverflow, test, type App } from './fixture';
import { addMatches, family, simulated } from './support/history';
import { startMatch } from './support/table';

const rowsOf = (page: Page) => page.getByRole('region', { name: 'Matches' }).getByRole('listitem');

async function pick(page: Page, row: RegExp, action: string): Promise<void> {
  await page
    .getByRole('button', { name: new RegExp(`More for ${row.source}`) })
    .first()
    .click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function withFamily(app: App, route = 'history'): Promise<Page> {
  addMatches(app, family());
  await app.go(route);
  return app.page;
}

test('a match that was played is found, noted, played again, and its rules are kept', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('history');
  await expect(page.getByRole('heading', { name: 'No matches yet' })).toBeVisible();
  await (await startMatch(app, { target: 1000 })).playToEnd();

  await app.go('history');
  await expect(rowsOf(page)).toHaveText([/won.*to 1,000/s]);
  await pick(page, /Ann/, 'Add a note');
  await page.keyboard.type('On the night train');
  await page.keyboard.press('Control+Enter');
  await page.getByLabel('Search').fill('train');
  await expect(rowsOf(page)).toHaveText([/On the night train/]);

  await pick(page, /Ann/, 'Save its rules as a profile');
  await expect(page.getByText('These rules are now in your library.')).toBeVisible();
  await pick(page, /Ann/, 'Rematch');
  await expect(page).toHaveURL(/#\/match\//);
  const rematch = page.url();

  await app.go('history?unfinished=true');
  await rowsOf(page).getByRole('link', { name: 'Resume' }).click();
  await expect(page).toHaveURL(rematch);
  const library = await page.evaluate(() => window.farkle.profiles.list());
  expect(library.ok && library.value.filter(({ shipped }) => !shipped)).toMatchObject([
    { rules: { value: { profile: { end: { target: 1000 } } } } },
  ]);
});

test('search, filters and pages narrow the list, and are as they were on coming back', async ({ launch }) => {
  const app = await launch();
  addMatches(app, simulated(app, 45));
  const page = await withFamily(app);
  const rows = rowsOf(page);
  await expect(rows).toHaveCount(40);
  await expect(rows.nth(1)).toContainText('<b>Six of a kind</b>');
  await app.expectAccessible();
  await app.screenshots('history');
  await page.getByRole('button', { name: 'Older' }).click();
  await expect(rows).toHaveCount(9);

  await page.getByLabel('Search').fill('zoe');
  await expect(rows).toHaveText([/Grandma/, /Annie/]);
  await page.getByLabel('Player', { exact: true }).selectOption('Zoë');
  await page.getByLabel('Result').selectOption({ label: 'Lost' });
  await expect(rows).toHaveText([/Annie/]);
  await app.go('settings');
  await app.go('history');
  await expect(rows).toHaveText([/Annie/]);
  await page.getByLabel('Dates').selectOption('Last 30 days');
  await page.getByRole('button', { name: 'Clear the filters' }).and(page.locator('.empty *')).click();
  await expect(rows).toHaveCount(40);

  await page.getByLabel('Dice', { exact: true }).selectOption('Real dice');
  await page.getByLabel('Dates').selectOption('Between dates…');
  await page.getByLabel('To', { exact: true }).fill(new Date(Date.now() - 100 * 86_400_000).toISOString().slice(0, 10));
  await expect(rows).toHaveText([/Annie/]);
  await app.screenshot('history-filtered');
  await page.getByLabel('To', { exact: true }).fill('');
  await expect(rows).toHaveCount(4);
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
});

test('a match is deleted by keyboard, and comes back with Undo', async ({ launch }) => {
  const page = await withFamily(await launch());
  await page.getByRole('button', { name: /More for Ben and Zoë/ }).press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(rowsOf(page)).toHaveCount(3);
  await expect(page.getByRole('button', { name: /More for Wilhelmina/ })).toBeFocused();
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(rowsOf(page).nth(1)).toContainText('Grandma’s birthday');
});

test('players are renamed, merged, and offered for a new match', async ({ launch }) => {
  const app = await launch();
  await startMatch(app, { seats: ['ben ', 'Annie'] });
  const page = await withFamily(app, 'history/players');
  const person = (name: string) => page.getByRole('listitem', { name, exact: true });
  const dialog = page.getByRole('dialog');
  await expect(person('ben')).toContainText('4 matches');
  await app.expectAccessible();
  await app.screenshots('players');

  await person('ben').getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('ann\n');
  await expect(dialog.getByRole('alert')).toContainText('There is already a player called Ann.');
  await dialog.getByLabel('Name').fill('Benjamin');
  await page.keyboard.press('Enter');
  await expect(person('Benjamin')).toContainText('4 matches');

  await person('Annie').getByRole('button', { name: 'Merge' }).click();
  await dialog.getByLabel('Is the same person as').selectOption('Zoë');
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(dialog.getByRole('alert')).toContainText('played each other in 1 match');
  await app.expectAccessible();
  await app.screenshot('players-merge');
  await dialog.getByLabel('Is the same person as').selectOption('Ann');
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(person('Ann')).toContainText('4 matches');
  await expect(person('Annie')).toHaveCount(0);

  await app.go('new');
  await page.getByRole('button', { name: 'Add Zoë' }).click();
  for (const [seat, name] of ['Benjamin', 'Ann', 'Zoë'].entries()) {
    await expect(page.getByLabel(`Name of player ${seat + 1}`)).toHaveValue(name);
  }
  await app.expectAccessible();
  await app.screenshot('known-players');
});
