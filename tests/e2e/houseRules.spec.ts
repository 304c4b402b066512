import { readFileSync } from 'node:fs';
import type { Badge } from '../../src/shared/model/badge';
import { expect, expectNoOverflow, test } from './fixture';
import { startMatch, Table } from './support/table';

const { badges } = JSON.parse(readFileSync('rules/dice/badges.json', 'utf8')) as { badges: Badge[] };
const badge = (id: string) => badges.find((each) => each.id === id)!;

test('a badge saves a Farkle that has waited through a restart', async ({ launch }) => {
  const app = await launch({ script: '223346' });
  const seats = [
    { name: 'Ann', badge: badge('gold-fortune') },
    { name: 'Ben', badge: badge('tin-defence') },
    { name: 'Cat', badge: badge('tin-might') },
  ];
  await (await startMatch(app, { rules: 'tavern-badges', seats })).throw();
  const page = await app.restart({ script: '155' });
  const table = new Table(page);
  await expect(table.moment).toHaveText('Farkle, unless…');
  await expect(table.plaque('Cat').getByRole('img')).toHaveAccessibleName(/Cancelled by Ben's Defence/);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Use badge' }).click();
  await table.throw('223');
  expect(await table.faces()).toBe('155346');
  await expect(page.getByTestId('note')).toContainText('Ann used Gold badge of fortune to throw the 2, 2 and 3 again');
  await expect(table.plaque('Ann').getByRole('img')).toHaveAccessibleName(/Used up/);

  await app.go(`replay/${(await table.view()).id}`);
  await page.getByRole('button', { name: /^One move on/ }).click();
  await expect(table.moment).toHaveText('Farkle, unless…');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('caption')).toContainText('Ann used Gold badge of fortune');
});

test('a piggyback is taken by keyboard and on the felt, and ten dice lie apart in the smallest window', async ({
  launch,
}) => {
  const app = await launch({ script: '111524,13,4,2233466641' });
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.resize(900, 600);
  let table = await startMatch(app, { rules: 'high-stakes', seats: ['Ann', { name: 'Ben', headStart: 500 }] });
  await table.throw();
  await table.bank('1115');
  await expect(page.getByRole('group', { name: 'Piggyback' })).toContainText('Take 2 dice and 1,050');
  await page.keyboard.type('t1\n');
  await expect(table.score('Ben')).toHaveText('1,650');
  await app.expectAccessible();
  await table.moved(() => page.getByTestId('on-offer').click());
  await expect(page.getByTestId('note')).toContainText('Ann lost 1,150');

  table = await startMatch(app, { rules: 'ten-dice', seats: ['Ann', 'Ben'] });
  await table.throw();
  await page.keyboard.press('0');
  await expect(table.selection).toContainText('Single 1');
  await expectNoOverflow(page);
  await expect(table.bankButton).toBeInViewport({ ratio: 1 });
  const boxes = await page
    .locator('[data-die]')
    .evaluateAll((dice) => dice.map((die) => die.getBoundingClientRect().toJSON() as DOMRect));
  const overlapping = boxes.filter((one) =>
    boxes.some((other) => other !== one && Math.hypot(one.x - other.x, one.y - other.y) < 1.4 * one.width),
  );
  expect([boxes.length, overlapping]).toEqual([10, []]);
});
