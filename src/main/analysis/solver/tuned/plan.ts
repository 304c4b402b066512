import { isStuck } from '../../../game/match/stuck';
import { seatKey, widthOf, type Game } from '../game';
import { tooManyPositions } from '../limits';
import { seatsRotate } from '../shortcuts';
import { changesSmoothly, fitsTable, handingOf } from './accepts';
import { firstRowsOf, type Handed } from './handed';
import { ladderOf, type Ladder } from './ladder';
import { slotCount } from './scoreTable';

/** 448 MB of chances. */
const MOST_CHANCES = 56_000_000;

export interface JobPlan {
  ladders: Ladder[];
  rotates: boolean;
  handed: Omit<Handed, 'chances'> | null;
  /** About how many options the kernel weighs. */
  work: number;
  /** About how many numbers it works out, counting each time. */
  numbers: number;
  /** About how many options the general path weighs, for the matches that go on after a seat is put out. */
  workWithout: number;
}

const USUAL_SWEEPS = { smooth: 8, rugged: 30 };
export const USUAL_RUNS = 2;
/** Nothing is pruned below a stake to beat, so each takes as long as so many runs. */
const RUNS_FOR_A_BAR = 6;

/** Crawls the ladders, which tells how large the solve is. It gives null for a game that does not fit the table. */
export function planOf(game: Game): JobPlan | null {
  if (!fitsTable(game)) return null;
  const { profile, step, seats } = game;
  if ((profile.end.target / step) ** seats.length > MOST_CHANCES) throw tooManyPositions(game);
  const rotates = mayRotate(game);
  const ladders = bySeat(seats.length, rotates, (seat) => ladderOf(game, seat));
  // A match ends where every seat is stuck, and the table knows nothing of that.
  if (ladders.every(({ rungs }, seat) => rungs.some((rung) => isStuck(seats[seat]!, rung)))) return null;
  const handing = handingOf(game);
  const handed = handing && {
    ...handing,
    firstRow: bySeat(2, rotates, (seat) => firstRowsOf(ladders[seat]!, handing)),
  };
  const chances = slotCount({ rungs: ladders.map(({ rungs }) => rungs), rotates }) * widthOf(game);
  const entries = handed
    ? (rotates ? [0] : [0, 1]).reduce((all, seat) => all + entriesOf(handed, ladders, seat), 0)
    : 0;
  if (chances + entries > MOST_CHANCES) throw tooManyPositions(game);
  const perTurn = ladders.map(({ moves, turns }) => {
    const options = moves.top.reduce((sum, top, rung) => sum + top * turns[moves.turn[rung]!]!.part.points.length, 0);
    return options / moves.top.length;
  });
  const sweeps = changesSmoothly(profile) ? USUAL_SWEEPS.smooth : USUAL_SWEEPS.rugged;
  const runs = ladders.some(({ falls }) => falls) ? sweeps : USUAL_RUNS;
  // A stake to beat takes only the low rows of a run.
  const turns = chances * runs + (handed?.bars ? (entries * runs) / 16 : 0);
  const optionsPerTurn = perTurn.reduce((sum, work) => sum + work) / ladders.length;
  const goesOnWithout =
    seats.length > 2 && ladders.some(({ endings }) => endings.some(({ stop }) => stop.kind === 'out'));
  const standingsWithout = seats.length * (seats.length - 1) * ladders[0]!.rungs.length ** (seats.length - 1);
  return {
    ladders,
    rotates,
    handed,
    numbers: chances * runs + entries * (handed?.bars ? RUNS_FOR_A_BAR : 0),
    work: turns * optionsPerTurn,
    workWithout: goesOnWithout ? standingsWithout * optionsPerTurn : 0,
  };
}

/** Whether one seat's part of the table serves them all. */
export function mayRotate({ graphs, start }: Game): boolean {
  const isLikeFirst = (seat: number): boolean =>
    graphs[seat] === graphs[0] && seatKey(start.seats[seat]!) === seatKey(start.seats[0]!);
  return seatsRotate(start) && graphs.every((_, seat) => isLikeFirst(seat));
}

/** Seats that are alike share the first one's. */
export function bySeat<Item>(seats: number, areAlike: boolean, make: (seat: number) => Item): Item[] {
  const first = make(0);
  return Array.from({ length: seats }, (_, seat) => (areAlike || seat === 0 ? first : make(seat)));
}

export function entriesOf(
  { firstRow, hands }: Omit<Handed, 'chances'>,
  ladders: readonly Ladder[],
  banker: number,
): number {
  return firstRow[banker]!.at(-1)! * ladders[1 - banker]!.rungs.length * hands;
}
