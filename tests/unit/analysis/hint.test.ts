import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { hintFor } from '../../../src/main/analysis/coach/hint';
import { legalMoves, sameMove } from '../../../src/main/analysis/turn/legalMoves';
import { reasonFor } from '../../../src/main/analysis/coach/reason';
import { choicesOf, type LegalChoice } from '../../../src/main/game/match/choices';
import type { MatchState } from '../../../src/main/game/match/state';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { formatPoints, numberWord } from '../../../src/shared/text/words';
import { penaltyOfFarkle } from '../../../src/main/game/match/endTurn';
import { bestRivalScore, seatToPlay } from '../../../src/main/game/match/standing';
import { placesOf } from '../../../src/main/game/dice/hand';
import { farkleChance, graphOf, phaseIndex } from '../../../src/main/game/turn/graph';
import { randomMatch, tableOf } from '../support/matches';
import { position } from '../support/positions';
import { arbitraryProfile, profileWith } from '../support/profiles';

const tavern = shippedProfile('tavern');
const boxed = shippedProfile('boxed');
const hint = (state: MatchState) => hintFor(estimateJudge(state.profile), state)!;
const fair = { weights: [1, 1, 1, 1, 1, 1] };
const lucky = { name: 'Lucky die', weights: [9, 1, 1, 1, 1, 1] };

test.each([
  [
    position(tavern, [0, 0], { thrown: '155236' }),
    'Keep only the 1 and throw five dice, rather than keep both 5s and the 1 and throw three dice: five dice Farkle 8% of the time, three dice 28%.',
  ],
  [
    position(tavern, [0, 0], { stake: 400, hand: 7, thrown: '134' }),
    'Keep the 1 and bank 500, rather than throw two dice: two dice Farkle 44% of the time, too often for what is at stake.',
  ],
  [
    position(tavern, [0, 0], { thrown: '123456' }),
    'Keep all six dice and throw six dice, rather than bank 1,500: six dice Farkle 3% of the time, a risk worth taking with 1,500 at stake.',
  ],
  [
    position(shippedProfile('tabletop-bonus'), [0, 0], { thrown: '123456' }),
    expect.stringMatching(/^Keep all six dice and take the bonus throw, rather than bank 1,500: (?!.*hot dice)/),
  ],
  [
    position(tavern, [0, 0], { thrown: '441426' }),
    expect.stringMatching(/^Keep the three 4s and the 1 and bank 500, rather than keep the 1 and throw five dice: /),
  ],
  [
    position(tavern, [3900, 0], { thrown: '123346' }),
    'Keep the 1 and bank 100, rather than throw five dice: that wins the match.',
  ],
  [
    position(tavern, [1000, 3900], { stake: 500, hand: 15, thrown: '1234' }),
    'Keep the 1 and throw three dice, rather than bank 600: three dice Farkle 28% of the time, but with a rival so near the target you may not get another turn.',
  ],
  [
    position(boxed, [0, 0], { thrown: '123346' }),
    'Keep the 1 and throw five dice: you may not bank (400 more to get on the board).',
  ],
  [
    position(boxed, [10_000, 9000], { seat: 1, stake: 600, hand: 3, thrown: '13' }, { stage: 'last-round' }),
    'Keep the 1 and throw one die, rather than bank 700: this is your last turn, and banking leaves you 300 behind.',
  ],
  [
    position(profileWith({ loadedDice: true }), [0, 0], { thrown: '552346' }, {}, [
      [lucky, fair, fair, fair, fair, fair],
    ]),
    'Keep only one 5 (leaving “Lucky die”) and throw five dice, rather than keep both 5s and throw four dice: five dice Farkle 3% of the time, four dice 16%.',
  ],
])('reason %#', (state, reason) => {
  expect(hint(state).reason).toEqual(reason);
});

test('someone alone is advised in points', () => {
  const { measure, exact, choices } = hint(position(tavern, [0], { stake: 400, hand: 7, thrown: '134' }));
  expect({ measure, exact }).toEqual({ measure: 'points', exact: true });
  expect(choices[0]).toEqual({
    decision: { type: 'keep', dice: [0], then: 'bank' },
    dice: [0],
    faces: [1],
    then: 'bank',
    action: 'Bank 500',
    stake: 500,
    value: 500,
    cost: 0,
  });
  expect(choices[1]).toMatchObject({ action: 'Throw 2 dice', cost: 500 - choices[1]!.value });
});

test('there is no hint before a throw', () => {
  expect(hint(position(tavern, [0, 0]))).toBeNull();
});

