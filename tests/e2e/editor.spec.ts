import { readFileSync, renameSync, rmSync } from 'node:fs';
import { writtenProfile } from '../../src/shared/model/profileFormat';
import { fieldName, shapeAt, valueAt } from '../../src/shared/model/reading';
import { everyKeyOf } from '../unit/support/profileKeys';
import { expect, expectNoOverflow, test } from './fixture';
import {
  button,
  card,
  json,
  openEditor,
  pickAction,
  profileText,
  replaceJson,
  rulesFolder,
  save,
  showTab,
  target,
} from './support/editor';
import { Table } from './support/table';

const SAMPLE = 'tests/samples/profile-format-1.json';

test('tabletop is copied, its four main rules are changed, and a match shows each after a restart', async ({
  launch,
}) => {
  const app = await launch();
  let { page } = app;
  await page.getByRole('navigation').getByRole('link', { name: 'Rules' }).click();
  await card(page, 'Tabletop').getByRole('link', { name: 'Make it yours' }).click();
  await target(page).fill('2,000');
  await page.getByRole('radio', { name: 'First to the target' }).check();
  await page.getByRole('radio', { name: 'One bonus throw' }).check();
  await page.getByRole('switch', { name: "Devil's Head" }).check();
  await expect(page.getByRole('button', { name: /^Was/ })).toHaveText([
    'Was: 10,000',
    'Was: Equal turns',
    'Was: No extra throw',
    'Was: Off',
  ]);
  await save(page);

  page = await app.restart({ script: '23456D,44423D' });
  await app.go('rules');
  await expect(card(page, 'Tabletop')).toContainText('To 10,000, equal turns · no hot dice');
  await card(page, 'Tabletop (copy)').getByRole('link', { name: 'Edit' }).click();
  await expect(page.getByRole('button', { name: /^Was/ })).toHaveCount(4);
  await button(page, 'Play with these rules').click();
  await button(page, 'Start the match').click();

  // A Head makes the straight, the bonus throw adds 1,000, and 2,500 wins before the other seat has had a turn.
  const table = new Table(page);
  await table.throw();
  await table.throw('23456D');
  await expect(table.result).toBeVisible();
  const { id, seats, winners, turns, profile } = await table.view();
  expect({ scores: seats.map(({ score }) => score), winners, turns: turns.length }).toEqual({
    scores: [2500, 0],
    winners: [0],
    turns: 1,
  });

  await openEditor(app, 'tabletop-copy.json');
  await target(page).fill('9000');
  await save(page);
  await app.restart();
  await app.go(`match/${id}`);
  expect((await new Table(app.page).view()).profile).toEqual(profile);
});

test('every key of format 1 has a control that sets it', async ({ launch, dataFolder }) => {
  test.slow();
  const app = await launch();
  const wanted = JSON.parse(app.cli('check', SAMPLE, '--json'));
  const page = await openEditor(app, 'new');
  const used = new Set<string>();
  const control = (key: string) => (used.add(key), page.locator(`[data-key="${key}"]`));
  const fill = (key: string, value: unknown) => control(key).getByRole('textbox').fill(String(value));
  const pick = (key: string, name: unknown) =>
    control(key)
      .getByRole('radio', { name: String(name), exact: true })
      .check();

  for (const key of ['devilsHead.enabled', 'turn.farklePenalty', 'loadedDice'])
    await control(key).getByRole('switch').check();
  await pick('scoring.moreOfAKind', 'Points for each die');
  await fill('scoring.moreOfAKind.extraDie', 150);
  const choices = {
    dice: 5,
    'scoring.moreOfAKind': 'Fixed scores',
    'turn.hotDice': 'One safe bonus throw',
    'turn.keep': 'All that score',
    'turn.farklePenalty.after': 2,
    'end.mode': 'One last turn',
    'end.tie': 'Play it off',
    'devilsHead.dice': 2,
    'devilsHead.joins': 'Only of a kind',
    'devilsHead.minRealDice': 1,
  };
  for (const [key, name] of Object.entries(choices)) await pick(key, name);
  await control('scoring.custom').getByRole('button').click();
  for (const face of [4, 5, 6])
    await control('scoring.custom[0].dice')
      .getByRole('button', { name: `Add ${face}` })
      .click();
  await fill('scoring.custom[0].name', 'Gallows');
  await fill('scoring.custom[0].points', 300);
  await app.expectAccessible();
  await button(page, 'Add it').click();

  const shape = JSON.parse(readFileSync('rules/profile.schema.json', 'utf8'));
  for (const path of everyKeyOf(shape)) {
    const key = fieldName(path);
    if (used.has(key) || ['$schema', 'format'].includes(key) || shapeAt(shape, path).type === 'object') continue;
    const value = valueAt(writtenProfile(wanted), path);
    if (value === undefined) continue;
    await expect(control(key), `the control for ${key}`).toBeVisible();
    await fill(key, value);
  }
  await save(page);
  expect(JSON.parse(app.cli('check', rulesFolder(dataFolder).pathOf('grans-rules.json'), '--json'))).toEqual(wanted);

  await app.expectAccessible();
  for (const zoom of [1, 2]) {
    await app.resize(900, 600, zoom);
    await expectNoOverflow(page);
  }
});

