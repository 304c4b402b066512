import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { saveSet, setOf, WEIGHTED } from './support/dice';
import { startMatch, Table } from './support/table';

/** All that the renderer can learn of a match that goes on. */
function everythingTold(page: Page, id: string) {
  return page.evaluate(async (id) => {
    const { match, coach, dice, history, review, settings } = window.farkle;
    const view = await match.open({ id });
    const at = { id, step: view.ok ? view.value.step : 0 };
    return {
      view,
      settings: await settings.read(),
      list: await history.list({}),
      suspicions: await dice.suspicions(at),
      reveal: await dice.reveal({ id }),
      review: await review.match({ id }),
      rematch: await match.rematch({ id }),
      chances: await coach.chances(at),
      hint: await coach.hint(at),
    };
  }, id);
}

test('a secret set looks ordinary, is caught by the meter, and is revealed at the end', async ({ launch }) => {
  const app = await launch({ seed: 3 });
  const { page } = app;
  await saveSet(page, 'Crooked', setOf(...Array(5).fill(WEIGHTED)));
  await page.evaluate(() => window.farkle.settings.change({ speed: 'instant' }));
  await app.go('new/devils-tavern');
  await page.getByLabel('Dice of player 2').selectOption('Crooked');
  await page.getByRole('switch', { name: 'Secret' }).last().click();
  await expect(page.getByText(/carry the house’s Heads/)).toBeVisible();
  await page.getByLabel(/Target/).fill('20000');
  await page.getByRole('button', { name: 'Start the match' }).click();

  const table = new Table(page);
  const meter = page.getByRole('region', { name: 'Suspicion of Old Badger' });
  await expect(meter).toContainText('No throws seen yet.');
  for (let round = 1; round <= 3; round++) {
    await table.throw();
    if ((await table.view()).turn?.keeps.length) {
      await page.keyboard.press('b');
      await page.keyboard.press('Enter');
    }
    await expect.poll(async () => (await table.view()).turns.length).toBe(2 * round);
  }
  await expect(meter).toContainText('Loaded dice!');
  await app.expectSound();
  const told = await everythingTold(page, (await table.view()).id);
  expect(JSON.stringify(told) + (await page.content())).not.toMatch(/Weighted|10,1,1,1,1,1/);
  expect([told.reveal.ok, told.review.ok, told.rematch.ok]).toEqual([false, false, false]);

  await table.playToEnd();
  await expect(table.result).toContainText('Old Badger threw loaded dice!');
  const reveal = page.getByRole('region', { name: 'The dice of Old Badger' });
  await expect(reveal).toContainText(/Weighted die\s*× 5/);
  await expect(reveal).toContainText(/Mean turn\s*[\d,]{5}\s*654/);
  await expect(reveal).toContainText('The meter caught them.');
  await app.expectSound();
});

test('with the same throws, a cheat and an honest player cannot be told apart', async ({ launch }) => {
  const script = '123346,555234,23346D,11346D';
  const app = await launch({ script: `${script},${script}` });
  const told = [];
  for (const dice of [undefined, setOf(WEIGHTED, WEIGHTED)]) {
    const seats = ['Ann', { name: 'Ben', secret: true, ...(dice && { dice }) }];
    const table = await startMatch(app, { rules: 'devils-tavern', seats, target: 1500 });
    await table.throw();
    await table.bank('1');
    await table.throw();
    await table.bank('555');
    await table.throw();
    await table.bank('33D');
    await table.throw();
    const { id } = await table.view();
    await expect
      .poll(async () => (await everythingTold(app.page, id)).chances)
      .toMatchObject({ value: { exact: true } });
    const { list, ...rest } = await everythingTold(app.page, id);
    expect(rest.hint.ok).toBe(true);
    const entry = list.ok && { ...list.value.matches.find((match) => match.id === id), startedAt: 0, playedAt: 0 };
    told.push(JSON.stringify({ entry, ...rest }).replaceAll(id, 'ID'));
  }
  expect(told[1]).toBe(told[0]);
});

test('a tavern opponent is chosen on the new-match screen, and stays one in the remembered set-up', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await page.getByRole('main').waitFor();
  await page.evaluate(() => window.farkle.settings.change({ speed: 'instant' }));
  await app.go('new/devils-tavern');
  await page.getByLabel('Dice of player 2').selectOption('May be cheating');
  await page.getByLabel(/Target/).fill('1000');
  await page.getByRole('button', { name: 'Start the match' }).click();
  const table = new Table(page);
  await expect(page.getByRole('meter', { name: 'Evidence against Old Badger' })).toBeVisible();
  await table.playToEnd();
  await expect(table.result).toContainText(/Old Badger threw (loaded|fair) dice/);

  const settings = await page.evaluate(() => window.farkle.settings.read());
  expect(settings.ok && settings.value.lastPlan?.seats[1]).toEqual({
    name: 'Old Badger',
    opponent: 'steady',
    secret: true,
  });
  await table.result.getByRole('link', { name: 'New match' }).click();
  await expect(page.getByLabel('Dice of player 2').locator(':checked')).toHaveText('May be cheating');
});
