import { expect, test } from './fixture';
import { button, card, openEditor, rulesFolder, save, showTab } from './support/editor';
import { Table } from './support/table';

test('the form sets every rule of format 2, and names both of two that contradict', async ({ launch, dataFolder }) => {
  const app = await launch();
  const page = await openEditor(app, 'new');
  const control = (key: string) => page.locator(`[data-key="${key}"]`);
  const fill = (key: string, value: unknown) => control(key).getByRole('textbox').first().fill(String(value));
  const pick = (key: string, name: string) => control(key).getByRole('radio', { name, exact: true }).check();

  await page.getByLabel('Find a rule').fill('welfare');
  await expect(page.locator('[data-rule]')).toHaveCount(1);
  await pick('end.exact', 'Exactly, with welfare');
  await expect(page.locator('[data-rule]')).toContainText(/past the target .* trial matches/);
  await button(page, 'Show every rule').click();
  await pick('end.mode', 'Fixed rounds');
  await expect(page.getByRole('alert')).toContainText(/"Exact finish" needs a target.*"The ending"/);
  await pick('end.mode', 'First to the target');

  const folded = page.locator('details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().click();
  await pick('turn.afterTriple', 'Throw on');
  await expect(page.locator('[data-rule="turn.afterTriple"]')).toContainText(/Mean turn [\d,]+ \([\d,]+ without it\)/);

  await showTab(page, 'Try a throw');
  const switches =
    'piggyback piggyback.onBoardOnly staysOnBoard secondChance beatPrevious mostDiceLeft minimumWaivedAt';
  for (const key of [
    ...switches.split(' ').map((key) => `turn.${key}`),
    'faces',
    'badges',
    'totals.barrel',
    'end.rounds',
  ]) {
    await control(key).getByRole('switch').check();
  }
  for (const name of ['Full house', 'On top of the triple']) await page.getByRole('switch', { name }).check();
  await control('scoring.ofAKind').getByRole('combobox').selectOption('Five 1s');
  for (const key of ['scoring.ofAKind', 'specialThrows', 'totals.pits', 'totals.resets']) {
    await control(key).getByRole('button').click();
  }
  await button(page, '2s').click();
  await control('specialThrows[0].firstThrow').getByRole('switch').check();
  for (const [key, name] of Object.entries({
    'scoring.addOn': 'So much a die',
    'specialThrows[0].count': '4',
    'specialThrows[0].effect': 'A Farkle',
    'turn.piggyback.after': 'After a Farkle',
    'turn.piggyback.stake': 'A fixed stake',
    'turn.mostDiceLeft': '3',
    'devilsHead.face': '3',
  })) {
    await pick(key, name);
  }
  for (const [key, value] of Object.entries({
    'faces[0]': 'X',
    'scoring.fullHouse.triplePlus': 300,
    'scoring.ofAKind.5.1': 7000,
    'scoring.lastPair': 200,
    'scoring.addOn.each': 150,
    'specialThrows[0].name': 'Toxic twos',
    'turn.fullSetPenalty': 1000,
    'turn.piggyback.stake': 500,
    'turn.bankMultiple': 100,
    'turn.minimumWaivedAt': 4,
    'totals.pits[0][1]': 2500,
    'totals.barrel.at': 9000,
    'totals.barrel.tries': 2,
    'totals.barrel.points': 500,
    'totals.resets[0]': 5500,
    'totals.overtaking': 50,
    'end.rounds': 20,
    'devilsHead.alone': 100,
  })) {
    await fill(key, value);
  }
  await save(page);
  const files = rulesFolder(dataFolder);
  const checked = (path: string) => JSON.parse(app.cli('check', path, '--json'));
  expect(files.read('our-rules.json')).toContain('"format": 2');
  expect(checked(files.pathOf('our-rules.json'))).toEqual(checked('tests/samples/profile-every-rule.json'));
  await app.expectSound();
});

test('a few questions end in rules of our own, which a team plays', async ({ launch, dataFolder }) => {
  const app = await launch();
  const { page } = app;
  await app.go('rules');
  await page.getByLabel('Find rules').fill('barrel');
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(card(page, 'Tysyacha')).toBeVisible();
  await page.getByRole('link', { name: 'Find our rules' }).click();
  for (const answer of ['Five', '300', 'Not sure']) await button(page, answer).click();
  await page.getByRole('button', { name: 'The end' }).click();
  await button(page, 'Highest after ten rounds').click();
  await page.keyboard.type('Gran\n');
  await expect(page.getByRole('radio', { name: 'Fixed rounds' })).toBeChecked();
  expect(JSON.parse(rulesFolder(dataFolder).read('gran.json'))).toMatchObject({
    format: 2,
    dice: 5,
    scoring: { triples: { 1: 300 } },
  });

  await button(page, 'Play with these rules').click();
  await button(page, 'Add a team').click();
  await expect(page.getByLabel('Target', { exact: true })).toHaveCount(0);
  await page.getByLabel('Member 1 of player 3').fill('Ann');
  await page.getByLabel('Member 2 of player 3').fill('');
  await button(page, 'Start the match').click();
  await expect(page.getByLabel('Member 2 of player 3')).toBeFocused();
  await page.keyboard.type('Ben\n');
  const table = new Table(page);
  await expect(table.heading).toBeVisible();
  expect((await table.view()).seats[2]).toMatchObject({ name: 'Team', members: ['Ann', 'Ben'] });
});

test('a badge is owned and corrected, one is made, and a table is taken with one click', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('dice/badges');
  const headStart = page.getByRole('listitem', { name: 'Silver badge of headstart' });
  await expect(headStart).toContainText('Assumed: the 500 points');
  await headStart.getByRole('switch').check();
  await headStart.getByRole('button', { name: 'Correct' }).click();
  await page.getByLabel('Points').fill('350');
  await button(page, 'Save the badge').click();
  await expect(headStart).toContainText('Corrected by you');
  await expect(headStart).not.toContainText('Assumed');

  await button(page, 'Make a badge').click();
  await page.keyboard.type('Brooch');
  await page.getByLabel('What it does').selectOption('Raises a bank');
  await page.getByLabel('Per cent more').fill('75');
  await button(page, 'Save the badge').dblclick();
  await expect(page.getByRole('listitem', { name: 'Brooch' })).toContainText('A bank is worth 75% more.');

  await page.getByRole('link', { name: 'Play with badges' }).click();
  await expect(page.getByRole('group', { name: 'Take a table' }).getByRole('button')).toHaveCount(14);
  await page.getByRole('button', { name: 'Knight' }).click();
  await button(page, 'Start the match').click();
  const table = new Table(page);
  await expect(table.heading).toBeVisible();
  const { profile, seats } = await table.view();
  expect([profile.end.target, seats[0]!.score, seats[1]!.badge?.badge.tier]).toEqual([5000, 350, 'silver']);
});