test('the JSON view and the form keep in step, share one history, and keep comments', async ({
  launch,
  dataFolder,
}) => {
  const files = rulesFolder(dataFolder);
  files.write('ours.json', profileText('Ours').replaceAll('\n', '\r\n'));
  const app = await launch();
  const page = await openEditor(app, 'ours.json');
  await showTab(page, 'JSON');
  await replaceJson(page, '{\n  "format": 1, "name": "Ours",\n  "End": { "traget": "5,000" /* a short game */ }\n}');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('"traget"');
  await expect(page.getByRole('alert')).toContainText(
    'Line 3: "traget" is not a known key of end. Did you mean "target"?',
  );
  await expect(button(page, 'Save')).toBeDisabled();
  await app.expectAccessible();

  await button(page, 'Show me').click();
  await page.keyboard.press('Delete');
  await page.keyboard.type('"tar');
  await page.getByRole('option', { name: /"target"/ }).click();
  await expect(json(page)).toContainText('{ "target": "5,000" /*');
  await showTab(page, 'Form');
  await expect(target(page)).toHaveValue('5,000');

  await target(page).fill('3000');
  await page.getByRole('radio', { name: 'One last turn' }).check();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('radio', { name: 'First to the target' })).toBeChecked();
  await showTab(page, 'JSON');
  await json(page).press('ControlOrMeta+z');
  await expect(json(page)).toContainText('"target": "5,000"');
  await button(page, 'Redo').click();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => files.read('ours.json'))
    .toContain('"End": { "target": 3000, /* a short game */ "mode": "one-last-turn" }');
});

test('an unsaved edit outlives leaving and quitting, until it is discarded', async ({ launch }) => {
  const app = await launch();
  let page = await openEditor(app, 'greed');
  await page.getByRole('textbox', { name: 'Name' }).fill('');
  await page.keyboard.type('Our short game');
  await app.go('rules');
  await expect(card(page, 'Greed')).toContainText('Unsaved changes');
  await openEditor(app, 'greed');
  await target(page).fill('1234');

  await app.restart();
  page = await openEditor(app, 'greed');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Our short game');
  await expect(target(page)).toHaveValue('1,234');
  await pickAction(page, 'More actions', 'Discard changes');
  await expect(target(page)).toHaveValue('3,000');
  await app.go('rules');
  await expect(card(page, 'Greed')).not.toContainText('Unsaved changes');
});