test('either of two equal dice is the same choice', () => {
  const state = position(tavern, [0, 0], { thrown: '155236' });
  const sameAs = (die: number) => sameMove(state, legalMoves(state), { type: 'keep', dice: [die], then: 'roll' });
  expect(sameAs(2)).toMatchObject({ dice: [1], then: 'roll' });
  expect(sameAs(3)).toBeUndefined();
});

test('every position ranks all of its choices', () => {
  fc.assert(
    fc.property(
      arbitraryProfile({ maxTarget: 800 }),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(),
      (profile, seats, seed) => {
        const judge = estimateJudge(profile);
        const { played } = randomMatch(tableOf(profile, Array(seats).fill(0)), seed);
        for (const { before: state } of played.moments.filter(({ event }) => event.type === 'keep').slice(-12)) {
          const legal = legalMoves(state);
          const { choices } = hintFor(judge, state)!;
          expect(new Set(choices.map(({ decision }) => sameMove(state, legal, decision)))).toEqual(new Set(legal));
          choices.forEach(({ cost }, index) =>
            expect(cost).toBeGreaterThanOrEqual((choices[index - 1]?.cost ?? 0) - 1e-9),
          );
        }
      },
    ),
    { seed: 7, numRuns: 25 },
  );
});

/** What is wrong with a reason, worked out from the engine and not from the coach's phrases. */
function faultOf(reason: string, state: MatchState, moves: LegalChoice[]): string | undefined {
  const [named = '', why = ''] = reason.split(': ');
  if (/undefined|NaN|∞|−|\bno dice/.test(reason) || !why.endsWith('.')) return 'is garbled';
  const graph = graphOf(seatToPlay(state));
  const diceOf = ({ next }: LegalChoice) => numberWord(placesOf(next?.hand ?? 0).length);
  const actionOf = (move: LegalChoice) => {
    if (move.next) return move.next.memory.bonus ? 'take the bonus throw' : `throw ${diceOf(move)} di`;
    return move.short ? 'end the turn' : `bank ${formatPoints(move.stake)}`;
  };
  const parts = named.split(', rather than ');
  if (moves.some((move, index) => !parts[index]?.includes(actionOf(move)))) return 'does not name its moves';
  if (/hot dice/.test(reason) && moves.some(({ next }) => next?.memory.bonus)) return 'calls the bonus hot dice';

  const throws = moves.filter(({ next }) => next);
  for (const [, dice, percent] of why.matchAll(/(?:(\w+) di(?:c?e) (?:Farkles? )?(?:under |over )?)?(\d+)%/g)) {
    const fits = (move: LegalChoice) =>
      (!dice || dice === diceOf(move)) &&
      Math.abs(100 * farkleChance(graph, phaseIndex(graph, move.next!)) - Number(percent)) <= 1;
    if (!throws.some(fits)) return `quotes a risk of ${percent}% that is not theirs`;
  }
  const { score } = seatToPlay(state);
  const { openingScore, minimumBank } = state.profile.turn;
  const figures = moves.flatMap(({ stake, next }) => [
    stake,
    stake - (moves[1]?.stake ?? 0),
    ...(moves[1] ? [] : [openingScore - stake, minimumBank - stake]),
    next ? penaltyOfFarkle(state) : Math.abs(score + stake - bestRivalScore(state)),
  ]);
  const stray = why.match(/\d+(,\d{3})*(?![\d%])/g)?.find((figure) => !figures.map(formatPoints).includes(figure));
  return stray && `quotes ${stray}, which is not theirs`;
}

test('in thousands of positions a reason names both moves, and every figure in it belongs to one of them', () => {
  let positions = 0;
  fc.assert(
    fc.property(
      arbitraryProfile({ maxTarget: 3000 }),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(),
      (profile, seats, seed) => {
        const { played } = randomMatch(tableOf(profile, Array(seats).fill(0)), seed);
        for (const { before: state } of played.moments.filter(({ event }) => event.type === 'keep').slice(-150)) {
          const legal = choicesOf(state);
          // A judge may prefer any move to any other.
          const best = legal[(seed + positions++) % legal.length]!;
          const others = legal.length > 1 ? legal.filter((choice) => choice !== best).slice(0, 6) : [undefined];
          for (const other of others) {
            const reason = reasonFor(state, best, other);
            const fault = faultOf(reason, state, other ? [best, other] : [best]);
            if (fault) expect.fail(`“${reason}” ${fault}`);
          }
        }
      },
    ),
    { seed: 7, numRuns: 125 },
  );
  expect(positions).toBeGreaterThan(2000);
});
