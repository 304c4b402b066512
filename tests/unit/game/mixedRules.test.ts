import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/main/analysis/opponents/seeded';
import { throwEvent } from '../../../src/main/analysis/opponents/simulate';
import { logEntrySchema } from '../../../src/main/formats/matchSchema';
import { makeMove, parseMove } from '../../../src/main/formats/refereeMoves';
import { placesOf } from '../../../src/main/game/dice/hand';
import { randomThrower } from '../../../src/main/game/dice/throwing';
import { apply } from '../../../src/main/game/match/apply';
import { changesNow, choicesOf, decisionsOf, mustDecide } from '../../../src/main/game/match/choices';
import { replay, rewind, startOfTurn, turnsOf, type Replay } from '../../../src/main/game/match/replay';
import { bareStanding, seatToPlay } from '../../../src/main/game/match/standing';
import { startMatch } from '../../../src/main/game/match/state';
import { correctTurn } from '../../../src/main/game/realDice/correct';
import { questionAbout } from '../../../src/main/game/realDice/details';
import { totalOf } from '../../../src/main/game/realDice/enter';
import { whyImpossible } from '../../../src/main/game/realDice/possible';
import { graphOf, phaseIndex } from '../../../src/main/game/turn/graph';
import { viewOf } from '../../../src/main/game/view/view';
import type { MatchEvent, MatchSetup } from '../../../src/shared/model/match';
import { orRefuse } from '../../../src/shared/model/result';
import type { Entry } from '../../../src/shared/model/scorer';
import { tableOf } from '../support/matches';
import { arbitraryMixedTable } from '../support/mixedTables';
import { arbitraryProfile } from '../support/profiles';
import { Pad } from '../support/realDice';

const MOST_EVENTS = 120;

const anyTable = fc.oneof(
  arbitraryMixedTable(),
  fc
    .tuple(arbitraryProfile({ house: true, maxTarget: 1000 }), fc.integer({ min: 1, max: 4 }))
    .map(([profile, seats]) => tableOf(profile, Array(seats).fill(0))),
);

/** Players who choose at random may never finish, so the match is cut short. */
function forRandomPlay(numRuns: number, check: (played: Replay, setup: MatchSetup, seed: number) => void) {
  const property = fc.property(anyTable, fc.nat(), (setup, seed) => {
    const random = seededRandom(seed);
    const log: MatchEvent[] = [];
    let state = orRefuse(startMatch(setup));
    while (state.stage !== 'over' && log.length < MOST_EVENTS) {
      const decisions = decisionsOf(state, 'every');
      expect(decisions.length > 0).toBe(mustDecide(state));
      log.push(mustDecide(state) ? decisions[random(decisions.length)]! : throwEvent(state, randomThrower(random)));
      state = orRefuse(apply(state, log.at(-1)!));
    }
    const saved = JSON.parse(JSON.stringify(log)).map((event: unknown) => logEntrySchema.parse(event));
    const played = orRefuse(replay(setup, saved));
    expect(bareStanding(played.state)).toEqual(bareStanding(state));
    check(played, setup, seed);
  });
  fc.assert(property, { seed: 13, numRuns });
}

test('every listed decision can be made, by the engine and in the words of the referee, and the view agrees', () => {
  forRandomPlay(40, (played) => {
    played.moments.slice(0, 16).forEach(({ before }, count) => {
      for (const decision of decisionsOf(before, 'every').filter(({ type }) => type !== 'decline')) {
        expect(apply(before, decision).ok).toBe(true);
        expect(parseMove(before, makeMove(before, decision))).toMatchObject({ ok: true, value: decision });
      }
      for (const { dice, ...keep } of viewOf('', count, rewind(played, count)).turn!.keeps) {
        for (const then of ['roll', 'bank'] as const) {
          expect(keep[then].barred === null).toBe(apply(before, { type: 'keep', dice, then }).ok);
          expect(keep.badge?.[then].barred === null).toBe(apply(before, { type: 'keep', dice, then, badge: true }).ok);
        }
      }
    });
  });
});

