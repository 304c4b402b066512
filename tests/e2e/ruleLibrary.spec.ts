import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectNoOverflow, test } from './fixture';
import {
  button,
  card,
  json,
  openEditor,
  pickAction,
  profileText,
  rulesFolder,
  save,
  showTab,
  target,
} from './support/editor';

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a broken file is listed with its error, and is repaired', async ({ launch, dataFolder }) => {
  const files = rulesFolder(dataFolder);
  files.write('gran.json', Buffer.from('\ufeff{\r\n"format": 1,\r\n"name": "Gran",\r\n"dice": 11\r\n}', 'utf16le'));
  const app = await launch();
  const { page } = app;
  await app.go('rules');
  await expect(card(page, 'gran.json')).toContainText(
    'gran.json, line 4: dice must be a whole number from 3 to 10, not 11.',
  );
  await app.expectAccessible();
  await card(page, 'gran.json').getByRole('link', { name: 'Repair' }).click();
  await button(page, 'Show me').click();
  await page.keyboard.type('5');
  await expect(json(page)).toContainText('"dice": 5');
  await save(page);
  await app.go('rules');
  await expect(card(page, 'Gran')).toContainText('five dice');
});

test('rules are duplicated, renamed, deleted and brought back, by keyboard too', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.go('rules');
  await button(page, 'More for Zilch').press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Duplicate' })).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  await button(page, 'More for Zilch (copy)').press('Enter');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('textbox').fill('Ours');
  await page.keyboard.press('Enter');
  await pickAction(page, 'More for Ours', 'Delete');
  await expect(card(page, 'Ours')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(card(page, 'Ours')).toContainText('Based on Zilch.');
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
});

