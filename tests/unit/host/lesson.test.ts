import { expect, test } from 'vitest';
import { lessonSteps } from '../../../src/main/host/matches/lesson';

const steps = lessonSteps();
const end = steps.at(-1)!.view;

test('the script has the turns that its words speak of, and the player wins', () => {
  expect(end.turns.map(({ seat, outcome, points, lost }) => [seat, outcome, points || lost])).toEqual([
    [0, 'bank', 450],
    [1, 'bank', 250],
    [0, 'farkle', 500],
    [1, 'bank', 300],
    [0, 'bank', 1850],
  ]);
  expect(end.lastTurn?.hotDice).toBe(1);
  expect(end.winners).toEqual([0]);
});

test('the player has a task at each of their own moves, and at no other', () => {
  for (const { view, task } of steps) expect(task !== null).toBe(view.turn?.seat === 0);
});
