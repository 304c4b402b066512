import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/main/analysis/opponents/seeded';
import { apply } from '../../../../src/main/game/match/apply';
import { handOf } from '../../../../src/main/game/dice/hand';
import { replay, turnsOf, type Replay } from '../../../../src/main/game/match/replay';
import { correctTurn } from '../../../../src/main/game/realDice/correct';
import { whyImpossible } from '../../../../src/main/game/realDice/possible';
import { readSheet } from '../../../../src/main/formats/sheet/read';
import { writeSheet } from '../../../../src/main/formats/sheet/write';
import { compileScoring } from '../../../../src/main/game/scoring/scoring';
import { facesOf, tallyOf } from '../../../../src/main/game/scoring/tally';
import { tallyOfKept } from '../../../../src/main/game/match/play';
import type { MatchEvent, MatchSetup } from '../../../../src/shared/model/match';
import { orRefuse } from '../../../../src/shared/model/result';
import { randomMatch, tableOf } from '../../support/matches';
import { arbitraryProfile, profileWith } from '../../support/profiles';
import { Pad, standing } from '../../support/realDice';

const runs = (numRuns: number) => ({ seed: 7, numRuns: numRuns * Number(process.env.PROPERTY_RUNS ?? 1) });

const tables = fc
  .tuple(arbitraryProfile({ maxTarget: 1500 }), fc.array(fc.constantFrom(0, 0, 0, 25), { minLength: 1, maxLength: 5 }))
  .map(([profile, headStarts]) => tableOf(profile, headStarts, 'real'));
const seeds = fc.integer();

const totalsOf = (played: Replay) => turnsOf(played).map(({ points }): MatchEvent => ({ type: 'total', points }));
const eventsIn = ({ moments }: Replay) => moments.map(({ event }) => event);

/** A rare table takes thousands of throws to end. Its beginning is as good a test. */
function shortMatch(setup: MatchSetup, seed: number) {
  const { played, log } = randomMatch(setup, seed);
  const ends = played.moments.flatMap(({ after }, index) => (after.ended ? index + 1 : []));
  return orRefuse(replay(setup, log.slice(0, ends[40])));
}

test('a match by dice, the same by totals, and its sheet read back end alike', () => {
  let finished = 0;
  fc.assert(
    fc.property(tables, seeds, (setup, seed) => {
      const { played: byDice } = randomMatch(setup, seed);
      const byTotals = orRefuse(replay(setup, totalsOf(byDice)));
      const sheet = orRefuse(readSheet(writeSheet(byDice), setup.profile));
      expect(standing(byTotals.state)).toEqual(standing(byDice.state));
      expect(standing(sheet.played.state)).toEqual(standing(byDice.state));
      expect(sheet.log).toEqual(totalsOf(byDice));
      for (const { before, after } of byDice.moments)
        expect(whyImpossible(before, after.ended?.points ?? 0)).toBeNull();
      if (byDice.state.stage === 'over') finished++;
    }),
    runs(120),
  );
  expect(finished).toBeGreaterThan(100);
});

test('faces may be typed in any order, as they were thrown or only as they were kept', () => {
  fc.assert(
    fc.property(tables, seeds, (setup, seed) => {
      const truth = shortMatch(setup, seed);
      const random = seededRandom(seed);
      const shuffled = <Item>(items: readonly Item[]) => {
        const left = [...items];
        return items.flatMap(() => left.splice(random(left.length), 1));
      };
      const pad = new Pad(setup);
      const unseen: boolean[] = [];
      let seen = true;
      let turn = 0;
      for (const { event, before, after } of truth.moments) {
        if (event.type === 'throw') {
          seen = random(3) > 0;
          unseen[turn] ||= !seen;
          const bonus = before.turn.memory.bonus && compileScoring(before.profile).keepsOf(tallyOf(event.faces))[0];
          if (seen) pad.enter({ type: 'throw', faces: shuffled(event.faces) });
          else if (bonus) pad.enter({ type: 'set-aside', faces: facesOf(bonus.tally), then: 'bank' });
          else if (after.ended) pad.enter({ type: 'farkle' });
        } else if (event.type === 'keep') {
          const faces = shuffled(facesOf(tallyOfKept(before.turn, handOf(event.dice))));
          pad.enter(seen ? `${event.then} ${faces.join('')}` : { type: 'set-aside', faces, then: event.then });
        }
        if (after.ended) turn++;
      }
      expect(turnsOf(pad.played)).toEqual(turnsOf(truth).map((right, turn) => ({ ...right, byTotal: unseen[turn] })));
    }),
    runs(60),
  );
});

