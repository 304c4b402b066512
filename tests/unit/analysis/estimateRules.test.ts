import { expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { rankChoices } from '../../../src/main/analysis/judge/judge';
import { perfect } from '../../../src/main/analysis/opponents/perfect';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { exactJudge } from '../../../src/main/analysis/solver/exactJudge';
import { createSolutions } from '../../../src/main/analysis/solver/solutions';
import { decisionOf, type LegalMove } from '../../../src/main/analysis/turn/legalMoves';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { startMatch, type MatchState } from '../../../src/main/game/match/state';
import type { MatchSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import { badgeCalled } from '../support/mixedTables';
import { position, seededThrower } from '../support/positions';
import { profileWith } from '../support/profiles';
import { duel, rulesCalled } from '../support/referenceWins';

const MATCHES = 8;
const solutions = createSolutions();

/** Over some short matches of perfect play: the estimate's mean error, and what its moves give away in one. */
async function againstExact(rules: { end?: object; [key: string]: unknown }, badges: readonly (string | null)[]) {
  const scoring = { triples: { 1: 300 } };
  const profile = profileWith({ dice: 4, badges: true, scoring, ...rules, end: { target: 1000, ...rules.end } });
  const seats = badges.map((id, seat) => ({ name: `Player ${seat + 1}`, badge: id ? badgeCalled(id) : undefined }));
  const setup: MatchSetup = { kind: 'virtual', profile, seats };
  const [exact, estimate] = [exactJudge(orRefuse(await solutions.solve(setup))), estimateJudge(profile)];
  const named = (move: LegalMove) => JSON.stringify(decisionOf(move));
  let [error, decisions, givenAway] = [0, 0, 0];
  function measure(state: MatchState) {
    const [best, guess] = [perfect(exact, state), perfect(estimate, state)];
    error += Math.abs(guess.win - best.win);
    givenAway += best.win - rankChoices(exact, state).find((move) => named(move) === named(guess))!.win;
    decisions++;
    return best;
  }
  const thrower = seededThrower(3);
  for (let match = 0; match < MATCHES; match++)
    playOut(
      orRefuse(startMatch(setup)),
      seats.map(() => measure),
      thrower,
    );
  return { error: error / decisions, givenAway: givenAway / MATCHES / seats.length };
}

test.each([
  { end: { exact: 'lose-turn' } },
  { end: { exact: 'to-lowest', mode: 'equal-turns' } },
  { end: { mode: 'rounds', rounds: 4 } },
  { end: { rounds: 4 } },
  { totals: { pits: [[200, 449]], resets: [650] } },
  { totals: { barrel: { at: 700, tries: 2, points: 200 } } },
  { totals: { overtaking: 100 } },
  { turn: { openingScore: 350, staysOnBoard: true, farklePenalty: { after: 2, points: 300 }, fullSetPenalty: 100 } },
  { turn: { piggyback: {} } },
  { turn: { piggyback: { after: 'farkle' } } },
  { turn: { beatPrevious: true } },
  { turn: { bankMultiple: 200 } },
  { specialThrows: [{ name: 'Threes', count: 3, faces: [3], effect: 'wins' }] },
])('the estimate is near the solution under %j', async (rules) => {
  const { error, givenAway } = await againstExact(rules, [null, null]);
  expect(error).toBeLessThan(0.03);
  expect(givenAway).toBeLessThan(0.01);
});

test.each([
  ['gold-doppelganger', 'gold-resurrection'],
  ['gold-warlord', 'silver-might'],
  ['silver-fortune', 'gold-transmutation'],
  ['tin-headstart', 'carpenter', null],
])('the estimate is near the solution with the badges %s and %s', async (...badges) => {
  const { error, givenAway } = await againstExact({}, badges);
  expect(error).toBeLessThan(0.03);
  expect(givenAway).toBeLessThan(0.01);
});

test('it allows for the banks that later turns will have to beat', async () => {
  const rules = { dice: 5, turn: { beatPrevious: true }, end: { target: 2500, mode: 'equal-turns' } };
  expect((await againstExact(rules, [null, null])).error).toBeLessThan(0.01);
});

test('it allows for the stakes that are lost where a player may not bank them', async () => {
  const rules = { dice: 5, turn: { hotDice: 'forced', afterTriple: 'throw-on' }, scoring: {}, end: { target: 2000 } };
  expect((await againstExact(rules, [null, null])).error).toBeLessThan(0.005);
});

test.each([
  ['a Farkle would bring a penalty', 'toxic-twos', [3700, 3100], 2, {}],
  ['a large stake is on offer', 'high-stakes', [2850, 3150], 0, { offer: { dice: 4, stake: 1700 } }],
])('near the target it is within 5 points of the solution where %s', async (_, rules, scores, farkles, turn) => {
  const start = position(rulesCalled(`${rules}-4000`), scores, turn);
  const state = { ...start, seats: start.seats.with(0, { ...start.seats[0]!, farkles }) };
  const exact = exactJudge(orRefuse(await solutions.solve(duel(state.profile))));
  const [guess, truth] = [estimateJudge(state.profile), exact].map((judge) => judge.beforeThrow(state)[0]!);
  expect(Math.abs(guess! - truth!)).toBeLessThan(0.05);
});

test('a player far behind with two turns left is all but lost', () => {
  const state = position(shippedProfile('ten-turns'), [8500, 1200], { seat: 1 }, { round: 9 });
  expect(estimateJudge(state.profile).beforeThrow(state)[1]).toBeLessThan(0.002);
});

test('a bank to beat in a last turn has to be beaten by a whole step', () => {
  const chanceOf = (rival: number, toBeat?: number) => {
    const state = position(shippedProfile('macke'), [rival, 9750], { seat: 1, toBeat }, { stage: 'last-round' });
    return estimateJudge(state.profile).beforeThrow(state)[1]!;
  };
  // 400 beats a bank of 350. It passes 10,100 too, where 350 would draw level.
  expect(chanceOf(10_000, 350)).toBeLessThan(chanceOf(10_100));
});

test('it is rougher where throws often put a player out, as the race leaves out who goes first', async () => {
  const specialThrows = [{ name: 'Twos', count: 3, faces: [2], effect: 'out' }];
  expect((await againstExact({ specialThrows }, [null, null])).error).toBeLessThan(0.05);
});
