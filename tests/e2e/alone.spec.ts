import { expect, test } from './fixture';
import { Table } from './support/table';

test('a wager outlasts a crash, and its winnings buy from the pedlar', async ({ launch }) => {
  // With this seed the player throws first.
  const app = await launch({ seed: 1 });
  await app.page.getByRole('link', { name: 'The tavern road' }).click();
  await app.page.getByRole('button', { name: 'Wager 3 groschen' }).dblclick();
  await expect(new Table(app.page).heading).toHaveText('Your turn');
  await app.kill();

  const page = await app.start({ script: '111123' });
  const purse = page.getByTestId('purse').first();
  await app.go('road');
  await expect(purse).toContainText('12 groschen');
  await page.getByRole('link', { name: 'Back to the table' }).click();
  const table = new Table(page);
  await table.throw();
  await table.bank('1111');
  await expect(table.result).toContainText('You win 6 groschen and Shrinking die.');

  await page.getByRole('link', { name: 'Back to the road' }).click();
  await expect(page.getByText('You need a tin badge to stake.')).toBeVisible();
  await page.getByRole('button', { name: 'Buy for 2: Tin badge of headstart' }).click();
  await page.getByRole('button', { name: 'Pay 2 groschen' }).click();
  await expect(purse).toContainText('19 groschen');
  await expect(page.getByRole('button', { name: 'Wager 5 groschen' })).toBeVisible();
  await app.expectSound();
});

test('the daily game ends in its report, which can be copied, and sets a record', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Daily game' }).click();
  await page.getByRole('button', { name: 'Play ten turns' }).click();
  const table = new Table(page);
  await expect(table.room).toBeVisible();
  await table.playToEnd();
  const score = (await table.view()).seats[0]!.score.toLocaleString('en-US');

  await page.getByRole('link', { name: 'How did perfect play do?' }).click();
  await page.getByRole('button', { name: 'Copy to share' }).click();
  await expect
    .poll(() => app.inMain(({ clipboard }) => clipboard.readText()))
    .toContain(`${score} points. Perfect play made`);
  await expect(page.getByRole('button', { pressed: true })).toContainText(score);
  await app.expectAccessible();

  await app.go('records');
  await expect(page.getByRole('table').getByRole('link').first()).toHaveText(score);
});
