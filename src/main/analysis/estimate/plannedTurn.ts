import { exactlyNeeded } from '../../game/match/banking';
import { afterStop, endTurn, outcomeOf } from '../../game/match/endTurn';
import { pointsToLead, pointsToWin } from '../../game/match/order';
import { minimumOfTurn } from '../../game/match/needs';
import { seatToPlay, type Standing } from '../../game/match/standing';
import { TurnValues } from '../turn/backward';
import { TurnEnds } from '../turn/forward';
import { keepsToWeigh } from '../turn/shortcuts';
import { rowsFor } from './grid';
import type { Pace } from './pace';

type Chances = readonly number[];

/** One turn played at its best. */
export interface PlannedTurn {
  covers(stake: number): boolean;
  /** Every seat's chances at a throw. */
  chancesOf(stake: number, phase: number): number[];
}

const SURE = 1 - 1e-12;
/** Rows that most turns end within. */
const USUAL_ROWS = 40;
/** Of the rare rows beyond them, one in so many is judged and the rest lie on a line. */
const LEAP = 8;

/** Plans the turn of the seat to play, for throws at `from` and the stakes above it. */
export function planTurn(
  standing: Standing,
  pace: Pace,
  from: number,
  judge: (after: Standing) => Chances,
): PlannedTurn {
  const { graph, meanTurn } = pace;
  const { seat } = standing.turn;
  const { stops } = graph;
  const goal = pointsToLead(standing) ?? standing.profile.end.target - seatToPlay(standing).score;
  const rows = rowsFor(graph);
  const step = stepToSee(pace, rows, Math.min(pointsToWin(standing) ?? Infinity, exactlyNeeded(standing)) - from);
  const base = from - (from % (Math.floor(rows / 2) * step));
  const smooth = keepsToWeigh(standing.profile) === 'best';
  const outcomeAt = (stop: number, row: number): string | null => outcomeOf(standing, stops[stop]!, base + row * step);
  const judged = stops.map((): Chances[] => []);

  function chancesAt(stop: number, row: number): Chances | null {
    const known = judged[stop]![row];
    if (known || !outcomeAt(stop, row)) return known ?? null;
    return (judged[stop]![row] = between(stop, row) ?? judge(afterStop(standing, stops[stop]!, base + row * step)!));
  }

  /** The chances jump at the goal, so the rows around it are all judged. */
  function between(stop: number, row: number): Chances | null {
    const past = row % LEAP;
    const outcome = outcomeAt(stop, row);
    const nearGoal = Math.abs(base + row * step - goal) <= meanTurn + LEAP * step;
    if (past === 0 || (outcome === 'bank' && (row < USUAL_ROWS || nearGoal || !smooth))) return null;
    const [low, high] = [row - past, row - past + LEAP];
    if (outcomeAt(stop, low) !== outcome || outcomeAt(stop, high) !== outcome) return null;
    const [below, above] = [chancesAt(stop, low)!, chancesAt(stop, high)!];
    return below === above ? below : below.map((chance, each) => chance + ((above[each]! - chance) * past) / LEAP);
  }

  function nothingToGain(row: number): boolean {
    if (base + row * step > exactlyNeeded(standing)) return true;
    if (!smooth || base + row * step < Math.max(goal, minimumOfTurn(standing))) return false;
    const banks = [...stops.keys()].filter((stop) => stops[stop]!.kind === 'bank' && outcomeAt(stop, row));
    const sure = (stop: number): boolean => chancesAt(stop, row)![seat]! >= SURE;
    return banks.length > 0 && banks.every(sure);
  }
  let top = 0;
  while (top < rows && !nothingToGain(top)) top++;

  const ofStop = (stop: number, row: number): number => chancesAt(stop, row)?.[seat] ?? -Infinity;
  const ends = new TurnEnds(new TurnValues(graph, { base, step, top }, { ofStop, slope: 0 }));
  return {
    covers: (stake) => stake >= base && (top < rows || stake - base <= (rows / 2) * step),
    chancesOf(stake, phase) {
      const sums = standing.seats.map(() => 0);
      ends.follow(stake, phase, (stop, row, chance) => {
        const chances = chancesAt(stop, row)!;
        for (let each = 0; each < sums.length; each++) sums[each]! += chance * chances[each]!;
      });
      const total = sums.reduce((sum, chance) => sum + chance);
      // A turn that can never stop is as good as lost.
      return total > 0 ? sums.map((chance) => chance / total) : [...judge(endTurn(standing, 'farkle', 0))];
    },
  };
}

/** The pace's step, or a wider one where a turn with many options needs it to reach the stakes that it plays for. */
function stepToSee({ step, meanTurn }: Pace, rows: number, enough: number): number {
  return step * Math.max(1, Math.ceil(Math.min(enough, 8 * meanTurn, 100 * step) / rows / step));
}
