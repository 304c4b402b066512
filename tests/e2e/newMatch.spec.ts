import { expect, expectNoOverflow, test } from './fixture';
import { saveSet, setOf, WEIGHTED } from './support/dice';
import { button, openEditor, profileText, rulesFolder, save, target } from './support/editor';
import { Table } from './support/table';

test('a match is set up, and the set-up is remembered', async ({ launch }) => {
  const app = await launch();
  let { page } = app;
  await page.getByRole('link', { name: /New match/ }).click();
  await page.getByLabel('Play by').selectOption('tabletop');
  await page.getByLabel('Target', { exact: true }).fill('2,500');
  await expect(page.getByText('To 2,500, equal turns')).toBeVisible();
  await page.getByLabel('Name of player 1').fill('<b>Ann</b>');
  await page.getByRole('button', { name: 'Add a person' }).click();
  await page.keyboard.type('Ben');
  await page.getByLabel('Head start of player 3').fill('500');
  await page.getByRole('button', { name: 'Move player 3 up' }).click();
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Edit these rules' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tabletop');
  await app.clickMenu('new');
  await expect(page.getByLabel('Name of player 1')).toHaveValue('Ben');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Start the match' }).click();

  const table = new Table(page);
  await expect(table.heading).toHaveText("Ben's turn");
  await expect(table.score('Ben')).toHaveText('500');
  await expect(table.plaque('<b>Ann</b>')).toContainText('2,500 to go');

  page = await app.restart();
  await expect(new Table(page).heading).toHaveText("Ben's turn");
  await app.clickMenu('new');
  await expect(page.getByLabel('Play by')).toHaveValue('tabletop');
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('10,000');
  await expect(page.getByLabel('Name of player 2')).toHaveValue('<b>Ann</b>');
  await expect(page.getByLabel('Head start of player 1')).toHaveValue('500');

  await app.go('new/devils-tavern');
  await expect(page.getByLabel('Play by')).toHaveValue('devils-tavern');
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('4,000');
});

test('a mistake in the set-up is named, and stops the start', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('new?kind=real');
  const mistakes = [
    ['Name of player 2', ' player ', 'Another player has this name.', 'Ben'],
    ['Name of player 1', '  ', 'Enter a name.', 'Ann'],
    ['Head start of player 1', '4000', 'Must be below 4,000.', '0'],
    ['Target', 'lots', 'Enter a whole number from 1 to 1,000,000.', '4000'],
  ] as const;
  for (const [label, wrong, message, right] of mistakes) {
    const field = page.getByLabel(label);
    await field.fill(wrong);
    await page.getByRole('button', { name: 'Start the match' }).click();
    await expect(field).toBeFocused();
    await expect(field).toHaveAccessibleDescription(message);
    await field.fill(right);
  }
  await page.getByRole('button', { name: 'Start the match' }).click();
  await expect(page).toHaveURL(/#\/score\//);
});

test('a table seats twelve, and a random first player keeps their order', async ({ launch }) => {
  const app = await launch({ seed: 3 });
  const { page } = app;
  await app.go('new');
  await page.getByRole('button', { name: 'Remove player 2' }).click();
  const add = page.getByRole('button', { name: 'Add a person' });
  for (let seats = 1; seats < 12; seats++) await add.click();
  await expect(add).toBeDisabled();
  await page.getByRole('switch', { name: 'Random first player' }).check();
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
  await page.getByLabel('Target', { exact: true }).press('Enter');

  const table = new Table(page);
  await expect(table.heading).toBeVisible();
  const numbers = (await table.view()).seats.map(({ name }) => Number(name.split(' ')[1] ?? 1));
  expect(numbers[0]).not.toBe(1);
  expect(numbers).toEqual(numbers.map((_, seat) => ((numbers[0]! - 1 + seat) % 12) + 1));
});

test('a half-made set-up outlives a look at the rules and Play now, and follows edits', async ({
  launch,
  dataFolder,
}) => {
  rulesFolder(dataFolder).write('ours.json', profileText('Ours', { loadedDice: true }));
  const app = await launch();
  const { page } = app;
  await saveSet(page, 'Mine', setOf(WEIGHTED));
  await app.go('new/ours.json');
  await page.getByLabel('Target', { exact: true }).fill('2500');
  await page.getByLabel('Name of player 1').fill('');
  await page.getByLabel('Dice of player 1').selectOption('Mine');
  await page.getByLabel('Dice of player 2').selectOption('Mine');
  await page.getByRole('switch', { name: 'Secret' }).last().check();

  await page.getByRole('link', { name: 'Edit these rules' }).click();
  await target(page).fill('3000');
  await app.go('rules');
  await page.getByRole('link', { name: 'Play as saved' }).click();
  await expect(page.getByText('This match is played without them.')).toBeVisible();
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('2,500');
  await expect(page.getByLabel('Name of player 1')).toHaveAccessibleDescription('Enter a name.');
  await expect(page.getByLabel('Dice of player 2').locator(':checked')).toHaveText('Mine');
  await page.getByLabel('Name of player 1').fill('Ann');

  await openEditor(app, 'ours.json');
  await save(page);
  await button(page, 'Play with these rules').click();
  await expect(page.getByLabel('Target', { exact: true })).toHaveValue('3,000');
  await expect(page.getByLabel('Dice of player 2').locator(':checked')).toHaveText('Mine');
  await button(page, 'Start the match').click();
  const table = new Table(page);
  await expect(table.heading).toBeVisible();

  await app.go('');
  await button(page, 'Play now').click();
  await expect(table.heading).toBeVisible();
  await page.evaluate(
    async (dice) => {
      const box = await window.farkle.dice.box();
      if (box.ok) await window.farkle.dice.saveSet({ ...box.value.sets[0]!, dice });
    },
    setOf(WEIGHTED, WEIGHTED),
  );
  await app.go('new');
  await expect(page.getByLabel('Play by')).toHaveValue('ours.json');
  // The secret set is not there for the next player to find.
  await expect(page.getByLabel('Dice of player 2').locator(':checked')).not.toHaveText('Mine');
  await button(page, 'Start the match').click();
  await expect(table.heading).toBeVisible();
  expect((await table.view()).seats[0]!.dice.filter(({ name }) => name === WEIGHTED.name)).toHaveLength(2);
});
