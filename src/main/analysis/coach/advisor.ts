import type { AdvisorAnswer, AdvisorQuestion, Pair, TurnEnd } from '../../../shared/protocol/channels/advisor';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { handOf, placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { reachedTarget } from '../../game/match/order';
import { seatAt, startMatch, winShares, type MatchState } from '../../game/match/state';
import type { MatchSetup } from '../../../shared/model/match';
import type { JudgeThread } from '../thinking/JudgeThread';
import { orderMatters, turnStartAt } from './typedStanding';
import { typedThrow, typedTurn } from './typedTurn';

/** Advice on a position that was typed in. It is an estimate until the game has been solved. */
export async function adviceOn(
  question: AdvisorQuestion,
  judgeThread: Pick<JudgeThread, 'chances' | 'hint'>,
): Promise<AdvisorAnswer> {
  const { won } = question.position;
  if (won !== undefined) {
    throw new Refusal(
      'over',
      `You have ${won === 1 ? 'won the match' : won > 0 ? 'shared the win' : 'lost the match'}.`,
    );
  }
  const before = beforeThrow(question);
  const { seat, hand } = before.turn;
  const typed = question.position.faces;
  const faces = typed.length < placesOf(hand).length ? null : typedThrow(before, hand, typed).faces;
  const state = faces ? orRefuse(apply(before, { type: 'throw', faces })) : before;

  const hint = state.turn.thrown ? await judgeThread.hint(state) : null;
  if (hint) {
    const afterChoices = hint.choices.map(({ dice, then }) =>
      turnEnd(orRefuse(apply(state, { type: 'keep', dice, then }))),
    );
    return { exact: hint.exact, win: hint.choices[0]?.value ?? 0, faces, hint, ended: null, afterChoices };
  }
  const { exact, chances } =
    state.stage === 'over' ? { exact: true, chances: winShares(state) } : await judgeThread.chances(state);
  return { exact, win: chances[seat] ?? 0, faces, hint, ended: turnEnd(state), afterChoices: [] };
}

function turnEnd(state: MatchState): TurnEnd | null {
  const { ended, stage } = state;
  if (!ended) return null;
  const { farkles } = seatAt(state, ended.seat);
  const won = stage === 'over' ? (winShares(state)[ended.seat] ?? 0) : null;
  return { banked: ended.points, score: ended.score, farkles, won };
}

function beforeThrow(question: AdvisorQuestion): MatchState {
  const start = turnStartOf(question);
  const hand = handOf(question.position.hand) & start.turn.hand;
  if (hand === 0) throw new Refusal('bad-position', 'Choose at least one die to throw.');
  const { state, impossible } = typedTurn(start, question.position.stake, hand);
  if (impossible) throw new Refusal('bad-position', `${impossible} Check the points and the dice in hand.`);
  return state;
}

function turnStartOf({ profile, sets, position }: AdvisorQuestion): MatchState {
  const { scores, farkles, wentFirst } = position;
  const sides = ['Your side', 'The other side'].map((name, side) => ({
    name,
    ...(sets[side] && { dice: sets[side] }),
  }));
  const table: MatchSetup = { kind: 'virtual', profile, seats: sides };
  const fresh = orRefuse(startMatch(table));
  // Where the order of the seats makes no difference, one order needs one solve.
  const first = wentFirst || !orderMatters(fresh);
  const inSeatOrder = <Value>(pair: Pair<Value> | Value[]): Value[] => (first ? pair : pair.toReversed());
  const over = (who: string): Refusal =>
    new Refusal('over', `${who} reached the target of ${formatPoints(profile.end.target)}.`);

  // From the scores alone, a play-off that the user trails in looks like a last round that they have lost.
  const typed = { ...fresh, seats: fresh.seats.map((seat, side) => ({ ...seat, score: scores[side] ?? 0 })) };
  const arrived = reachedTarget(typed, 0);
  if (arrived && scores[0] !== scores[1]) throw over(scores[0] > scores[1] ? 'You have' : 'Both of you have');
  try {
    return turnStartAt(
      { ...table, seats: inSeatOrder(sides) },
      { scores: inSeatOrder(scores), farkles: inSeatOrder(farkles), seat: first ? 1 : 2 },
    );
  } catch (error) {
    throw error instanceof Refusal && error.code === 'over' ? over(arrived ? 'Both of you have' : 'They have') : error;
  }
}
