import { expect, expectNoOverflow, test } from './fixture';
import { saveSet, setOf, WEIGHTED } from './support/dice';

test('the advisor follows a match by keyboard, in the main window and in one that stays on top', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await saveSet(page, 'Theirs', setOf());
  await saveSet(page, 'Mine', setOf(WEIGHTED, WEIGHTED));
  await app.go('dice');
  await page.getByRole('link', { name: 'Side-by-side advisor' }).click();
  await expect(page.getByLabel('Your set').locator(':checked')).toHaveText('Mine');
  await page.getByLabel('Their set').selectOption('Theirs');
  await page.getByRole('button', { name: '1,500' }).click();

  // Of two 1s it sets aside the ordinary die, and throws the loaded one again.
  const advice = page.getByRole('status', { name: 'Advice' });
  await page.keyboard.type('131246');
  await expect(advice.getByRole('button').first()).toContainText(/Throw 5 dice\s*Set aside: Ordinary die/);
  await expect(advice.getByText('Estimate')).toBeHidden({ timeout: 120_000 });
  await app.expectSound();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Set aside', { exact: true })).toHaveValue('100');
  await expect(page.getByRole('button', { name: 'Die 3' })).toHaveAttribute('aria-pressed', 'false');

  const opening = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Compact, always on top' }).click();
  const compact = await opening;
  await expect(page.getByText('The advisor is in its compact window')).toBeVisible();
  await expect(compact.getByLabel('The throw')).toBeFocused();
  expect(await app.withWindow(compact, (window) => window.isAlwaysOnTop())).toBe(true);

  await compact.keyboard.type('66663');
  await expect(compact.getByRole('status', { name: 'Advice' }).getByRole('button').first()).toContainText('Bank 1,300');
  await app.expectAccessible(compact);
  await expectNoOverflow(compact);
  await compact.keyboard.press('Enter');
  await expect(compact.getByLabel('Their score')).toBeFocused();
  await compact.keyboard.type('450\n223346');
  await expect(compact.getByText('A Farkle: the turn is lost.')).toBeVisible();

  await page.getByRole('button', { name: 'Bring it back here' }).click();
  await expect(page.getByLabel('Your score')).toHaveValue('1,300');
  await expect(page.getByLabel('Their score')).toHaveValue('450');

  await app.restart();
  await app.go('advisor');
  await expect(app.page.getByLabel('Your score')).toHaveValue('1,300');
  await expect(app.page.getByLabel('Playing to')).toHaveValue('1,500');
  await expect(app.page.getByLabel('Their set').locator(':checked')).toHaveText('Theirs');
});

test('the advisor takes a table and both badges, and follows a rescue and a seventh die by keyboard', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await app.resize(900, 600);
  await app.go('advisor');
  await page.getByRole('button', { name: 'Playing with badges?' }).click();
  await page.getByLabel('Table', { exact: true }).selectOption('Peasant');
  await expect(page.getByLabel('Playing to')).toHaveValue('2,000');
  await expect(page.getByLabel('Your badge').getByRole('option', { name: /^Gold/ })).toHaveCount(0);
  await page.getByLabel('Your badge').selectOption('tin-fortune');
  await page.getByLabel('Their badge').selectOption('tin-headstart');
  await expect(page.getByText('Assumed: the 250 points.')).toBeVisible();
  await expect(page.getByLabel('Their score')).toHaveValue('250');

  const picked = page.getByRole('status', { name: 'Advice' }).locator('[aria-current]');
  await page.keyboard.type('111234');
  await expect(picked).toBeVisible();
  await page.keyboard.press('u');
  await expect(picked).toContainText(/Use the badge:\s*Throw the [234] again/);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Your uses')).toHaveValue('0');
  await page.keyboard.type('5');
  await expect(picked).toContainText('Bank 1,050');
  await app.expectAccessible();
  await expectNoOverflow(page);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Your score')).toHaveValue('1,050');

  await page.getByLabel('Your badge').selectOption('tin-might');
  await expect(page.getByLabel('Your uses')).toHaveValue('1');
  await page.getByLabel('The throw').focus();
  await page.keyboard.type('1123461\n');
  await expect(page.getByText('You have won the match.')).toBeVisible();
});
