import { expect, expectNoOverflow, test, type App } from './fixture';
import { startMatch, STEADY, Table } from './support/table';

/** Ann throws 1 1 1 5 and banks only the 5. The rest of the match is seeded. */
async function playWithABlunder(app: App, seats: Parameters<typeof startMatch>[1] = {}) {
  const table = await startMatch(app, { target: 3000, ...seats });
  await table.throw();
  await table.bank('5');
  await table.playToEnd();
  return table;
}

test('a match is played, found, replayed and reviewed, and its mistake tried again', async ({ launch }) => {
  const app = await launch({ script: '111523', seed: 3 });
  const { page } = app;
  const { id, step } = await (await playWithABlunder(app)).view();

  await app.go('history');
  await page.getByRole('searchbox').fill('ann');
  await page
    .getByRole('link', { name: /^Replay/ })
    .first()
    .click();

  const caption = page.getByTestId('caption');
  await expect(caption).toHaveText('Ann had the first turn.');
  await page.keyboard.press('ArrowRight');
  await expect(caption).toContainText(/Blunder.*Played: Keep 5 and bank 50.*Better: Keep .*1,050/s);
  await app.screenshots('replay');
  await app.expectAccessible();
  await page.keyboard.press('PageDown');
  await expect(caption).toHaveText('Ann kept 5 and banked 50.');
  await page.keyboard.press('End');
  await expect(caption).toContainText('won.');
  await page.getByRole('slider', { name: 'Move', exact: true }).fill('2');
  await expect(caption).toHaveText('Ann kept 5 and banked 50.');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(caption).toContainText('Steady');

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByTestId('verdict')).toHaveText(/^You played worse and threw (better|worse|as well)\.$/);
  await expect(page.getByText('Estimate', { exact: true })).toHaveCount(0);
  await expect(page.getByTestId('slip').first()).toContainText(/Ann, round 1\s*Blunder/);
  await app.screenshots('review');
  await app.expectAccessible();

  const { exact, start, result, players } = JSON.parse(app.cli('history', 'review', id, '--json'));
  expect(exact).toBe(true);
  expect(start + players[0].luck - players[1].luck - players[0].errors + players[1].errors).toBeCloseTo(result, 6);
  await expect(page.getByTestId('account')).toContainText(`−${(players[0].errors * 100).toFixed(1)}%`);

  await page.getByRole('button', { name: /^Turning point 1/ }).click();
  await expect(page.getByRole('slider', { name: 'Move', exact: true })).not.toHaveValue('0');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('link', { name: 'Try again' }).click();

  const puzzle = new Table(page);
  await expect(caption).toContainText('You played: Keep 5 and bank 50');
  await puzzle.pick('1');
  await puzzle.bankButton.click();
  await expect(caption).toContainText('There is a better move');
  await page.keyboard.press('b');
  await page.keyboard.press('Enter');
  await expect(caption).toContainText('Best move');
  await app.screenshots('retry');
  await app.expectAccessible();
  expect(await page.evaluate((id) => window.farkle.match.open({ id }), id)).toMatchObject({ value: { step } });
});

test('five players get estimates, and a player alone gets points', async ({ launch }) => {
  const app = await launch({ script: '111523' });
  const { page } = app;
  const seats = ['Ann', 'Bartholomew Featherstonehaugh-Cholmondely'.slice(0, 40), 'Cat', 'Dan', STEADY];
  await playWithABlunder(app, { seats, target: 1500 });
  await page.getByRole('link', { name: 'Luck or skill?' }).click();
  await expect(page.getByRole('region', { name: 'Luck and skill' })).toContainText('Estimate');
  await app.screenshots('review-five');
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);

  await app.restart({ script: '111523' });
  await playWithABlunder(app, { seats: ['Ann'], target: 1500 });
  await app.page.getByRole('link', { name: 'Luck or skill?' }).click();
  await expect(app.page.getByTestId('verdict')).toHaveText(/^You threw [\d,]+ points .* and gave [\d,]+ away\.$/);
  // The 1,000 left on the table, as the turns that they cost.
  await expect(app.page.getByTestId('slip').first()).toContainText(/Blunder −(999|1,000)/);
});
