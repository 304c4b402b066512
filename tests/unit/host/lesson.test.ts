import { expect, test } from 'vitest';
import { warningFor } from '../../../src/main/analysis/coach/tutor';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { handOf } from '../../../src/main/game/dice/hand';
import { lessonSteps } from '../../../src/main/host/matches/lesson';
import { begin, play } from '../support/matches';

const steps = lessonSteps();
const end = steps.at(-1)!.view;

test('the script has the turns that its words speak of, and the player wins', () => {
  expect(end.turns.map(({ seat, outcome, points, lost }) => [seat, outcome, points || lost])).toEqual([
    [0, 'bank', 400],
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

test('the tutor objects to no move of the lesson but the one that is called unwise', () => {
  const judge = estimateJudge(end.profile);
  const corrected = steps.filter(({ view: { turn, seats }, task }) => {
    if (!turn || task?.move.type !== 'keep') return false;
    const start = begin(
      end.profile,
      seats.map(({ score }) => score),
    );
    const thrown = turn.dice.filter(({ place }) => place === 'table');
    const hand = handOf(thrown.map(({ die }) => die));
    const state = { ...start, turn: { ...start.turn, hand, stake: turn.stake } };
    return warningFor(judge, play(state, thrown.map(({ face }) => face).join('')), task.move);
  });
  expect(corrected.map(({ topic }) => topic)).toEqual(['Taking a risk']);
});
