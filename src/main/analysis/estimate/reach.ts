import { banked } from '../../game/match/banking';
import type { BankStop } from '../../game/turn/phase';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { Play, type Wish } from './styles';

/** The best chance of making so many points in one turn. */
export type Reach = (points: number) => number;

/** `reach`: at least the points. `pass`: more, with drawing level as a half. `land`: exactly those. */
export type Goal = 'reach' | 'pass' | 'land';

/** One turn played for a line answers for every goal: a turn that starts nearer the line needs fewer points. */
export class ToLine {
  readonly play: Play;
  readonly line: number;

  constructor(
    graph: TurnGraph,
    step: number,
    top: number,
    private readonly goal: Goal,
    counts: Wish['counts'],
  ) {
    // There is room past the line to see how far a turn overshoots it.
    this.line = Math.round(top * 0.8);
    const line = this.line * step;
    const lands = goal === 'land';
    this.play = new Play(
      graph,
      { base: 0, step, top: lands ? this.line + 1 : top },
      {
        counts: (stop: BankStop, stake) => !stop.boost && (lands ? stake === line : counts(stop, stake)),
        ofBank: (points) => (points === line && goal === 'pass' ? 0.5 : Number(points >= line)),
        ofWin: 1,
        ...(lands && { most: line }),
      },
    );
  }

  /** For a turn that begins with this phase. */
  from(phase: number): Reach {
    const { line } = this;
    const { values } = this.play;
    const { graph, grid } = values;
    const chances = Float64Array.from({ length: line + 1 }, (_, need) =>
      values.worthOfThrow((line - need) * grid.step, phase),
    );
    const farthest = chances[line]!;
    const half = Math.floor(line / 2);
    const decay = farthest > 0 ? Math.min(1, farthest / chances[line - half]!) : 0;
    // A stake that is raised at the bank needs to be that much less.
    const raises = this.goal !== 'land' && graph.phases[phase]!.memory.uses ? graph.stops : [];
    const raise = Math.max(1, ...raises.map((stop) => (stop.kind === 'bank' ? banked(stop, 100) / 100 : 1)));
    const rowsPerPoint = 1 / (grid.step * raise);
    return (points) => {
      const need = Math.max(0, points * rowsPerPoint);
      // Past the table, the chance goes on falling at the same rate.
      if (need >= line) return farthest * decay ** ((need - line) / half);
      const below = chances[need | 0]!;
      return below + (need - (need | 0)) * (chances[(need | 0) + 1]! - below);
    };
  }
}
