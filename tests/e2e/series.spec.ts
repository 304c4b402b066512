import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';
import { ScorePad } from './support/scorePad';

test('a best of three outlasts a restart, shows on the scoreboard, is found in the history and prints', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  await app.go('new/tavern?kind=real');
  await app.page.getByLabel('Matches').selectOption({ label: 'Best of 3' });
  await app.page.getByRole('button', { name: 'Start the match' }).click();
  let pad = new ScorePad(app.page);
  await expect(pad.needs).toBeVisible();
  await pad.turns(4000);
  await expect(app.page.getByRole('region', { name: 'The series' })).toContainText(/leads?, 1–0/);

  const page = await app.restart();
  pad = new ScorePad(page);
  await pad.button('Next match').click();
  await page.getByRole('link', { name: 'Scoreboard' }).click();
  await expect(page.getByRole('list', { name: 'Scores' })).toBeVisible();
  await pad.turns('F', 4000);
  await expect(page.getByRole('heading', { level: 2 })).toContainText(/wins? the series, 2–0/);

  await app.go('history');
  await page.getByRole('link', { name: 'Best of 3 · match 1' }).click();
  await expect(page.getByRole('table').getByRole('row').nth(1)).toContainText(/4,000\s+4,000\s*2/);
  const path = join(folder, 'series.pdf');
  await app.stubSaveDialog(path);
  await pad.button('Save as PDF').click();
  await expect(page.getByText('The PDF is saved.')).toBeVisible();
  expect(readFileSync(path, 'latin1')).toMatch(/\/Count 1\b/);
});