test('the crawled turn has every throw that is played, with all that it offers', () => {
  forRandomPlay(30, ({ moments }) => {
    for (const { before, after } of moments.filter(({ event, after }) => event.type === 'throw' && after.turn.thrown)) {
      const graph = graphOf(seatToPlay(before), 'every');
      const phase = phaseIndex(graph, before.turn);
      const onward = [
        ...choicesOf(after, 'every').flatMap(({ stake, next }) =>
          next ? { points: stake - after.turn.stake, next } : [],
        ),
        ...changesNow(after).map(({ next }) => ({ points: 0, next })),
      ].map(({ points, next }) => `${points} ${phaseIndex(graph, next)}`);
      const groups = [];
      for (let group = graph.firstGroup[phase]!; group < graph.firstGroup[phase + 1]!; group++) {
        const lands = [...graph.lands.subarray(graph.firstOption[group], graph.firstOption[group + 1])];
        groups.push(
          lands.map(
            (at, option) => `${graph.points[graph.firstOption[group]! + option]! * graph.step} ${graph.next[at]}`,
          ),
        );
      }
      expect(groups.some((options) => onward.every((option) => options.includes(option)))).toBe(true);
    }
  });
});

test('told only its totals, with the questions answered, a match comes to the same, and no total is doubted', () => {
  forRandomPlay(40, ({ moments }, setup) => {
    const pad = new Pad({ ...setup, kind: 'real' });
    moments.forEach(({ event, before, after }, index) => {
      if (!after.ended) return;
      const { outcome, points, lost, special } = after.ended;
      if (moments.slice(startOfTurn(moments, index), index).some(({ event }) => event.type === 'take'))
        pad.enter({ type: 'take' });
      const uses = after.seats[before.turn.seat]!.uses ?? 0;
      while (!['wins', 'out'].includes(outcome) && (pad.state.turn.memory.uses ?? 0) > uses)
        pad.enter({ type: 'spend' });

      const thrown = Math.min(setup.profile.dice, placesOf(before.turn.hand).length);
      const { offer } = after.turn;
      const fullSet = after.ended.strikes?.some(({ rule }) => rule === 'full-set');
      const truth = {
        dice: offer ? offer.dice % (points ? setup.profile.dice : Infinity) : fullSet ? thrown : null,
        lost: offer ? lost : null,
      };
      const specials = setup.profile.specialThrows.findIndex(
        ({ name, effect }) => name === special && effect === outcome,
      );
      let entry: Entry =
        outcome === 'bank' || outcome === 'overshot'
          ? { type: 'total', points: points + lost }
          : { type: 'farkle', ...(specials >= 0 && { special: specials }) };
      for (let question; (question = questionAbout(pad.state, totalOf(pad.state, entry)!));) {
        entry = { ...entry, [question.detail]: truth[question.detail] };
      }
      expect([event.type, whyImpossible(pad.state, points)]).toEqual([event.type, null]);
      pad.enter(entry);
      const withoutUses = ({ seats, ...rest }: typeof after) =>
        bareStanding({ ...rest, seats: seats.map((seat) => ({ ...seat, uses: 0 })) });
      expect(withoutUses(pad.state)).toEqual(withoutUses(after));
    });
  });
});

test('any correction is refused, or gives a legal match', () => {
  forRandomPlay(40, ({ moments }, virtual, seed) => {
    const [setup, log] = [{ ...virtual, kind: 'real' as const }, moments.map(({ event }) => event)];
    const played = orRefuse(replay(setup, log));
    const turns = turnsOf(played);
    fc.pre(turns.length > 0);
    const turn = seed % turns.length;
    const corrected = correctTurn(played, turn, { type: 'total', points: 100 * (seed % 7) });
    if (!corrected.ok) return;
    const after = turnsOf(orRefuse(replay(setup, [...log, corrected.value.amendment])));
    expect(after.slice(0, turn)).toEqual(turns.slice(0, turn));
    if (corrected.value.warnings.length === 0)
      expect(after.map(({ seat }) => seat)).toEqual(turns.map(({ seat }) => seat));
  });
});
