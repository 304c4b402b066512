import { banked, exactlyNeeded } from '../../game/match/banking';
import { afterStop, endTurn, outcomeOf } from '../../game/match/endTurn';
import { pointsToLead, pointsToWin } from '../../game/match/order';
import { minimumOfTurn } from '../../game/match/needs';
import { seatToPlay, type Standing } from '../../game/match/standing';
import { mayGetStuck } from '../../game/match/stuck';
import type { Stop } from '../../game/turn/phase';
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
const USUAL_ROWS = 48;
/** Only a last turn is played for more than so many. */
const OPEN_ROWS = 160;
/** Where the chances change smoothly, one row in so many is judged and the rest lie on a line. */
const LEAP = 4;
const RARE_LEAP = 16;
/** From so many mean turns short of the goal, they no longer do. */
const NEAR_GOAL = 2;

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
  const rows = Math.min(rowsFor(graph), standing.stage === 'open' ? OPEN_ROWS : Infinity);
  const step = stepToSee(pace, rows, Math.min(pointsToWin(standing) ?? Infinity, exactlyNeeded(standing)) - from);
  const span = Math.min(USUAL_ROWS, Math.floor(rows / 2));
  // The other keeps of the same throw leave lower stakes.
  const base = from <= span * step ? 0 : from - Math.floor(span / 2) * step;
  const jagged = mayGetStuck(standing.profile);
  const smooth = keepsToWeigh(standing.profile) === 'best';
  const outcomeAt = (stop: number, row: number): string | null => outcomeOf(standing, stops[stop]!, base + row * step);
  const judged = stops.map((): Chances[] => []);

  function chancesAt(stop: number, row: number): Chances | null {
    const known = judged[stop]![row];
    if (known || !outcomeAt(stop, row)) return known ?? null;
    return (judged[stop]![row] = between(stop, row) ?? judge(afterStop(standing, stops[stop]!, base + row * step)!));
  }

  function leapAt(stop: Stop, row: number): number {
    const usual = row < USUAL_ROWS ? LEAP : RARE_LEAP;
    if (stop.kind !== 'bank') return usual;
    const short = goal - banked(stop, base + row * step);
    const nearGoal = short < NEAR_GOAL * meanTurn + usual * step && short > -meanTurn - usual * step;
    if (jagged) return nearGoal || row < USUAL_ROWS ? 1 : LEAP;
    return nearGoal && row < 2 * USUAL_ROWS ? 1 : usual;
  }

  function between(stop: number, row: number): Chances | null {
    const leap = leapAt(stops[stop]!, row);
    const past = row % leap;
    if (past === 0) return null;
    const outcome = outcomeAt(stop, row);
    const [low, high] = [row - past, row - past + leap];
    if (outcomeAt(stop, low) !== outcome || outcomeAt(stop, high) !== outcome) return null;
    const [below, above] = [chancesAt(stop, low)!, chancesAt(stop, high)!];
    return below === above ? below : below.map((chance, each) => chance + ((above[each]! - chance) * past) / leap);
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
    covers: (stake) => stake >= base && (stake - base <= span * step || (top < rows && top <= 2 * span)),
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
