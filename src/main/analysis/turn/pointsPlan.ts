import { LRUCache } from 'lru-cache';
import type { Phase, Stop } from '../../game/turn/phase';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { TurnValues } from './backward';
import { movesOf, phaseNumber } from './moves';
import { hasNoRisk } from './noRisk';

/** What a turn is worth in points. */
export interface PointsTerms {
  /** A stake below which no bank is any good. */
  minimum: number;
  /** What stopping there adds to the score, or −∞ where that is barred. */
  pointsOf(stop: Stop, stake: number): number;
}

const TOLERANCE = 1e-10;
const MOST_ROWS = 2 ** 17;
const MOST_WORK = 4e8;

/** How to play one turn for the most points on average. */
export class PointsPlan {
  /** Infinite where a turn can go on for ever at no risk. */
  readonly meanTurn: number;
  /** False where the scores are too fine to follow one by one, the dice are averaged, or `atLeast` holds. */
  readonly exact: boolean;
  /** The risk is so slight that the turn had to be cut short, and its true mean is higher. */
  readonly atLeast: boolean;
  /** From a stake of 0. */
  readonly values: TurnValues;
  /** How far above its base a grid is far enough from where it was cut off. */
  private readonly trusted: number;
  private higher: LRUCache<number, TurnValues> | undefined;

  /** The turn is cut off at a stake that doubles until that changes its mean by less than `tolerance` of it. */
  constructor(
    readonly graph: TurnGraph,
    readonly terms: PointsTerms,
    tolerance: number = TOLERANCE,
  ) {
    const mostRows = Math.min(MOST_ROWS, Math.max(1024, MOST_WORK / graph.points.length));
    const least = Math.ceil(terms.minimum / graph.step) + movesOf(graph).longest;
    const stride = Math.ceil((4 * least) / mostRows);
    const endless = hasNoRisk(graph);
    const reach = tolerance > TOLERANCE ? least : Math.min(8 * least, mostRows);
    const banksFrom = movesOf(graph).banksFrom <= reach ? movesOf(graph).banksFrom : least;
    const rows = Math.max(banksFrom, Math.ceil(terms.minimum / graph.step)) + 2;
    let values = this.valuesFrom(0, stride * graph.step, Math.ceil(rows / stride));
    // Where every turn stops by choice just below the top, no higher stake can make a difference.
    const whole = graph.next.every((_, landing) => values.stopsAt(values.grid.top - 1, landing));
    let [mean, settled] = [values.worthOfThrow(0, graph.start), whole];
    while (!settled) {
      const before = mean;
      values = this.valuesFrom(0, values.grid.step, 2 * values.grid.top);
      mean = values.worthOfThrow(0, graph.start);
      settled = Math.abs(mean - before) <= tolerance * Math.abs(before);
      if (endless || 2 * values.grid.top > mostRows) break;
    }
    this.trusted = values.grid.step * (whole ? values.grid.top : values.grid.top / 2);
    this.values = values;
    this.meanTurn = endless ? Infinity : mean;
    this.exact = settled && stride === 1 && graph.exact;
    this.atLeast = !settled && !endless;
  }

  /** The mean points at the turn's end for a player who throws at this stake, and then plays on for points. */
  throwValue(stake: number, phase: Phase): number {
    const { step, top } = this.values.grid;
    const base = stake - (stake % this.trusted);
    let values = base === 0 ? this.values : this.higher?.get(base);
    if (!values) (this.higher ??= new LRUCache({ max: 4 })).set(base, (values = this.valuesFrom(base, step, top)));
    return values.worthOfThrow(stake, phaseNumber(this.graph, phase));
  }

  private valuesFrom(base: number, step: number, top: number): TurnValues {
    const { graph, terms } = this;
    const ofStop = (stop: number, row: number): number => terms.pointsOf(graph.stops[stop]!, base + row * step);
    return new TurnValues(graph, { base, step, top }, { ofStop, slope: 1 });
  }
}
