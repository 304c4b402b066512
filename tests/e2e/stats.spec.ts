import { expect, expectNoOverflow, test } from './fixture';
import { addMatches, family, simulated } from './support/history';

test('the statistics show wins, rivals, errors and whether the dice are fair', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('stats');
  await expect(page.getByRole('heading', { name: 'Nothing to count yet' })).toBeVisible();
  addMatches(app, [...simulated(app, 30), ...family()]);
  const listed: { players: { name: string; won: boolean }[] }[] = JSON.parse(app.cli('history', 'list', '--json'));
  const wins = listed.filter(({ players }) => players.some(({ name, won }) => won && name === 'Ann')).length;
  await page.reload();

  const panel = (name: string) => page.getByRole('region', { name, exact: true });
  await expect(panel('Ann')).toContainText(new RegExp(`Wins\\s*${wins}\\s*\\d+% of 31`));
  await expect(
    panel('Head to head')
      .getByRole('row', { name: /Old Badger/ })
      .getByRole('cell'),
  ).toHaveText([`${wins}`, '0', `${30 - wins}`, '']);
  await expect(panel('Everyone')).toContainText('From 33 finished matches, 3 of them with real dice.');

  const errors = panel('Errors per decision');
  await expect(errors).toContainText('31 matches have not been reviewed yet.');
  await app.screenshot('stats-unreviewed');
  await errors.getByRole('button', { name: 'Review them' }).click();
  await expect(errors).toContainText(/\d\.\d\d\s+on average, over \d+ decisions in 30 matches/, { timeout: 120_000 });
  await app.expectAccessible();
  await app.screenshots('stats');
  await panel('Everyone').scrollIntoViewIfNeeded();
  await app.screenshot('stats-tables');

  await panel('Everyone').getByRole('button', { name: 'Zoë' }).press('Enter');
  await expect(panel('Zoë')).toContainText('2 finished matches');
  await expect(errors).toContainText('Turns entered by total show none.');
  await page.getByLabel('Dates').selectOption('Last 7 days');
  await expect(panel('Zoë')).toContainText(/1 finished match.*Best turn\s*4,050/s);
  await page.getByLabel('Dates').selectOption('Any time');
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);

  await page.getByRole('tab', { name: 'Are the dice fair?' }).click();
  for (const name of ['People', 'The computer']) {
    await expect(panel(name)).toContainText(/They look fair.*\d+ Farkles, where the odds expect \d+/s);
  }
  await expect(page.getByText('19 turns entered by total are left out')).toBeVisible();
  await expectNoOverflow(page);
  await app.expectAccessible();
  await app.screenshots('fairness');

  await page.getByRole('tab').first().click();
  await page.getByLabel('Rules').selectOption('Tavern');
  await page.getByRole('link', { name: 'See the matches' }).click();
  await expect(page.getByRole('button', { name: 'Clear the filters' })).toBeVisible();
  await expect(page.getByLabel('Rules', { exact: true }).locator('option:checked')).toHaveText('Tavern');
});
