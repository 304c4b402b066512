import type { MatchEvent } from '../../../shared/model/match';
import { occasionOf } from '../../../shared/model/occasion';
import { orRefuse, Refusal } from '../../../shared/model/result';
import type { Move } from '../../../shared/model/view';
import { throwEvent } from '../../analysis/opponents/simulate';
import type { JudgeThread } from '../../analysis/thinking/JudgeThread';
import { apply } from '../../game/match/apply';
import { mustDecide } from '../../game/match/choices';
import { asIfCheating } from '../../game/dice/secrets';
import { seatToPlay } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import type { Thrower } from '../../game/dice/throwing';
import type { PlayedMatch } from '../../store/history/history';

/** The events of a person's move. */
export function personsMove(state: MatchState, move: Move, thrower: Thrower): MatchEvent[] {
  if (move.type === 'resign') return [move];
  const { name, opponent } = seatAtVirtualTable(state);
  if (opponent) throw new Refusal('not-your-turn', `It is ${name}'s turn.`);
  if (move.type === 'throw') {
    if (state.turn.offer) return personsMove(state, { type: 'decline' }, thrower);
    if (state.turn.thrown) throw new Refusal('keep-first', 'Set aside a scoring die before you throw again.');
    return [throwEvent(state, thrower)];
  }
  const after = orRefuse(apply(state, move));
  return after.ended || after.turn.thrown ? [move] : [move, throwEvent(after, thrower)];
}

/** The computer's next throw, or its next decision. */
export async function computersMove(
  { record, played: { state } }: PlayedMatch,
  thrower: Thrower,
  judgeThread: JudgeThread,
): Promise<MatchEvent> {
  const { name, opponent } = seatAtVirtualTable(state);
  if (!opponent) throw new Refusal('not-your-turn', `It is ${name}'s turn.`);
  if (!mustDecide(state)) return throwEvent(state, thrower);
  // The cheats of the road bring sets that are as quick to think about as honest ones.
  const decoy = occasionOf(record.id) ? null : asIfCheating(state, record.startedAt);
  if (decoy) await judgeThread.choose(decoy, opponent);
  return judgeThread.choose(state, opponent);
}

function seatAtVirtualTable(state: MatchState): MatchState['seats'][number]['setup'] {
  if (state.stage === 'over') throw new Refusal('over', 'The match is over.');
  if (state.kind !== 'virtual') throw new Refusal('real-dice', 'In this match the players throw real dice.');
  return seatToPlay(state).setup;
}