test('rules go out as a file or as text, and come back by dialog, paste or drop', async ({
  launch,
  folder,
  dataFolder,
}) => {
  const files = rulesFolder(dataFolder);
  const text = `// From the lake\n${profileText('Ours', { dice: 5 })}`;
  files.write('ours.json', text);
  const app = await launch();
  const { page } = app;
  const exported = join(folder, 'shared.json');
  await app.go('rules');
  await app.stubSaveDialog(exported);
  await pickAction(page, 'More for Ours', 'Export');
  await expect(page.getByText('Exported Ours.')).toBeVisible();
  expect(readFileSync(exported, 'utf8')).toBe(text);

  writeFileSync(join(folder, 'huge.json'), text.padEnd(300_000));
  await app.stubOpenDialog(exported, join(folder, 'huge.json'));
  await button(page, 'Import…').click();
  await expect(page.getByRole('dialog')).toContainText('shared.json · First to 10,000 · five dice');
  await app.expectAccessible();
  await button(page, 'Add to my rules').click();
  await expect(page.getByRole('dialog')).toContainText('huge.json is too large: the limit is 256 KiB.');
  await button(page, 'Cancel').click();
  await expect(card(page, 'Ours')).toHaveCount(2);
  expect(files.read('ours-2.json')).toBe(text);

  await pickAction(page, 'More for Greed', 'Copy as text');
  await expect(page.getByText('Copied Greed as text.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+v');
  await button(page, 'Add to my rules').click();
  await expect(card(page, 'Greed')).toHaveCount(2);

  await app.inMain(
    ({ clipboard }, fenced) => clipboard.writeText(fenced),
    ['```json', profileText('From a chat'), '```'].join('\n'),
  );
  await button(page, 'Paste rules as text').click();
  await button(page, 'Add to my rules').click();
  await expect(card(page, 'From a chat')).toBeVisible();

  await app.go('settings');
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await drop(page, 'dropped.json', profileText('Dropped', { end: { traget: 5 } }));
  await expect(page.getByRole('dialog')).toContainText('dropped.json, line 5');
  await button(page, 'Repair a copy').click();
  await expect(json(page)).toContainText('traget');
});

test('two profiles are compared rule by rule', async ({ launch }) => {
  const app = await launch();
  const page = await openEditor(app, 'tabletop');
  await target(page).fill('5000');
  await pickAction(page, 'More actions', 'Compare');
  await expect(page.getByRole('row')).toHaveText([
    /Tabletop \(copy\) \(not saved\)\s*Tabletop$/,
    'The end',
    /Target score\s*5,000\s*10,000/,
  ]);
  await page.getByLabel('These rules').selectOption('tabletop-bonus');
  await expect(page.getByRole('row').last()).toHaveText(/One bonus throw\s*No extra throw/);
  await page.getByRole('switch', { name: 'Only the differences' }).uncheck();
  await expect(page.getByRole('row', { name: /Two triples/ })).toHaveText(/2,500\s*2,500/);
  await expect(page.getByRole('img', { name: 'Differs' })).toHaveCount(1);
  await app.expectAccessible();
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
});

test('the rule sheet has every combination that is on, none that is off, and is always one page', async ({
  launch,
  folder,
  dataFolder,
}) => {
  const custom = Array.from({ length: 50 }, (_, index) => ({
    name: `Number ${index} `.padEnd(80, 'wordy '),
    dice: [1, 2, 3, 4, 5, 6],
    points: 1e6,
  }));
  rulesFolder(dataFolder).write(
    'most.json',
    profileText('W'.repeat(80), { description: 'Long. '.repeat(333), scoring: { custom } }),
  );
  const app = await launch();
  const { page } = app;
  const rows = page.getByRole('article').getByRole('listitem');
  const singlesAndTriples = ['Single 1', 'Single 5', ...[1, 2, 3, 4, 5, 6].map((pip) => `Three ${pip}s`)];
  const ofAKind = ['Four of a kind', 'Five of a kind', 'Six of a kind'];
  const sheets = {
    textbook: singlesAndTriples,
    zilch: [...singlesAndTriples, ...ofAKind, 'Straight 1–6', 'Three pairs', 'Four and a pair', 'Nothing'],
    'most.json': [...singlesAndTriples, ...ofAKind, ...custom.map(({ name }) => name.trim())],
  };
  for (const [id, names] of Object.entries(sheets)) {
    await app.go(`rule-sheet/${id}`);
    await expect(rows.locator('.grow')).toHaveText(names);
    const pdf = join(folder, `${id}.pdf`);
    await app.stubSaveDialog(pdf);
    await button(page, 'Save as PDF').click();
    await expect(() => expect(readFileSync(pdf, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)).toPass();
    expect(await page.getByRole('article').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
  }
  await app.expectAccessible();
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);
});

test('markup in a name or a description shows as text everywhere', async ({ launch, dataFolder }) => {
  const [name, description, combination] = [
    '<marquee>Name</marquee>',
    '<marquee>About &amp;</marquee>',
    '<marquee>Pair</marquee>',
  ];
  const text = profileText(name, {
    description,
    scoring: { custom: [{ name: combination, dice: [1, 1], points: 150 }] },
  });
  rulesFolder(dataFolder).write('marked.json', text);
  const app = await launch();
  const { page } = app;
  async function expectAsText(...texts: string[]) {
    for (const each of texts) await expect(page.locator('body')).toContainText(each);
    await expect(page.locator('marquee')).toHaveCount(0);
  }
  const screens = {
    rules: [name, description],
    'rule-sheet/marked.json': [name, description, combination],
    'compare/marked.json': [name, combination],
    'new/marked.json': [name],
    'rules/marked.json': [name, `${combination} never counts`],
  };
  for (const [route, texts] of Object.entries(screens)) {
    const before = await page.getByRole('main').elementHandle();
    await app.go(route);
    await before?.waitForElementState('hidden');
    await expectAsText(...texts);
  }
  await showTab(page, 'JSON');
  await expectAsText(description);
  await drop(page, '<marquee>.json', text);
  await expectAsText('<marquee>.json');
});
