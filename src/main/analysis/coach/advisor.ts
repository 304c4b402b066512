import type { Advice, AdvisorQuestion, Pair, TurnEnd } from '../../../shared/protocol/channels/advisor';
import type { Face } from '../../../shared/model/dice';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import { apply } from '../../game/match/apply';
import { handOf, placesOf } from '../../game/dice/hand';
import { placings, whyNotPlaced } from '../../game/dice/placing';
import { seatAt, seatToPlay, winShares, type MatchState } from '../../game/match/state';
import { hasBonusThrow } from '../turn/ruleNames';
import { pointsUnit } from '../solver/game';
import type { JudgeThread } from '../thinking/JudgeThread';
import { turnStartAt } from './typedPosition';

/** Advice on a position that was typed in. It is an estimate until the game has been solved. */
export async function adviceOn(
  question: AdvisorQuestion,
  judgeThread: Pick<JudgeThread, 'chances' | 'hint'>,
): Promise<Advice> {
  const before = beforeThrow(question);
  const { seat } = before.turn;
  const faces = placedFaces(before, question.position.faces);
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
  const { ended } = state;
  return ended && { banked: ended.points, score: ended.score, farkles: seatAt(state, ended.seat).farkles };
}

function beforeThrow({ profile, sets, position }: AdvisorQuestion): MatchState {
  const { scores, farkles, stake } = position;
  const { target, mode } = profile.end;
  // Where the order of the seats makes no difference, one order needs one solve.
  const first = position.wentFirst || mode !== 'equal-turns';
  const inSeatOrder = <Value>(pair: Pair<Value>): Value[] => (first ? pair : pair.toReversed());
  const seats = inSeatOrder([0, 1]).map((side) => {
    const dice = sets[side];
    return { name: side === 0 ? 'Your side' : 'The other side', ...(dice && { dice }) };
  });
  const theyHaveWon = mode === 'first-to-target' || (mode === 'equal-turns' && first);
  if (scores[0] >= target || (scores[1] >= target && theyHaveWon)) {
    const who = scores[0] >= target ? 'You have' : 'They have';
    throw new Refusal('over', `${who} reached the target of ${formatPoints(target)}.`);
  }
  const start = turnStartAt(
    { kind: 'virtual', profile, seats },
    { scores: inSeatOrder(scores), farkles: inSeatOrder(farkles), seat: first ? 1 : 2 },
  );

  const unit = pointsUnit(profile);
  const hand = handOf(position.hand) & start.turn.hand;
  if (hand === 0) refuse('Choose at least one die to throw.');
  if (stake % unit !== 0) refuse(`No turn can have ${formatPoints(stake)} set aside: keeps score in steps of ${unit}.`);
  if (stake === 0 && hand !== start.turn.hand) refuse('Enter the points of the dice that you have set aside.');
  const hot = stake > 0 && hand === start.turn.hand;
  if (hot && profile.turn.hotDice === 'off') refuse('Mark the dice that you have set aside.');
  return {
    ...start,
    turn: { ...start.turn, stake, hand, memory: hot && hasBonusThrow(profile.turn.hotDice) ? { bonus: true } : {} },
  };
}

/** Null until there is a face for every die. */
function placedFaces(state: MatchState, typed: readonly Face[]): Face[] | null {
  const { hand } = state.turn;
  if (typed.length < placesOf(hand).length) return null;
  const [places] = placings(seatToPlay(state).set, hand, typed);
  if (!places) refuse(whyNotPlaced(hand, typed));
  return placesOf(hand).flatMap((place) => typed[places.indexOf(place)] ?? []);
}

function refuse(message: string): never {
  throw new Refusal('bad-position', message);
}
