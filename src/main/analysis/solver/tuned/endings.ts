import { afterStop } from '../../../game/match/endTurn';
import type { Standing } from '../../../game/match/standing';
import type { Game } from '../game';
import type { StandingSolver } from '../general/StandingSolver';
import { sharedFloats, sharedInts } from '../sharedArrays';
import { closesByGaps, leadsOnlyHelp, mostOffered } from '../shortcuts';
import { NEGLIGIBLE } from '../turn/Climb';
import { handingOf } from './accepts';
import type { RaceEnding, Ladder } from './ladder';

/** In place of a slot, where a lead is as good as safe. */
export const SAFE = -1;

/** One seat's turn against each choice of its rivals' rungs: the lines of the score table. Its own rung is left to set. */
function* linesOf({ start }: Game, ladders: readonly Ladder[], seat: number): Generator<Standing> {
  const rivals = ladders.map((_, ahead) => (seat + ahead) % ladders.length).slice(1);
  const lines = rivals.reduce((count, rival) => count * ladders[rival]!.rungs.length, 1);
  for (let line = 0; line < lines; line++) {
    const seats = [...start.seats];
    rivals.reduceRight((rest, rival) => {
      const { rungs } = ladders[rival]!;
      seats[rival] = rungs[rest % rungs.length]!;
      return Math.floor(rest / rungs.length);
    }, line);
    yield { ...start, seats, turn: { seat } };
  }
}

function after(line: Standing, { from, stop, stake }: Pick<RaceEnding, 'from' | 'stop' | 'stake'>): Standing | null {
  return afterStop({ ...line, seats: line.seats.with(line.turn.seat, from) }, stop, stake);
}

/**
 * Solves what follows each of a seat's endings, against each choice of its rivals' rungs. It returns the solver's slots,
 * by line of the score table and then by ending. A stake that is handed on is left to `solveHandedEndings`.
 */
export function solveEndings(game: Game, ladders: readonly Ladder[], seat: number, solver: StandingSolver): Int32Array {
  const { step, profile, start } = game;
  const { endings, turns } = ladders[seat]!;
  const [seats, handing] = [ladders.length, handingOf(game)];
  const lines = ladders.reduce((count, { rungs }, at) => count * (at === seat ? 1 : rungs.length), 1);
  const slots = sharedInts(lines * endings.length).fill(SAFE);
  if (endings.length === 0) return slots;
  const rising = [...endings.keys()].sort((a, b) => endings[a]!.score - endings[b]!.score);
  const kinds = [...Map.groupBy(rising, (ending) => endings[ending]!.kind).values()];
  const beyond = profile.end.target + (handing?.bars === false ? mostOffered(start, 0) + handing.fixedRow * step : 0);
  const likelihoods = endings.map(({ score }) =>
    Math.max(...turns.map(({ climb }) => climb.chanceOf(Math.floor((score - beyond) / step)))),
  );
  const [byGaps, staysSafe] = [closesByGaps(profile, seats), leadsOnlyHelp(profile)];
  /** By slot: the one with a lead that is a step wider. */
  const wider = new Map<number, number>();

  let first = 0;
  for (const line of linesOf(game, ladders, seat)) {
    for (const kind of kinds) {
      let [slot, score] = [SAFE, NaN];
      for (const number of kind) {
        const ending = endings[number]!;
        const narrower = byGaps && ending.score === score + step ? slot : SAFE;
        let known = wider.get(narrower);
        if (known === undefined) {
          const next = after(line, ending)!;
          known = solver.slotOf(handing?.fixedRow ? next : { ...next, turn: { seat: next.turn.seat } });
          if (narrower !== SAFE) wider.set(narrower, known);
        }
        slots[first + number] = slot = known;
        score = ending.score;
        if (staysSafe && likelihoods[number]! * (1 - solver.chances[slot * seats + seat]!) < NEGLIGIBLE) break;
      }
    }
    first += endings.length;
  }
  return slots;
}

/**
 * The other half of what an ending is worth, where its stake is handed on to a last turn.
 *
 * A stake to beat is a second gap to close, and the wider one counts. So this is by line and row: what the narrowest
 * lead is worth with that stake. A stake to take cancels the lead that it made, so whoever takes it has the same chance
 * whatever it is. This is then by line, rung and stop: what a lead is worth that only taking can close.
 */
export function solveHandedEndings(
  game: Game,
  ladders: readonly Ladder[],
  seat: number,
  solver: StandingSolver,
): Float64Array {
  const { endings, rungs, moves, turns } = ladders[seat]!;
  const handing = handingOf(game);
  const banks = endings.filter(({ stop }) => stop.kind === 'bank').sort((a, b) => a.score - b.score);
  if (!handing || handing.fixedRow || banks.length === 0) return sharedFloats(0);
  const rows = Math.max(...moves.top) + 1;
  const stops = Math.max(...turns.map(({ part }) => part.stops.length));
  const worthOf = (next: Standing | null): number => (next ? solver.chancesAt(next)[seat]! : 0);
  const worths: number[] = [];
  for (const line of linesOf(game, ladders, seat)) {
    const narrowest = after(line, banks[0]!)!;
    for (let row = 0; handing.bars && row < rows; row++) {
      worths.push(worthOf({ ...narrowest, turn: { ...narrowest.turn, toBeat: row * game.step } }));
    }
    for (let rung = 0; !handing.bars && rung < rungs.length; rung++) {
      const [from, stake] = [rungs[rung]!, moves.top[rung]! * game.step];
      for (let at = 0; at < stops; at++) {
        const stop = turns[moves.turn[rung]!]!.part.stops[at];
        worths.push(stop?.kind === 'bank' && !stop.barredBy ? worthOf(after(line, { from, stop, stake })) : 0);
      }
    }
  }
  const shared = sharedFloats(worths.length);
  shared.set(worths);
  return shared;
}
