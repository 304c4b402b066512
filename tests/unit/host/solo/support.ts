import type { Result } from '../../../../src/shared/model/result';
import { orRefuse } from '../../../../src/shared/model/result';
import type { KeepView, MatchView, Move } from '../../../../src/shared/model/view';
import type { FarkleApi } from '../../../../src/shared/protocol/api';

export const ANN = { player: 'Ann' };
export const DAY = '2026-03-05';

export const ok = async <Value>(answer: Promise<Result<Value>>): Promise<Value> => orRefuse(await answer);

export type Habit = (best: KeepView) => 'roll' | 'bank';
const timid: Habit = ({ bank }) => (bank.barred ? 'roll' : 'bank');
export const bold: Habit = ({ roll }) => (roll.barred ? 'bank' : 'roll');

/** Plays a match out, always with the best-scoring keep. */
export async function playOut(api: FarkleApi, opened: MatchView, habit: Habit = timid): Promise<MatchView> {
  let view = opened;
  while (view.turn) {
    const { id, step } = view;
    const [best] = view.turn.keeps;
    const move: Move = best
      ? { type: 'keep', dice: best.dice, then: habit(best) }
      : { type: view.turn.throw ? 'throw' : 'pass' };
    view = await ok(
      view.seats[view.turn.seat]!.opponent ? api.match.advance({ id, step }) : api.match.play({ id, step, move }),
    );
  }
  return view;
}

export function resign(api: FarkleApi, { id, step, seats }: MatchView, who: 'person' | 'computer'): Promise<MatchView> {
  const seat = seats.findIndex(({ opponent }) => Boolean(opponent) === (who === 'computer'));
  return ok(api.match.play({ id, step, move: { type: 'resign', seat } }));
}
