import { expect, expectNoOverflow, test } from './fixture';
import { ScorePad, startScoring } from './support/scorePad';
import { startMatch } from './support/table';

test('a four-player evening by keyboard, with an undo, a correction, a restart and a play-off', async ({ launch }) => {
  const app = await launch();
  let pad = await startScoring(app, ['Ann', 'Ben', 'Cat', 'Dan']);

  // Ann's first turn was really 1,000, and Dan's is mistyped.
  await pad.turns(100, 2500, 'F', 3000);
  await pad.expectScores({ Ann: '100', Ben: '2,500', Cat: '0', Dan: '3,000' });
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(pad.heading).toHaveText("Dan's turn");
  await pad.turns(300, 3000, 2500);

  // Cat enters all her dice, and Dan only those he keeps.
  await app.page.keyboard.type('a115234 222\n');
  await app.page.keyboard.type('k444 1\nt');
  await pad.expectScores({ Ann: '3,100', Ben: '5,000', Cat: '450', Dan: '800' });
  await pad.turns(3000, 2500, 600, 50);
  await pad.expectScores({ Dan: '850' });
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(pad.heading).toHaveText("Dan's turn");
  await app.page.keyboard.press('k');
  await expect
    .poll(() => app.page.evaluate(() => window.farkle.settings.read()))
    .toMatchObject({ value: { entryWay: 'kept' } });

  await app.kill();
  pad = new ScorePad(await app.restart());
  const { keyboard } = app.page;
  await expect(app.page.getByRole('radio', { name: 'Kept dice' })).toBeChecked();
  await keyboard.press('t');
  await pad.expectScores({ Ann: '6,100', Ben: '7,500', Cat: '1,050', Dan: '800' });
  await keyboard.press('ControlOrMeta+y');
  await pad.expectScores({ Dan: '850' });

  await keyboard.press('c');
  await expect(pad.dialog.getByLabel('Points')).toBeFocused();
  for (const key of ['Shift+Tab', 'Home', 'Shift+Tab', 'Home', 'Tab', 'Tab']) await keyboard.press(key);
  await expect(pad.dialog.getByLabel('Points')).toHaveValue('100');
  await keyboard.type('1000\n');
  await pad.expectScores({ Ann: '7,000' });
  await expect(app.page.getByText('1 correction')).toBeVisible();

  await pad.turns(3000);
  await expect(app.page.getByText('Last round', { exact: true })).toBeVisible();
  await expect(pad.needs).toHaveText('Ben needs 2,550 to take the lead');
  await pad.turns(2500, 'F', 'F');
  await expect(app.page.getByRole('region', { name: 'Keypad' }).getByText('Play-off')).toBeVisible();
  await pad.turns(1100);
  await expect(pad.needs).toHaveText('Ben needs 1,150 to win');
  await pad.turns(1500);
  await expect(pad.heading).toHaveText('Ben wins');
  await app.expectAccessible();

  const players = [11100, 11500, 1050, 850].map((score) => ({ score }));
  expect(JSON.parse(app.cli('history', 'list', '--json'))).toMatchObject([{ finished: true, kind: 'real', players }]);
});

test('a correction that changes the ending says so first, and can be undone', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben']);
  await pad.turns(2500, 50, 2500, 50, 2500, 50, 2500, 50);
  await expect(pad.heading).toHaveText('Ann wins');

  await pad.button(/^Correct Ann's turn in round 1/).click();
  await pad.dialog.getByLabel('Points').fill('250');
  await pad.button('Correct it').click();
  await expect(pad.dialog).toContainText('Ann had won. The match would reopen');
  await app.expectAccessible();
  expect(JSON.parse(app.cli('history', 'list', '--json'))).toMatchObject([{ finished: true }]);
  await pad.button('Correct it anyway').click();
  await expect(pad.heading).toHaveText("Ann's turn");
  expect(JSON.parse(app.cli('history', 'list', '--json'))).toMatchObject([{ finished: false }]);

  await pad.button('Undo the correction').click();
  await expect(pad.heading).toHaveText('Ann wins');
});

test('by touch: combinations, a minimum, impossible points, and players who come and go', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben'], 'zilch');
  await pad.button('Single 5, 50').click();
  await pad.button('Bank 50 250 too few').click({ force: true });
  await expect(app.page.getByRole('alert')).toHaveText('50 is under the 300 needed to bank.');
  for (const key of ['Three 4s, 400', 'Single 1, 100', '2', '00', 'Bank 700', 'Farkle']) await pad.button(key).click();
  await pad.expectScores({ Ann: '700', Ben: '0' });

  await pad.turns(325);
  await expect(pad.dialog).toContainText('No turn can score 325');
  await pad.button('Enter it again').click();
  await pad.turns(375);
  await pad.button('Bank it anyway').click();
  await pad.expectScores({ Ann: '1,075' });

  await pad.button('Join or leave').click();
  await pad.dialog.getByLabel('New player').fill('ann');
  await pad.button('Join the table').click();
  await expect(pad.dialog.getByRole('alert')).toContainText('Ann is on the sheet already');
  await app.expectAccessible();
  await pad.dialog.getByLabel('New player').fill('Cat');
  await pad.dialog.getByLabel('Starts with').fill('500');
  await pad.button('Join the table').click();
  await pad.button('Sit out').click();
  await expect(pad.heading).toHaveText("Cat's turn");
  await app.page.keyboard.press('p');
  await pad.button('Ann leaves').click();
  await expect(pad.dialog).toBeHidden();
  await pad.turns(300);
  await expect(pad.heading).toHaveText("Ben's turn");
  await pad.expectScores({ Ann: '1,075', Ben: '0', Cat: '800' });
});

