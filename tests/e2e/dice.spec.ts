import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { saveSet, setOf, WEIGHTED } from './support/dice';
import { profileText, rulesFolder } from './support/editor';
import { Table } from './support/table';

test('a die and a set are built and played with, and the player picks which of two 5s to keep', async ({ launch }) => {
  const app = await launch({ script: '552346,11155,332246' });
  let { page } = app;
  await page.getByRole('link', { name: 'Dice', exact: true }).click();
  await expect(page.getByText(/not affiliated/)).toBeVisible();

  await page.getByRole('button', { name: 'Make a die', exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill('Fiver');
  await page.getByLabel('Weight of face 5').fill('20');
  await page.getByRole('combobox', { name: "Devil's Head" }).selectOption('In place of the 6');
  await page.getByRole('radio', { name: 'Cobalt' }).check();
  await app.expectSound();
  await page.getByRole('radio', { name: 'Percentages' }).check({ force: true });
  await expect(page.getByLabel('Percentage of face 5')).toHaveValue('50');
  await page.getByLabel('Percentage of face 1').fill('20');
  await page.getByLabel('Percentage of face 2').fill('0');
  await page.getByRole('button', { name: 'Save the die' }).click();
  const chart = "1: 20%, 2: 0%, 3: 10%, 4: 10%, 5: 50%, Devil's Head: 10%";
  await expect(
    page.getByRole('region', { name: 'Of your own making' }).getByRole('img', { name: chart }),
  ).toBeVisible();
  await app.expectSound();

  await page.getByRole('tab', { name: 'Sets' }).click();
  await page.getByRole('button', { name: 'Make a set' }).click();
  await expect(page.getByRole('dialog')).toContainText('564');
  await page.getByLabel('Name', { exact: true }).fill('Sunday best');
  await page.getByRole('combobox', { name: 'Die 1' }).selectOption('Fiver (own 1)');
  await page.getByRole('combobox', { name: 'Die 3' }).selectOption('Lucky die');
  await expect(page.getByRole('dialog')).not.toContainText('564');
  await app.expectSound();
  await page.getByRole('button', { name: 'Save the set' }).click();
  await app.expectSound();

  await page.getByRole('link', { name: 'Play with it' }).click();
  await expect(page.getByLabel('Dice of player 1').locator(':checked')).toHaveText('Sunday best');
  await app.expectSound();
  await page.getByRole('button', { name: 'Start the match' }).click();

  let table = new Table(page);
  await table.throw();
  await expect(table.die(0)).toHaveAccessibleName('Die 1: 5, Fiver');
  await expect(table.die(0).locator('.resting .die')).toHaveCSS('background-color', 'rgb(47, 85, 164)');
  await page.getByText('Loaded dice at this table').click();
  await app.expectSound();
  await table.die(1).click();
  await table.throw();
  await expect(table.die(1)).toHaveAccessibleName('Die 2: 5, Ordinary die, kept');
  await expect(table.die(0)).toHaveAccessibleName('Die 1: 1, Fiver');

  await table.throw('11155');
  await expect.poll(async () => (await table.view()).turns.length).toBeGreaterThan(0);
  const { id, seats } = await table.view();
  expect(seats[0]?.dice.map(({ name }) => name).slice(0, 3)).toEqual(['Fiver', 'Ordinary die', 'Lucky die']);

  page = await app.restart();
  table = new Table(page);
  await expect(table.room).toBeVisible();
  expect((await table.view()).seats[0]?.dice).toEqual(seats[0]?.dice);
  const rematch = await page.evaluate((id) => window.farkle.match.rematch({ id }), id);
  expect(rematch).toMatchObject({ value: { seats: [{ opponent: 'steady' }, { dice: seats[0]?.dice }] } });
});

test('sets are imported, exported and deleted, and a bad one is refused with its die', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  const write = (name: string, dice: unknown) => {
    writeFileSync(join(folder, name), JSON.stringify(dice, null, 1));
    return join(folder, name);
  };
  await app.stubOpenDialog(
    write('my-cheats.json', setOf(WEIGHTED)),
    write('bad.json', setOf(WEIGHTED, { name: 'Bent', weights: [1, -1, 1, 1, 1, 1] })),
    write('short.json', [WEIGHTED]),
    write('sure.json', Array(6).fill({ weights: [1, 0, 0, 0, 1, 0] })),
  );
  await app.go('dice/sets');
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText(/bad\.json, line \d+: the weight of face 2 of die 2 \("Bent"\)/)).toBeVisible();
  await expect(page.getByText('short.json has 1 die, but a set has 3 to 10.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Sure' })).toContainText('can go on at no risk');

  await app.stubSaveDialog(join(folder, 'out.json'));
  await page.getByRole('button', { name: 'Export My cheats' }).click();
  await expect(page.getByText('My cheats is exported.')).toBeVisible();
  expect(JSON.parse(readFileSync(join(folder, 'out.json'), 'utf8'))).toEqual(setOf(WEIGHTED));

  await page.getByRole('button', { name: 'Delete My cheats' }).click();
  await expect(page.getByRole('region', { name: 'My cheats' })).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('region', { name: 'My cheats' })).toBeVisible();
});

