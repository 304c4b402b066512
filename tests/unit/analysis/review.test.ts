import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateJudge } from '../../../src/main/analysis/estimate/estimateJudge';
import { solutionFor } from '../../../src/main/analysis/judge/judgeFor';
import { opponentCalled } from '../../../src/main/analysis/opponents';
import { steady } from '../../../src/main/analysis/opponents/steady';
import { gradeOf } from '../../../src/main/analysis/review/grading';
import { reviewMatch } from '../../../src/main/analysis/review/review';
import { reviewRecord } from '../../../src/main/analysis/review/reviewRecord';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { playOut } from '../../../src/main/analysis/opponents/simulate';
import { exactJudge } from '../../../src/main/analysis/solver/exactJudge';
import { createSolutions } from '../../../src/main/analysis/solver/solutions';
import { forEachThrow } from '../../../src/main/game/dice/everyThrow';
import { chancesIn } from '../../../src/main/analysis/judge/judge';
import type { Replay } from '../../../src/main/game/match/replay';
import { seatToPlay, winShares } from '../../../src/main/game/match/standing';
import { startMatch } from '../../../src/main/game/match/state';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { MatchEvent, MatchSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { Review } from '../../../src/shared/model/review';
import { play, randomMatch, replayOf, tableOf, type Step } from '../support/matches';
import { arbitraryProfile } from '../support/profiles';

const solutions = createSolutions();
const solve = async (setup: MatchSetup) => (await solutionFor(solutions, setup))!;
const recordOf = (setup: MatchSetup, log: readonly MatchEvent[]) => ({ id: 'm', startedAt: 0, setup, log });
const logOf = ({ moments }: Replay) => moments.map(({ event }) => event);

const TAVERN = { ...shippedProfile('tavern'), end: { ...shippedProfile('tavern').end, target: 2000 } };

async function reviewOf(setup: MatchSetup, ...steps: Step[]) {
  return reviewRecord(recordOf(setup, logOf(replayOf(setup, ...steps))), await solutionFor(solutions, setup));
}

function balance({ start, players: [first, second] }: Review) {
  const net = ({ luck, errors, unseen }: Review['players'][number]) => luck - errors + unseen;
  return start + net(first!) - net(second!);
}

describe('over random rules and endings', () => {
  const RUNS = { seed: 11, numRuns: 25 };
  const rules = arbitraryProfile({ maxTarget: 800 });

  test('start + luck₁ − luck₂ − errors₁ + errors₂ is the result, and luck averages 0', async () => {
    const property = fc.asyncProperty(rules, fc.nat(), async (profile, seed) => {
      const setup = tableOf(profile);
      const solution = await solutionFor(solutions, setup);
      fc.pre(solution !== null);
      const { log, end, played } = randomMatch(setup, seed);
      const review = reviewRecord(recordOf(setup, log), solution);
      expect(review).toMatchObject({ exact: true, result: winShares(end)[0] });
      expect(balance(review)).toBeCloseTo(review.result, 6);

      // The sum alone would balance under any judge. Luck is only luck if a throw is expected to change nothing.
      const judge = exactJudge(solution);
      const throws = played.moments.filter(({ event }) => event.type === 'throw');
      for (const { before } of [throws[seed % throws.length]!, throws.at(-1)!]) {
        let mean = 0;
        forEachThrow(seatToPlay(before).set, before.turn.hand, (faces, chance) => {
          mean += chance * chancesIn(judge, play(before, { type: 'throw', faces: [...faces] }))[0]!;
        });
        expect(mean).toBeCloseTo(chancesIn(judge, before)[0]!, 6);
      }
    });
    await fc.assert(property, RUNS);
  });

  test('perfect has no errors', async () => {
    const property = fc.asyncProperty(rules, fc.nat(), async (profile, seed) => {
      const setup = tableOf(profile);
      const solution = await solutionFor(solutions, setup);
      fc.pre(solution !== null);
      const perfect = opponentCalled('perfect', exactJudge(solution));
      const log: MatchEvent[] = [];
      playOut(orRefuse(startMatch(setup)), [perfect, steady], randomThrower(seededRandom(seed)), log);
      const review = reviewRecord(recordOf(setup, log), solution);
      expect(review.players[0]!.errors).toBeLessThan(1e-6);
      expect(review.slips.filter(({ seat }) => seat === 0)).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });
});

test('grades begin at 1.5, 3 and 6 in a hundred', () => {
  const grades = [0.0149, 0.015, 0.0299, 0.03, 0.0599, 0.06].map((loss) => gradeOf(loss, { whole: 1 }));
  expect(grades).toEqual([null, 'doubtful', 'doubtful', 'mistake', 'mistake', 'blunder']);
});

test('a blunder is shown beside the better move, and named in the verdict', async () => {
  const setup: MatchSetup = { ...tableOf(TAVERN), seats: [{ name: 'Ann' }, { name: 'Bot', opponent: 'steady' }] };
  const review = await reviewOf(setup, '111523', 'bank 5', '223346');
  expect(review.slips).toMatchObject([
    {
      position: 1,
      seat: 0,
      made: { grade: 'blunder', text: 'Keep 5 and bank 50' },
      best: { faces: [1, 1, 1, 5], loss: 0 },
    },
  ]);
  expect(review.players[0]!.errors).toBe(review.slips[0]!.made.loss);
  expect(review.verdict).toBe('You played worse and threw better.');
  expect(review.turningPoints.map(({ text }) => text)).toContain('Ann kept 5 and banked 50.');
});

test('resigning gives away what was left, and is no bad play', async () => {
  const review = await reviewOf(tableOf(TAVERN), '223346', { type: 'resign', seat: 0 });
  expect(review.players[0]!.conceded).toBe(review.values[1]![0]);
  expect(balance(review)).toBeCloseTo(0, 9);
  expect(review.verdict).toMatch(/played as well/);
});

test('a turn entered by total is left out whole, and the account still balances', async () => {
  const review = await reviewOf(tableOf(TAVERN, [0, 0], 'real'), '111523', 'roll 5', 400, '123346', 'bank 1');
  expect(review).toMatchObject({ turnsLeftOut: 1, players: [{ luck: 0, errors: 0, decisions: 0 }, { decisions: 1 }] });
  expect(balance(review)).toBeCloseTo(review.result, 9);
});

test('five players, a latecomer and a total between solved scores are estimates', async () => {
  expect((await reviewOf(tableOf(TAVERN, [0, 0, 0, 0, 0]), '111523', 'bank 5')).exact).toBe(false);
  const real = tableOf(TAVERN, [0, 0], 'real');
  expect((await reviewOf(real, 300, { type: 'join', name: 'Late' }, 0, '111523', 'bank 5')).slips).toMatchObject([
    { seat: 2 },
  ]);
  expect(
    (await reviewOf(tableOf({ ...TAVERN, end: { ...TAVERN.end, mode: 'equal-turns' } }, [0, 0], 'real'), 333)).exact,
  ).toBe(false);
});

test('a solo match is reviewed in points', () => {
  const solo = tableOf(TAVERN, [0]);
  const review = reviewMatch(replayOf(solo, '111523', 'bank 5', '111123', 'bank 1111'), estimateJudge(TAVERN));
  expect(review).toMatchObject({ unit: 'points', exact: true, finished: true, slips: [{ position: 1 }] });
  expect(review.players[0]!.errors).toBeCloseTo(1000, 6);
  expect(review.result).toBeCloseTo(2050 - 2 * 564.43762, 4);
});

test('a secret set keeps the review shut until the end', async () => {
  const profile = { ...TAVERN, loadedDice: true };
  const setup = { ...tableOf(profile), seats: [{ name: 'A' }, { name: 'B', secret: true }] };
  expect(() => reviewRecord(recordOf(setup, []), null)).toThrow(/secret/);
  expect(reviewRecord(recordOf(setup, [{ type: 'resign', seat: 0 }]), await solve(setup)).result).toBe(0);
});