test('correcting a turn equals having entered it rightly', () => {
  let changedEndings = 0;
  fc.assert(
    fc.property(tables, seeds, fc.nat(), fc.nat(30), (setup, seed, anyTurn, wrongFifties) => {
      const right = shortMatch(setup, seed);
      const turns = turnsOf(right);
      const turn = anyTurn % turns.length;
      const ends = right.moments.flatMap(({ after }, index) => (after.ended ? index + 1 : []));
      const turnEvents = turns.map((_, index) => eventsIn(right).slice(ends[index - 1] ?? 0, ends[index]));

      // The scorer goes on with the true turns, dice and all, for as long as the app takes them.
      const pad = new Pad(setup);
      let entered = 0;
      for (; entered < turns.length && pad.state.turn.seat === turns[entered]!.seat; entered++) {
        const events =
          entered === turn ? [{ type: 'total', points: 50 * wrongFifties } as const] : turnEvents[entered]!;
        if (!replay(setup, [...pad.log, ...events]).ok) break;
        pad.log.push(...events);
      }
      fc.pre(entered > turn);
      const mistaken = pad.played;
      if (pad.correct(turn, turns[turn]!.points).length > 0) changedEndings++;
      pad.log.push(...turnEvents.slice(entered).flat());

      const sheetOf = (played: Replay) =>
        turnsOf(played).map(({ seat, round, points, score }) => [seat, round, points, score]);
      expect(sheetOf(pad.played)).toEqual(sheetOf(right));
      expect(standing(pad.state)).toEqual(standing(right.state));
      while (pad.log.length > 0 && pad.log.at(-1)!.type !== 'amend') pad.log.pop();
      pad.step('undo');
      expect(eventsIn(pad.played)).toEqual(eventsIn(mistaken));
    }),
    runs(150),
  );
  expect(changedEndings).toBeGreaterThan(10);
});

/** Totals, with players who join, sit out and leave. What the rules refuse is passed over. */
const evenings = fc.tuple(
  tables,
  fc.array(
    fc.oneof(
      { weight: 12, arbitrary: fc.nat(8).map((count): MatchEvent => ({ type: 'total', points: 100 * count })) },
      fc.constant<MatchEvent>({ type: 'sit-out' }),
      fc.constant<MatchEvent>({ type: 'join', name: '' }),
      fc.nat(5).map((seat): MatchEvent => ({ type: 'resign', seat })),
    ),
    { maxLength: 40, size: 'max' },
  ),
);

function evening(setup: MatchSetup, events: MatchEvent[]) {
  const pad = new Pad(setup);
  for (const event of events) {
    const named = event.type === 'join' ? { ...event, name: `=Late, "${pad.state.seats.length}"` } : event;
    if (apply(pad.state, named).ok) pad.add(named);
  }
  return pad;
}

test('a sheet reads back with players who join, sit out and leave', () => {
  fc.assert(
    fc.property(evenings, ([setup, events]) => {
      const { played } = evening(setup, events);
      const sheet = orRefuse(readSheet(writeSheet(played, { day: '2024-03-05' }), setup.profile));
      expect(standing(sheet.played.state)).toEqual(standing(played.state));
      expect(sheet.played.state.seats.map(({ setup }) => setup.name)).toEqual(
        played.state.seats.map(({ setup }) => setup.name),
      );
    }),
    runs(300),
  );
});

test('a player who joins between two rounds is not next when the sheet is read back', () => {
  const pad = new Pad(tableOf(profileWith(), [0, 0], 'real')).enter(100, 200, { type: 'join', name: 'Cat' });
  expect(orRefuse(readSheet(writeSheet(pad.played), pad.setup.profile)).played.state.turn.seat).toBe(0);
});

test('any correction gives a legal match, and changes no other turn without a warning', () => {
  fc.assert(
    fc.property(evenings, fc.nat(), fc.nat(15), ([setup, events], anyTurn, hundreds) => {
      const pad = evening(setup, events);
      const before = pad.played;
      const turn = anyTurn % turnsOf(before).length;
      fc.pre(correctTurn(before, turn, { type: 'total', points: 100 * hundreds }).ok);
      if (pad.correct(turn, 100 * hundreds).length > 0) return;
      const others = (played: Replay) => turnsOf(played).map(({ seat, points }, at) => [seat, at === turn || points]);
      expect(others(pad.played)).toEqual(others(before));
      expect(standing(pad.state)).toEqual({ ...standing(before.state), scores: expect.anything() });
    }),
    runs(200),
  );
});

test('undo and redo walk through every earlier sheet, from the log alone', () => {
  const actions = fc.array(fc.oneof(fc.constantFrom('undo', 'undo', 'redo', 'correct'), fc.nat(6)), { size: 'medium' });
  fc.assert(
    fc.property(tables, actions, (setup, actions) => {
      const pad = new Pad(setup);
      const sheets: MatchEvent[][] = [[]];
      let at = 0;
      for (const action of actions) {
        if (action === 'undo' || action === 'redo') {
          const to = at + (action === 'undo' ? -1 : 1);
          expect(pad.step(action)).toBe(to in sheets);
          if (to in sheets) at = to;
        } else {
          if (action === 'correct' ? turnsOf(pad.played).length === 0 : pad.state.stage === 'over') continue;
          if (action === 'correct') pad.correct(0, 300 * (at % 4));
          else pad.enter(300 * action);
          sheets.splice(++at, Infinity, eventsIn(pad.played));
        }
        expect(eventsIn(pad.played)).toEqual(sheets[at]);
      }
    }),
    runs(100),
  );
});
