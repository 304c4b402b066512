import { LRUCache } from 'lru-cache';
import type { Phase } from '../../game/turn/phase';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { TurnValues } from './backward';
import { phaseNumber } from './moves';
import type { PointsPlan, PointsTerms } from './pointsPlan';

/** How to play one turn for the most points on average, exactly or not. */
export type Plan = Pick<PointsPlan, 'terms' | 'meanTurn' | 'exact' | 'atLeast' | 'values' | 'throwValue'>;

/** A plan that follows a turn through a few stakes only, and takes it to be banked at the last of them. */
export class RoughPlan implements Plan {
  readonly exact = false;
  readonly atLeast = true;
  readonly meanTurn: number;
  readonly values: TurnValues;
  private readonly higher = new LRUCache<number, TurnValues>({ max: 2 });

  constructor(
    private readonly graph: TurnGraph,
    readonly terms: PointsTerms,
    private readonly grid: { step: number; top: number },
  ) {
    this.values = this.valuesFrom(0);
    this.meanTurn = this.values.worthOfThrow(0, graph.start);
  }

  throwValue(stake: number, phase: Phase): number {
    const { step, top } = this.grid;
    const base = stake - (stake % (step * Math.ceil(top / 2)));
    let values = base === 0 ? this.values : this.higher.get(base);
    if (!values) this.higher.set(base, (values = this.valuesFrom(base)));
    return values.worthOfThrow(stake, phaseNumber(this.graph, phase));
  }

  private valuesFrom(base: number): TurnValues {
    const { graph, terms, grid } = this;
    const ofStop = (stop: number, row: number): number => terms.pointsOf(graph.stops[stop]!, base + row * grid.step);
    return new TurnValues(graph, { base, ...grid }, { ofStop, slope: 1 });
  }
}
