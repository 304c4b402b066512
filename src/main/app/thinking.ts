import type { Choice } from '../../shared/match';
import { opponentsOf } from '../analysis/opponents';
import type { PlayedMatch } from '../store/history/history';

/** The computer's choice for the throw on the table. */
export async function think({ record, played: { state } }: PlayedMatch): Promise<Choice> {
  const opponent = (await opponentsOf(record.setup))[state.turn.seat];
  if (!opponent) throw new Error(`The computer does not play seat ${state.turn.seat + 1}.`);
  return opponent(state);
}
