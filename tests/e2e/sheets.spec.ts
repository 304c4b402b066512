import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, expectNoOverflow, test } from './fixture';
import { ScorePad, startScoring } from './support/scorePad';

const EVENING =
  'Christmas\r\nRunde;Zoë;Ben\r\n1;2.500;x\r\n2;2.500;75\r\n3;2.500;1 000\r\n4;2.500;-\r\nSumme;10.000;1.075\r\n';

test('an old sheet comes in from a file, once, after a preview', async ({ launch, folder }) => {
  const app = await launch();
  const pad = new ScorePad(app.page);
  const path = join(folder, 'old.csv');
  writeFileSync(path, EVENING, 'latin1');
  await app.stubOpenDialog(path);

  for (const told of ['The match is in the history.', 'The history has this sheet already.']) {
    await app.go('import-sheet');
    await pad.button('Open a file').click();
    await expect(app.page.getByText('Zoë wins with 10,000')).toBeVisible();
    await expect(app.page.getByText('Row 4, Ben: No turn can score 75')).toBeVisible();
    await app.page.getByLabel('Played on').fill('2019-12-25');
    await pad.button('Add to the history').click();
    await expect(app.page.getByText(told)).toBeVisible();
    await pad.expectScores({ Zoë: '10,000', Ben: '1,075' });
  }
  expect(app.cli('sheet', '--rules', 'tabletop', path, '--save')).toContain('has this sheet already');
  expect(app.cli('history', 'list').trim()).toMatch(/^\S+ +2019-12-25 .*real dice: Zoë 10,000 \(won\), Ben 1,075$/);
});

test('a sheet can be pasted or dropped, and a bad one is explained', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  const pad = new ScorePad(page);
  await app.go('import-sheet');
  await page.getByLabel('Or paste cells').fill('Ann\tBen\n500\t300\n450\t600');
  await page.getByText('The running total').click();
  await expect(page.getByRole('alert')).toContainText('Row 3, Ann: the total 450 does not add up');
  await expect(pad.button('Add to the history')).toBeDisabled();
  await page.getByText("The turn's points").click();
  await expect(page.getByText('Unfinished: Ann throws next')).toBeVisible();
  await app.expectAccessible();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'old.csv'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${EVENING}`, 'utf16le')],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Zoë wins with 10,000')).toBeVisible();
  await expect(pad.dialog).toBeHidden();
  await app.resize(900, 600, 2);
  await expectNoOverflow(page);

  const large = join(folder, 'large.csv');
  writeFileSync(large, 'F'.repeat(2 ** 20 + 1));
  await app.stubOpenDialog(large);
  await pad.button('Open a file').click();
  await expect(page.getByRole('alert')).toHaveText('large.csv is too large: the limit is 1 MiB.');
  expect(() => app.cli('sheet', '--rules', 'tabletop', large)).toThrow(expect.objectContaining({ status: 2 }));
});

test('the sheet is saved as a PDF, and as CSV that the command line reads', async ({ launch, folder }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben']);
  await pad.turns(450, 'F', 1500);
  await pad.expectScores({ Ann: '1,950' });
  await app.page.getByRole('link', { name: 'Print or save the sheet' }).click();
  const [pdf, csv] = [join(folder, 'sheet.pdf'), join(folder, 'sheet.csv')];

  await app.stubSaveDialog(pdf);
  await pad.button('Save as PDF').click();
  await expect(app.page.getByText('The PDF is saved.')).toBeVisible();
  expect(readFileSync(pdf, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  await app.stubSaveDialog(csv);
  await pad.button('Save as CSV').click();
  await expect(app.page.getByText('The score sheet is saved.')).toBeVisible();
  expect(JSON.parse(app.cli('sheet', '--rules', 'tabletop', csv, '--json'))).toEqual({
    finished: false,
    next: 'Ben',
    players: [
      { name: 'Ann', score: 1950, won: false },
      { name: 'Ben', score: 0, won: false },
    ],
  });
  await app.expectAccessible();
  await app.resize(900, 600, 2);
  await expectNoOverflow(app.page);
});

test('a workbook offers its games, a column can be put right, and the date changed later', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const pad = new ScorePad(page);
  await app.stubOpenDialog(resolve('tests/unit/formats/sheet/evenings.xlsx'));
  await app.go('import-sheet');
  await pad.button('Open a file').click();
  await page.getByLabel('This sheet has 2 games').selectOption({ label: '1. Jiří and Ben, from C6 of "Friday"' });
  await expect(page.getByText('2 players · 6 turns')).toBeVisible();
  await expect(page.getByLabel('Played on')).toHaveValue('2024-03-05');
  await app.expectAccessible();
  await page.getByLabel('Row 8', { exact: true }).selectOption('ignored');
  await expect(page.getByText('2 players · 4 turns')).toBeVisible();
  await page.getByLabel('Played to').fill('1500');
  await expect(page.getByText('Jiří wins with 1,500')).toBeVisible();
  await pad.button('Add to the history').click();
  await expect(page.getByText('The match is in the history.')).toBeVisible();

  await app.go('history');
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('menuitem', { name: 'Change the date' }).click();
  await page.getByLabel('Played on').fill('2020-02-29');
  await pad.button('Save the date').click();
  await expect(pad.dialog).toBeHidden();
  expect(app.cli('history', 'list')).toMatch(/2020-02-29 12:00 .*Jiří 1,500 \(won\), Ben 300/);
});

test('a match that the app threw is saved as a sheet, which is known when it comes back', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { page } = app;
  app.cli('simulate', '--rules', 'tavern', '--players', 'steady,novice', '--matches', '1', '--seed', '1', '--save');
  await app.go('history');
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('menuitem', { name: 'Print or save the sheet' }).click();
  await app.stubSaveDialog(join(folder, 'thrown.csv'));
  await page.getByRole('button', { name: 'Save as CSV' }).click();
  await expect(page.getByText('The score sheet is saved.')).toBeVisible();
  expect(app.cli('sheet', '--rules', 'tavern', join(folder, 'thrown.csv'), '--save')).toContain(
    'has this sheet already',
  );
});
