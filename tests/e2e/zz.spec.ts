import { expect, test, setTheme } from './fixture';
import { button, openEditor } from './support/editor';
test.describe.configure({ timeout: 900_000 });
test('shots', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.resize(900, 600);
  await setTheme(page, 'dark');
  const shot = async (n: string) => {
    await page.waitForTimeout(300);
    await app.screenshot('z-' + n);
  };
  const to = (r: string) => page.locator(`[data-rule="${r}"]`).evaluate((e) => e.scrollIntoView());
  const lines = async (id: string) => {
    const t = Date.now();
    await openEditor(app, id);
    await page.waitForTimeout(700);
    await expect(page.getByText('Working out what it changes')).toHaveCount(0, { timeout: 100000 });
    console.log(
      id,
      Date.now() - t,
      await page
        .locator('[data-effect]')
        .evaluateAll((l) => l.map((e) => e.closest('[data-rule]')!.getAttribute('data-rule') + ': ' + e.textContent)),
    );
    await expect(page.locator('[data-consequences]')).toHaveAttribute('aria-busy', 'false', { timeout: 100000 });
    console.log((await page.locator('[data-consequences]').innerText()).replace(/\s+/g, ' ').slice(0, 260));
  };
  await app.go('dice/badges');
  await expect(button(page, 'Make a badge')).toBeVisible();
  await shot('1');
  await page.getByRole('button', { name: /Correct .*Emperor/ }).click();
  await page.getByRole('switch', { name: 'It reaches' }).uncheck();
  await shot('2');
  await page.keyboard.press('Escape');
  await app.go('new/tavern-badges');
  await page.getByRole('button', { name: 'Knight' }).click();
  await button(page, 'Real dice')
    .or(page.getByRole('radio', { name: 'Real dice' }))
    .click();
  await button(page, 'Add a team').click();
  await shot('3');
  await app.go('new/doghouse');
  await page.getByLabel('Target').fill('10025');
  await page.waitForTimeout(1500);
  await shot('4');
  for (const id of ['high-stakes', 'macke', 'toxic-twos', 'dice-10000', 'dix-mille', 'doghouse', 'flash', 'ten-dice'])
    await lines(id);
  await lines('ten-turns');
  await shot('5');
  await lines('tysyacha');
  await to('totals.barrel');
  await shot('6');
  await page.getByRole('radio', { name: 'Fixed rounds' }).check();
  await page.waitForTimeout(1000);
  await shot('7');
  await openEditor(app, 'flash');
  await to('faces');
  await page.getByRole('tab', { name: 'Try a throw' }).click();
  await page.getByRole('textbox', { name: 'The throw' }).pressSequentially('66666');
  await shot('8');
  await app.go('rule-sheet/flash');
  await page.waitForTimeout(800);
  await page.getByText('What scores').evaluate((e) => e.scrollIntoView());
  await shot('9');
});
