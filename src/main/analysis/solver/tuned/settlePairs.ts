import { fixedPoint } from '../fixedPoint';
import { bySeat, otherSide, type Side } from '../game';
import { LANES } from '../kernel/layout';
import { indexOf, widthOf } from '../positions';
import type { Batch } from './batch';
import { guessWin } from './guess';
import type { Job } from './job';

/** How far from where a turn was played its line is trusted, by whether its slope was measured or is a neighbour's. */
const TRUSTED = { measured: 1e-6, borrowed: 1e-8 };
const MOST_RUNS = 12;
const STEEPEST = 1 - 1e-9;
/** The slopes of the last three sums are kept. */
export const SLOPE_SUMS = 3;

/** Near the last run of a turn, its chance falls along a line as the other player's chance after a Farkle rises. */
class Line {
  given = 0;
  got = 0;
  slope = 0;
  trusted = 0;
  /** Where this line crosses the other seat's. */
  win = 0;
}

/**
 * With no penalty, a Farkle leads only to the other seat's turn at the same scores. The two turns are run alternately,
 * each time for where their lines cross, until that is next to where both were last run.
 */
export function pairSettler({ model: { game }, wins, slopes }: Job, batch: Batch): () => void {
  const lines = bySeat(() => Array.from({ length: LANES }, () => new Line()));
  const width = widthOf(game);

  function slopeIndex(seat: Side, lane: number, higher: number): number {
    const { mine, theirs } = batch.positions[0][lane]!;
    return (((mine + theirs + 2 * higher) % SLOPE_SUMS) * 2 + seat) * width + Math.min(mine + higher, width - 1);
  }

  function play(seat: Side, again: boolean): void {
    const turns = batch.turns[seat];
    const others = lines[otherSide(seat)];
    for (let lane = 0; lane < LANES; lane++) turns.farkle[lane] = 1 - others[lane]!.win;
    turns.run();
    for (let lane = 0; lane < LANES; lane++) {
      const line = lines[seat][lane]!;
      const given = others[lane]!.win;
      if (again && Math.abs(given - line.given) > 1e-12) {
        line.slope = Math.min(STEEPEST, Math.max(0, (line.got - turns.wins[lane]!) / (given - line.given)));
        // Near a sure result the kinks lie closer together.
        const doubt = Math.min(line.got, 1 - line.got);
        line.trusted = Math.max(TRUSTED.borrowed, TRUSTED.measured * Math.min(1, 100 * doubt));
      }
      line.given = given;
      line.win = line.got = turns.wins[lane]!;
    }
  }

  /** Moves each pair to where its lines cross, and says whether all of them are settled. */
  function cross(): boolean {
    let settled = true;
    for (let lane = 0; lane < LANES; lane++) {
      const first = lines[0][lane]!;
      const second = lines[1][lane]!;
      const miss = first.got - first.slope * (second.got - first.given) - second.given;
      // Where both nearly always Farkle, the lines are nearly one, and a small error moves their crossing far.
      const angle = 1 - first.slope * second.slope;
      const shift = miss / angle;
      first.win = clamped(second.given + shift);
      second.win = clamped(second.got - second.slope * shift);
      settled &&= Math.abs(second.win - first.given) <= first.trusted * angle;
      settled &&= Math.abs(shift) <= second.trusted * angle;
    }
    return settled;
  }

  /** Slow and sure, for lines that keep crossing on the wrong side of a kink. */
  function settleAlone(lane: number): void {
    const [first, second] = batch.turns;
    fixedPoint((secondWins) => {
      first.farkle[lane] = 1 - secondWins;
      first.run();
      second.farkle[lane] = 1 - (lines[0][lane]!.win = first.wins[lane]!);
      second.run();
      return (lines[1][lane]!.win = second.wins[lane]!);
    }, lines[1][lane]!.win);
  }

  function begin(seat: Side): void {
    batch.load(seat);
    for (let lane = 0; lane < LANES; lane++) {
      lines[seat][lane]!.slope = slopes[slopeIndex(seat, lane, 1)]!;
      lines[seat][lane]!.trusted = TRUSTED.borrowed;
    }
    play(seat, false);
  }

  function finish(seat: Side): void {
    for (let lane = 0; lane < LANES; lane++) {
      wins[indexOf(game, batch.positions[seat][lane]!)] = lines[seat][lane]!.win;
      slopes[slopeIndex(seat, lane, 0)] = lines[seat][lane]!.slope;
    }
  }

  return () => {
    for (let lane = 0; lane < LANES; lane++)
      lines[1][lane]!.win = clamped(guessWin(game, wins, batch.positions[1][lane]!));
    begin(0);
    begin(1);
    for (let runs = 2; !cross(); runs++) {
      if (runs === MOST_RUNS) {
        for (let lane = 0; lane < LANES; lane++) settleAlone(lane);
        break;
      }
      play(runs % 2 === 0 ? 0 : 1, true);
    }
    finish(0);
    finish(1);
  };
}

function clamped(chance: number): number {
  return Math.min(1, Math.max(0, chance));
}
