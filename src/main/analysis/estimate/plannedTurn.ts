import { afterStop, endTurn, outcomeOf } from '../../game/match/endTurn';
import { bestRivalScore, seatToPlay, type Standing } from '../../game/match/standing';
import { TurnValues } from '../turn/backward';
import { TurnEnds } from '../turn/forward';
import { ROWS, type Pace } from './pace';

type Chances = readonly number[];

const SURE = 1 - 1e-12;
/** Rows that most turns end within. */
const USUAL_ROWS = 40;
/** Of the rare rows beyond them, one in so many is judged and the rest lie on a line. */
const LEAP = 8;

/** Plays one turn at its best from the stake `base`, and gives every seat's chances for any throw within it. */
export function planTurn<Before extends Standing>(
  standing: Before,
  { graph, step, meanTurn }: Pace,
  base: number,
  judge: (after: Before) => Chances,
): (stake: number, phase: number) => number[] {
  const { seat } = standing.turn;
  const { stops } = graph;
  const goal =
    (standing.stage === 'open' ? standing.profile.end.target : bestRivalScore(standing)) - seatToPlay(standing).score;
  const outcomeAt = (stop: number, row: number): string | null => outcomeOf(standing, stops[stop]!, base + row * step);
  // By outcome and row: the stops that come to the same outcome come to the same standing.
  const judged = new Map<string, Chances[]>();

  function chancesAt(stop: number, row: number): Chances | null {
    const outcome = outcomeAt(stop, row);
    if (!outcome) return null;
    let rows = judged.get(outcome);
    if (!rows) judged.set(outcome, (rows = []));
    const stake = base + row * step;
    if (outcome !== 'bank') return (rows[0] ??= judge(afterStop(standing, stops[stop]!, stake)!));
    return (rows[row] ??= between(stop, row) ?? judge(afterStop(standing, stops[stop]!, stake)!));
  }

  /** The chances jump at the goal, so the rows around it are all judged. */
  function between(stop: number, row: number): Chances | null {
    const past = row % LEAP;
    const nearGoal = Math.abs(base + row * step - goal) <= meanTurn + LEAP * step;
    if (past === 0 || row < USUAL_ROWS || nearGoal) return null;
    const ends = [row - past, row - past + LEAP];
    if (ends.some((end) => outcomeAt(stop, end) !== 'bank')) return null;
    const [below, above] = ends.map((end) => chancesAt(stop, end)!);
    return below!.map((from, each) => from + ((above![each]! - from) * past) / LEAP);
  }

  const isSureWin = (row: number): boolean =>
    stops.some((stop, index) => stop.kind === 'bank' && (chancesAt(index, row)?.[seat] ?? 0) >= SURE);
  let top = 0;
  while (top < ROWS && !isSureWin(top)) top++;

  const ofStop = (stop: number, row: number): number => chancesAt(stop, row)?.[seat] ?? -Infinity;
  const ends = new TurnEnds(new TurnValues(graph, { base, step, top }, { ofStop, slope: 0 }));
  return (stake, phase) => {
    const sums = standing.seats.map(() => 0);
    ends.follow(stake, phase, (stop, row, chance) => {
      const chances = chancesAt(stop, row)!;
      for (let each = 0; each < sums.length; each++) sums[each]! += chance * chances[each]!;
    });
    const total = sums.reduce((sum, chance) => sum + chance);
    // A turn that can never stop is as good as lost.
    return total > 0 ? sums.map((chance) => chance / total) : [...judge(endTurn(standing, 'farkle', 0))];
  };
}
