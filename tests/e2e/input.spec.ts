import { expect, test } from './fixture';
import { clickTwice, ENTER, keyboardOf, SPACE } from './support/input';
import { startScoring } from './support/scorePad';
import { startMatch, STEADY } from './support/table';

test('the keypad takes one turn for a double click, and keys from any layout', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben', 'Cat']);
  const turnOf = (name: string) => () => expect(pad.heading).toHaveText(`${name}'s turn`);
  await clickTwice(pad.button('Farkle'), turnOf('Ben'));
  await clickTwice(pad.button('Sit out'), turnOf('Cat'));
  await pad.button('Single 1, 100').dblclick();
  await pad.button('Bank 200').click();
  await pad.expectScores({ Cat: '200' });

  await app.page.keyboard.type('a115234');
  await clickTwice(pad.button(/^Bank/), turnOf('Ben'));

  const press = await keyboardOf(app.page);
  await press({ key: 'е', code: 'KeyT' });
  for (const [key, code] of Object.entries({ '+': 'Digit1', ř: 'Digit5', é: 'Digit0' })) await press({ key, code });
  await press(ENTER);
  await pad.expectScores({ Ann: '250', Ben: '150', Cat: '200' });
});

test('a die is saved once, and a question is not answered by typing on', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const pad = await startScoring(app, ['Ann', 'Ben']);
  await pad.turns(325);
  await expect(pad.dialog).toBeFocused();
  await page.keyboard.type('400\n ');
  await pad.button('Bank it anyway').click();
  await pad.expectScores({ Ann: '325', Ben: '0' });

  await app.go('dice');
  await pad.button('Make a die').click();
  await page.getByLabel('Name').fill('Clicked');
  await pad.button('Save the die').dblclick();
  await pad.button('Make a die').click();
  await page.getByLabel('Name').fill('Entered');
  const press = await keyboardOf(page);
  await Promise.all([press(ENTER), press(ENTER)]);
  for (const name of ['Entered', 'Clicked']) await expect(page.getByRole('heading', { name })).toHaveCount(1);
});

test('hurrying the computer stops at your own turn, and a hint is played by keyboard', async ({ launch }) => {
  const app = await launch({ script: '223346,115346,11466' });
  const { page } = app;
  const table = await startMatch(app, { seats: [STEADY, 'Ann'], speed: 'slow' });
  const press = await keyboardOf(page);
  await press(SPACE);
  await expect(table.heading).toHaveText('Your turn');
  for (let tap = 0; tap < 4; tap++) await press(SPACE, 300);
  expect((await table.view()).turn).toMatchObject({ seat: 1, throws: 0 });
  await table.moved(() => press(SPACE, 1000));

  for (let tap = 0; tap < 2; tap++) await press({ key: 'р', code: 'KeyH' });
  await expect(table.selection).toContainText('+100');

  await page.getByRole('list', { name: 'The choices, best first' }).getByRole('button').nth(1).focus();
  await press(SPACE);
  await expect(table.selection).not.toContainText('+100');
  await table.moved(() => press(SPACE, 1000));
  expect((await table.view()).turn?.throws).toBe(2);

  const tutor = page.getByRole('switch', { name: 'Tutor' });
  await press({ key: 'b', code: 'KeyB' });
  await tutor.focus();
  await press(SPACE);
  await expect(tutor).toBeChecked();
  await press(SPACE, 1000);
  await expect(page.getByRole('dialog').or(page.locator('[data-place=tray]').nth(3))).toBeVisible();
  await expect(tutor).toBeChecked();
});