test("another program's change shows at once, and a conflict asks which to keep", async ({ launch, dataFolder }) => {
  const files = rulesFolder(dataFolder);
  const setTarget = (points: number) => files.write('ours.json', profileText('Ours', { end: { target: points } }));
  const app = await launch();
  const { page } = app;
  await app.go('rules');
  await expect(card(page, 'Tavern')).toBeVisible();
  setTarget(1000);
  await card(page, 'Ours').getByRole('link', { name: 'Edit' }).click();
  await expect(target(page)).toHaveValue('1,000');
  setTarget(2000);
  await expect(target(page)).toHaveValue('2,000');

  await target(page).fill('2500');
  setTarget(3000);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.type(' \n');
  await expect(target(page)).toHaveValue('2,500');
  await button(page, "Take the file's").click();
  await expect(target(page)).toHaveValue('3,000');
  await button(page, 'Undo').click();
  await expect(target(page)).toHaveValue('2,500');

  await app.quit();
  setTarget(4000);
  await app.start();
  await app.go('rules/ours.json');
  await button(app.page, 'Keep mine').click();
  await save(app.page);
  expect(files.read('ours.json')).toContain('2500');
});

test('the figures, the advice and a tried throw follow each edit', async ({ launch }) => {
  const app = await launch();
  const page = await openEditor(app, 'tavern');
  const figures = page.getByRole('group', { name: 'Figures' });
  const sixDice = figures.getByRole('row', { name: /^6 dice/ });
  await expect(figures).toContainText(/Mean turn\s*564/);
  await page.getByRole('switch', { name: 'Three pairs' }).check();
  await expect(sixDice).toContainText(/2\.3%\s*was 3\.1%/);
  await expect(figures).toContainText('was 564');

  const threePairs = page.getByRole('textbox', { name: 'Points for three pairs' });
  await showTab(page, 'Try a throw');
  await page.getByRole('textbox', { name: 'The throw' }).pressSequentially('223355');
  const keeps = page.getByRole('list', { name: 'Legal keeps' }).getByRole('listitem');
  await expect(keeps).toHaveText([/1,500\s*Three pairs/, /100\s*Single 5 \(50\) \+ Single 5 \(50\)/, /50\s*Single 5/]);
  await threePairs.fill('750');
  await expect(keeps.first()).toContainText('750');
  await app.expectAccessible();

  await showTab(page, 'What it does');
  const minimum = page.getByRole('textbox', { name: 'Smallest bank' });
  await minimum.fill('9000');
  await expect(page.getByRole('list', { name: 'Advice' })).toContainText('Most turns miss the 9,000');
  await page.getByRole('radio', { name: 'No extra throw' }).check();
  await expect(page.getByRole('alert')).toContainText('Set "Smallest bank" to 8,000 or less.');
  await expect(button(page, 'Play with these rules')).toBeDisabled();
  await page.getByRole('alert').getByRole('button', { name: 'Show the rule' }).click();
  await expect(minimum).toBeFocused();
  await page.getByRole('button', { name: /Change back: Smallest bank/ }).click();
  await expect(minimum).toHaveValue('0');

  await target(page).fill('lots');
  await button(page, 'Save').click();
  await expect(target(page)).toBeFocused();
  await expect(page).toHaveURL(/tavern$/);
});

test('a refused number, an undo and a file renamed from outside invent no change', async ({ launch, dataFolder }) => {
  const files = rulesFolder(dataFolder);
  const app = await launch();
  const page = await openEditor(app, 'tavern');
  await target(page).selectText();
  await target(page).pressSequentially('2000000');
  await showTab(page, 'JSON');
  await expect(json(page)).toContainText('"target": 4000');
  await showTab(page, 'Form');

  await target(page).fill('5000');
  await save(page);
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(target(page)).toHaveValue('4,000');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tavern (copy)');
  await save(page);

  renameSync(files.pathOf('tavern-copy.json'), files.pathOf('pub.json'));
  await expect(page).toHaveURL(/pub\.json$/);
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  rmSync(files.pathOf('pub.json'));
  await expect(page.getByText('Its file is gone.')).toBeVisible();
  expect(await page.evaluate(() => window.farkle.profiles.drafts())).toEqual({ ok: true, value: [] });
  await save(page);
  expect(files.read('pub.json')).toContain('Tavern (copy)');
});
