import type { Locator, Page } from '@playwright/test';
import { expect, expectNoOverflow, settle, test, type App } from './fixture';
import { startMatch, STEADY, Table } from './support/table';

const TWELVE = Array.from({ length: 12 }, (_, seat) => `Wolfeschlegelsteinhausen-Bergerdorff ${seat + 1}`);

async function centreOf(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Holds every timer of the page, so that a throw stays in the air however slow the machine is. */
async function stopTime(page: Page): Promise<void> {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Makes the host's pauses at the slow speed endless, so that the computer moves only when it is hurried. */
async function holdComputer(app: App): Promise<void> {
  await app.inMain(() => {
    const usual = setTimeout;
    const held = (act: () => void, ms = 0) => usual(act, ms >= 1500 ? 3_600_000 : ms);
    Object.assign(globalThis, { setTimeout: held });
  });
}

test('clicks on dice that are still in the air are not lost', async ({ launch }) => {
  const app = await launch({ script: '125341,555' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await stopTime(app.page);
  await table.throwButton.click();
  await expect(table.room).toHaveAttribute('data-rolling', 'true');
  for (const die of [0, 2, 5]) await app.page.mouse.click(...(await centreOf(table.die(die))));
  await app.page.mouse.click(...(await centreOf(table.throwButton)));
  await expect.poll(() => table.faces('tray')).toBe('151');
  await expect(table.room).toHaveAttribute('data-rolling', 'true');
  expect(await table.faces()).toBe('555');
});

test('keys that come faster than the answers are all played, in order', async ({ launch }) => {
  const app = await launch({ script: '123346,52346,1146' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await app.page.evaluate(() => {
    for (const key of [' ', '1', ' ', '2', ' ', 'b', 'Enter']) {
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    }
  });
  await expect(table.score('Ann')).toHaveText('350');
});

test('a double click throws once, also when a Farkle hands the dice on', async ({ launch }) => {
  const app = await launch({ script: '123346,23346,223346,111111' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await table.moved(() => table.throwButton.dblclick());
  expect(await table.faces()).toBe('123346');

  await table.pick('1');
  await table.moved(() => table.throwButton.dblclick({ delay: 60 }));
  await expect(table.heading).toHaveText("Ben's turn");
  expect((await table.view()).turn?.throws).toBe(0);

  await table.moved(() =>
    app.page.evaluate(() => {
      const taps = [0, 1].map(() => new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      for (const tap of taps) document.activeElement!.dispatchEvent(tap);
    }),
  );
  await expect(table.heading).toHaveText("Ann's turn");
  expect((await table.view()).turn?.throws).toBe(0);
});

test('a double click on Play starts one match', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('button', { name: 'Play now' }).dblclick();
  await expect(new Table(app.page).heading).toHaveText('Your turn');
  await app.go('');
  await expect(app.page.getByRole('link', { name: /Resume/ })).toHaveCount(1);
});

test('dice are picked by touch', async ({ launch }) => {
  const app = await launch({ script: '123346' });
  const table = await startMatch(app);
  await table.throw();
  const [x, y] = await centreOf(table.die(0));
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(table.bankButton).toHaveText('Bank 100');
});

test("each of the computer's throws, keeps and banks is shown in turn", async ({ launch }) => {
  const app = await launch({ script: '123346,44426' });
  await app.page.getByRole('main').waitFor();
  await holdComputer(app);
  const table = await startMatch(app, { seats: [STEADY, 'Ann'], speed: 'slow' });
  const said = app.page.getByTestId('announcement');
  await expect(said).toHaveText("Steady's turn");
  for (const next of ['Steady threw 1, 2, 3, 3, 4, 6', 'Steady kept 1 for 100', 'Steady threw 4, 4, 4, 2, 6']) {
    await table.throwButton.click();
    await expect(said).toHaveText(next);
  }
  await table.throwButton.click();
  await expect(said).toHaveText('Steady kept 4, 4, 4 for 400. Steady banked 500. That makes 500 points. Your turn');
});

test('hot dice have their moment, and then nothing moves', async ({ launch }) => {
  const app = await launch({ script: '123456,123346' });
  const table = await startMatch(app);
  await table.throw();
  await table.pick('123456');
  await stopTime(app.page);
  await table.throwButton.click();
  await expect(table.moment).toHaveText('Hot dice!');
  await app.page.clock.resume();
  await expect(table.moment).toBeHidden();
  await settle(app.page);
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('with reduced motion a throw lands at once', async ({ launch }) => {
  const app = await launch({ script: '223346' });
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  await stopTime(app.page);
  await table.throwButton.click();
  await expect(table.moment).toHaveText('Farkle!');
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('twelve long names fit the smallest window, and at 200% zoom', async ({ launch }) => {
  const app = await launch({ script: '115346' });
  const table = await startMatch(app, { rules: 'online', seats: TWELVE });
  await app.resize(900, 600);
  await table.throw();
  await table.pick('11');
  for (const part of [table.throwButton, table.bankButton, table.die(5), ...TWELVE.map((name) => table.plaque(name))]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await app.expectAccessible();
  await app.resize(900, 600, 2);
  await expectNoOverflow(app.page);
  await table.die(2).press('Space');
  await expect(table.selection).toContainText('+250');
});

test("the computer's hot dice are shown in the tray before it throws them again", async ({ launch }) => {
  const app = await launch({ script: '222333' });
  await app.page.getByRole('main').waitFor();
  await stopTime(app.page);
  await holdComputer(app);
  const table = await startMatch(app, { seats: [STEADY, 'Ann'], speed: 'slow' });
  for (const step of ['1', '2']) {
    await table.throwButton.click();
    await expect(table.room).toHaveAttribute('data-step', step);
  }
  await expect(table.moment).toHaveText('Hot dice!');
  await app.page.clock.fastForward(1000);
  await expect.poll(() => table.faces('tray')).toBe('222333');
});

test('a Farkle plays a tune unless the sound is off, and the sound card then rests', async ({ launch }) => {
  const app = await launch({ script: '223346,223346' });
  const table = await startMatch(app, { seats: ['Ann', 'Ben'] });
  const notes = await app.page.evaluateHandle(() => {
    const started: OscillatorNode[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      started.push(this);
      start.call(this, when);
    };
    return started;
  });
  await app.page.getByRole('button', { name: 'Turn the sound off' }).click();
  await table.throw();
  expect(await notes.evaluate((started) => started.length)).toBe(0);

  await app.page.getByRole('button', { name: 'Turn the sound on' }).click();
  await table.throw();
  await expect.poll(() => notes.evaluate(([first]) => first?.context.state)).toBe('suspended');
});

test('long names give way to the facts, a bonus throw is explained, and the match is one click away', async ({
  launch,
}) => {
  const app = await launch({ script: '123456,444466' });
  const { page } = app;
  await app.resize(900, 600);
  const seats = ['Grandma Wilhelmina Featherstone Senior', 'Grandma Wilhelmina Featherstone Junior', 'Cat', 'Dan'];
  const table = await startMatch(app, { rules: 'tabletop-bonus', seats });
  await table.throw();
  await table.throw('123456');
  await expect(table.heading).toHaveText("Grandma W…Junior's turn");
  await expect(page.getByTestId('note')).toContainText('Senior banked 1,500 + bonus 1,500, from Four and a pair');
  await expect(table.moment).toHaveText('Bonus +1,500');
  await expect(table.sheet.locator('thead [aria-hidden]')).toHaveText([/…S/, /…J/]);
  expect(await table.sheet.evaluate(({ parentElement: box }) => box!.scrollWidth - box!.clientWidth)).toBe(0);

  await app.go('help');
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Continue' }).click();
  await expect(table.heading).toHaveText("Grandma W…Junior's turn");
});
