import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../../src/main/game/match/apply';
import { choicesOf } from '../../../src/main/game/match/choices';
import { handOf, placesOf } from '../../../src/main/game/dice/hand';
import { replay, rewind, turnsOf } from '../../../src/main/game/match/replay';
import { compileScoring } from '../../../src/main/game/scoring/scoring';
import { winnersOf } from '../../../src/main/game/match/standing';
import { talliesOf, facesOf, tallyOf } from '../../../src/main/game/scoring/tally';
import { keepOf } from '../../../src/main/game/match/play';
import { viewOf } from '../../../src/main/game/view/view';
import { PIPS } from '../../../src/shared/model/dice';
import type { Profile } from '../../../src/shared/model/profile';
import { orRefuse } from '../../../src/shared/model/result';
import { begin, play, randomMatch, scores, tableOf } from '../support/matches';
import { arbitraryProfile } from '../support/profiles';

const RUNS = { seed: 20, numRuns: 60 };

function forRandomMatches(check: (match: ReturnType<typeof randomMatch>) => void, adjust = (rules: Profile) => rules) {
  const players = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constant(12));
  const property = fc.property(arbitraryProfile({ maxTarget: 1000 }), players, fc.nat(), (profile, count, seed) =>
    check(randomMatch(tableOf(adjust(profile), Array(count).fill(0)), seed)),
  );
  fc.assert(property, RUNS);
}

test('a match ends, won by the highest score, at or past the target', () => {
  forRandomMatches(({ end }) => {
    const highest = Math.max(...scores(end));
    expect(highest).toBeGreaterThanOrEqual(end.profile.end.target);
    expect(winnersOf(end)).toEqual(scores(end).flatMap((score, seat) => (score === highest ? [seat] : [])));
    if (end.profile.end.tie === 'play-off') expect(winnersOf(end)).toHaveLength(1);
  });
});

test('replaying a log that has been through JSON gives the same state', () => {
  forRandomMatches(({ log, end }) => {
    const saved = JSON.parse(
      JSON.stringify({
        setup: tableOf(
          end.profile,
          end.seats.map(() => 0),
        ),
        log,
      }),
    );
    expect(orRefuse(replay(saved.setup, saved.log)).state).toEqual(end);
  });
});

test('the listed choices are the legal ones, and an illegal move changes nothing', () => {
  forRandomMatches(({ played }) => {
    for (const { before } of played.moments.slice(0, 8)) {
      const snapshot = JSON.stringify(before);
      const listed = new Set(choicesOf(before).map(({ keep, then }) => `${keep.tally} ${then}`));
      for (let kept = 0; kept < 64; kept++) {
        for (const then of ['roll', 'bank'] as const) {
          const legal = (kept & ~before.turn.hand) === 0 && listed.has(`${keepOf(before.turn, kept)?.tally} ${then}`);
          expect(apply(before, { type: 'keep', dice: placesOf(kept), then }).ok).toBe(legal);
        }
      }
      expect(apply(before, { type: 'throw', faces: [] }).ok).toBe(false);
      expect(JSON.stringify(before)).toBe(snapshot);
    }
  });
});

test('the view bars exactly what the engine refuses', () => {
  forRandomMatches(({ played }) => {
    for (let count = 0; count < Math.min(played.moments.length, 12); count++) {
      const { state } = rewind(played, count);
      for (const keep of viewOf('', count, rewind(played, count)).turn!.keeps) {
        for (const then of ['roll', 'bank'] as const) {
          expect(keep[then].barred === null).toBe(apply(state, { type: 'keep', dice: keep.dice, then }).ok);
        }
      }
    }
  });
});

test('equal turns are equal', () => {
  forRandomMatches(
    ({ played, end }) => {
      const turns = turnsOf(played).filter(({ stage }) => stage !== 'play-off');
      expect(new Set(end.seats.map((_, seat) => turns.filter((turn) => turn.seat === seat).length)).size).toBe(1);
    },
    (profile) => ({ ...profile, end: { ...profile.end, mode: 'equal-turns' } }),
  );
});

test('a combination never spans throws: a bank is the sum of its keeps, each scored alone', () => {
  forRandomMatches(({ played }) => {
    const { splitOf, keepsOf } = compileScoring(played.state.profile);
    let sum = 0;
    for (const { event, before, after } of played.moments) {
      if (event.type === 'throw' && before.turn.memory.bonus) sum += keepsOf(tallyOf(event.faces))[0]?.points ?? 0;
      if (event.type === 'keep') {
        const places = placesOf(before.turn.hand);
        const kept = before.turn.thrown!.faces.filter((_, index) => handOf(event.dice) & (1 << places[index]!));
        sum += splitOf(tallyOf(kept))?.points ?? before.profile.scoring.nothing;
      }
      if (!after.ended) continue;
      expect(after.ended.points + after.ended.lost).toBe(sum);
      sum = 0;
    }
  });
});

test('a throw after hot dice can Farkle', () => {
  const modes = fc.constantFrom('optional' as const, 'forced' as const, 'bonus-roll' as const);
  const property = fc.property(arbitraryProfile(), modes, (random, hotDice) => {
    const profile = {
      ...random,
      turn: { ...random.turn, hotDice },
      devilsHead: { ...random.devilsHead, enabled: false },
    };
    const farkle = talliesOf(profile.dice, PIPS).find((tally) => compileScoring(profile).keepsOf(tally).length === 0);
    fc.pre(farkle !== undefined);
    const ones = '1'.repeat(profile.dice);
    const hot = play(begin(profile), ones, `roll ${ones}`);
    expect(hot.turn.stake).toBeGreaterThan(0);
    expect(play(hot, facesOf(farkle).join('')).ended).toMatchObject({ outcome: 'farkle', lost: hot.turn.stake });
  });
  fc.assert(property, RUNS);
});