test('the best six are ranked as the command line ranks them, and set against a rival', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  await saveSet(page, 'The innkeeper', setOf(WEIGHTED));
  await app.go('dice/best');
  await page.getByRole('link', { name: 'Mark your dice' }).click();
  for (const name of ['Favourable', 'Favourable', 'Favourable', 'Unlucky']) {
    await page.getByRole('button', { name: `One ${name} die more` }).click();
  }
  await expect(page.getByText('You own 4 dice.')).toBeVisible();
  await app.stubSaveDialog(join(folder, 'owned.json'));
  await page.getByRole('button', { name: 'Export' }).click();

  await page.getByRole('tab', { name: 'The best six' }).click();
  await page.getByRole('button', { name: 'Find the best six' }).click();
  await expect(page.getByText(/Proved best.*8 of 8 sets/)).toBeVisible();
  await expect(page.getByRole('row').nth(1)).toContainText(/Favourable die × 3, Ordinary die × 3\s*1,139\s*0\.24%/);
  const { sets } = JSON.parse(
    app.cli('best-dice', '--rules', 'devils-tavern', '--own', join(folder, 'owned.json'), '--json'),
  );
  expect(sets).toHaveLength(8);
  expect(sets[0]).toMatchObject({
    dice: [...Array(3).fill('Favourable die'), ...Array(3).fill('Ordinary die')],
    meanTurn: expect.closeTo(1138.622343, 4),
  });

  await page.getByLabel('The other set').selectOption('The innkeeper');
  await page.getByLabel('Playing to').fill('300');
  await page.getByRole('button', { name: 'Work out the chances' }).click();
  await expect(page.getByText(/throwing first/)).toHaveCount(3, { timeout: 120_000 });
  await app.expectSound();
  await page.getByRole('button', { name: 'Save set 1' }).click();
  await page.getByRole('tab', { name: 'Sets' }).click();
  await expect(page.getByRole('region', { name: 'My best set' })).toContainText('1,139');
});

test('the badges that are owned are ranked for a table', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('dice/which');
  await expect(page.getByText('You own no tin badge')).toBeVisible();
  await page.evaluate(async () => {
    for (const id of ['tin-headstart', 'carpenter', 'emperor']) await window.farkle.badges.own({ id, owned: true });
  });
  await page.getByLabel('The rival’s badge').selectOption('Tin badge of headstart');
  await page.getByRole('button', { name: 'Rank 2 badges' }).click();
  await expect(page.getByText('Solved exactly')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('row')).toHaveCount(4);
  await expect(page.getByRole('row', { name: /headstart/ })).toContainText(/Assumed: the 250 points.*50\.0%/s);
  await expect(page.getByRole('row').last()).toContainText('No badge');
  await app.expectSound();

  await page.getByLabel('Table').selectOption('King, to 8,000');
  await expect(page.getByRole('row')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Rank 1 badge' })).toBeVisible();
});

test('a ranking is no longer called proved once its rules are edited', async ({ launch, dataFolder }) => {
  const writeRules = (dice: number) =>
    rulesFolder(dataFolder).write('ours.json', profileText('Ours', { loadedDice: true, dice }));
  writeRules(5);
  const app = await launch();
  const { page } = app;
  await app.go('dice');
  await page.getByRole('button', { name: 'One Favourable die more' }).click();
  await page.getByRole('tab', { name: 'The best six' }).click();
  await page.getByLabel('Under the rules').selectOption('Ours');
  await page.getByRole('button', { name: 'Find the best five' }).click();
  await expect(page.getByText('Proved best under Ours')).toBeVisible();
  writeRules(4);
  await expect(page.getByText('The rules have changed since these sets were ranked.')).toBeVisible();
  await expect(page.getByText('Proved best')).toBeHidden();
});

test('a search of a vast collection shows the best so far, outlives its screen and can be stopped', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await app.go('dice/best');
  await expect(page.getByRole('link', { name: 'Mark your dice' })).toBeVisible();
  await page.evaluate(async () => {
    const catalogue = await window.farkle.dice.catalogue();
    for (const { id } of catalogue.ok ? catalogue.value.games[0]!.dice : [])
      await window.farkle.dice.own({ id, count: 2 });
  });
  await page.getByRole('button', { name: 'Find the best six' }).click();
  await expect(page.getByText(/too many sets to try them all|found by swapping one die/)).toBeVisible();
  // Millions of sets, so that there is a search to stop however fast the computer is.
  await page.evaluate(async () => {
    const search = await window.farkle.dice.latestSearch();
    if (search.ok) await window.farkle.dice.startSearch({ profile: search.value!.profile, everySet: true });
  });
  await expect(page.getByText(/These are the best so far/)).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(11);
  await page.getByRole('tab', { name: 'Sets' }).click();
  await page.getByRole('tab', { name: 'The best six' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText(/Not proved best.*stopped/s)).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(11);
});

test('a box that cannot be read is explained, and kept', async ({ launch, dataFolder }) => {
  const app = await launch();
  writeFileSync(join(dataFolder, 'dice-box.json'), '{ "format": 1, "set": [] }');
  await app.go('dice');
  await expect(app.page.getByText(/line 1: "set" is not a known key/)).toBeVisible();
  await app.page.getByRole('button', { name: 'Keep the file and start afresh' }).click();
  await expect(app.page.getByRole('button', { name: 'Make a die', exact: true })).toBeVisible();
});