test('throws get a hint and a review, totals are left out, and the history marks real dice', async ({ launch }) => {
  const app = await launch();
  const pad = await startScoring(app, ['Ann', 'Ben'], 'devils-tavern');
  await app.page.keyboard.type('ad11234');
  await expect(app.page.getByTestId('keep')).toContainText('Three 1s');
  await app.page.keyboard.press('h');
  await expect(app.page.getByRole('list', { name: 'The choices, best first' })).toBeVisible();
  await app.expectAccessible();

  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(pad.button('Add 1')).toBeVisible();
  await app.page.keyboard.type('d11234\nt');
  await pad.turns(4000);
  await expect(pad.heading).toHaveText('Ben wins');
  await app.page.getByRole('link', { name: 'Review' }).click();
  await expect(app.page.getByText('1 turn was entered by total, and left out')).toBeVisible();

  await app.go('history');
  await expect(app.page.getByRole('listitem').filter({ hasText: 'Ben' }).getByText('Real dice')).toBeVisible();
  await app.go('stats');
  await expect(app.page.getByText('1 of them with real dice')).toBeVisible();
  await app.page.getByRole('tab', { name: 'Are the dice fair?' }).click();
  await expect(app.page.getByText('1 throw of real dice')).toBeVisible();
  await expect(app.page.getByText('1 turn entered by total is left out')).toBeVisible();
});

test('the keypad holds with twelve players and long names', async ({ launch }) => {
  const app = await launch();
  const names = Array.from({ length: 12 }, (_, seat) => `Bartholomew Featherstonehaugh no. ${seat + 1}`);
  const pad = await startScoring(app, names, 'devils-tavern');
  await pad.turns(450, 'F');
  await expect(pad.heading).toContainText("…3's turn");
  for (const way of 'tk') {
    await app.page.keyboard.type(`${way}15`);
    await app.expectAccessible();
    await app.resize(900, 600);
    await expectNoOverflow(app.page);
    await expect(pad.button('Farkle')).toBeInViewport({ ratio: 1 });
    await app.resize(900, 600, 2);
    await expectNoOverflow(app.page);
  }
});

test('virtual throws cannot be undone or corrected', async ({ launch }) => {
  const app = await launch({ script: '223346' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await table.throw();
  const { id, step } = await table.view();
  const answers = await app.page.evaluate(
    (at) =>
      Promise.all([
        window.farkle.scorer.undo(at),
        window.farkle.scorer.correct({ ...at, turn: 0, to: { type: 'total', points: 500 }, confirmed: true }),
        window.farkle.scorer.enter({ ...at, entry: { type: 'throw', faces: [1, 1, 1, 1, 1, 1] } }),
      ]),
    { id, step },
  );
  expect(answers).toMatchObject(Array(3).fill({ ok: false, error: { code: 'virtual-dice' } }));
});

test('the new-match screen leads to the keypad', async ({ launch }) => {
  const app = await launch();
  await app.go('new/tabletop?kind=real');
  const pad = new ScorePad(app.page);
  await pad.button('Start the match').click();
  await expect(app.page.getByRole('region', { name: 'Keypad' })).toBeVisible();
  await pad.turns(450);
  await expect(app.page.getByTestId('last')).toContainText('banked 450');
});

test('house rules by keyboard: a piggyback, a badge on a Farkle and an adjustment', async ({ launch }) => {
  const app = await launch();
  const badge = { name: 'Fortune', tier: 'tin', effect: 'rethrow', uses: 1, dice: 2 } as const;
  const seats = [
    { name: 'Reds', members: ['Ann', 'Abe'] },
    { name: 'Ben', badge },
  ];
  const pad = await startScoring(app, seats, 'tavern', { format: 2, badges: true, turn: { piggyback: {} } });
  const { keyboard } = app.page;

  // The next turn's points are no answer to the question, and are not taken for one.
  await pad.turns(750, 300);
  await expect(app.page.getByRole('alert')).toHaveText('300 is not one of the answers.');
  await app.resize(900, 600);
  await expectNoOverflow(app.page);
  await keyboard.type('2\ny');
  await expect(app.page.getByText('Took over 750')).toBeVisible();
  await keyboard.type('\na23');
  await expect(pad.button('Accept the Farkle')).toBeVisible();
  await keyboard.type('u1 1\n');
  await pad.expectScores({ Reds: '750', Ben: '850' });
  await expect(pad.heading).toHaveText('Abe throws for Reds');

  await keyboard.press('j');
  await pad.dialog.getByLabel('Points').fill('200');
  await pad.dialog.getByLabel('Reason').fill('Caught a die');
  await pad.button('Adjust it').dblclick();
  await pad.expectScores({ Ben: '1,050' });
  await app.go(`score-sheet/${pad.id}`);
  await expect(app.page.getByRole('table', { name: 'Score sheet' })).toContainText('Ben +200: Caught a die');
});
