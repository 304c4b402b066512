import type { Face } from '../../../shared/model/dice';
import { orRefuse, Refusal } from '../../../shared/model/result';
import type { AdvisorAnswer, AdvisorQuestion, FollowedTurn, TurnEnd } from '../../../shared/protocol/channels/advisor';
import { formatPoints } from '../../../shared/text/words';
import { placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { changesNow, mustDecide } from '../../game/match/choices';
import { seatAt, winShares } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { diceToThrow } from '../../game/turn/phase';
import type { JudgeThread } from '../thinking/JudgeThread';
import { positionAt, stateOf } from './advisorPosition';
import { typedThrow } from './typedTurn';

type Events = FollowedTurn['events'];

/** Advice on a position that was typed in. It is an estimate until the game has been solved. */
export async function adviceOn(
  question: AdvisorQuestion,
  judgeThread: Pick<JudgeThread, 'chances' | 'hint'>,
): Promise<AdvisorAnswer> {
  const { position } = question;
  const { state: before, followed } = stateOf(question);
  const { seat } = before.turn;
  const thrown = eventsOfThrow(before, position.faces);
  const state = played(before, thrown);
  const faces = thrown.length > 0 ? thrown.flatMap((event) => ('faces' in event ? event.faces : [])) : null;
  const nextAfter = (after: MatchState, ...more: Events): AdvisorAnswer['next'][number] =>
    positionAt(position, seat, after, { ...followed, events: [...followed.events, ...thrown, ...more] });

  // Typing the faces of a full throw turns an offer down.
  const decides = !state.ended && mustDecide(state) && (faces !== null || position.faces.length === 0);
  const hint = decides ? await judgeThread.hint(state) : null;
  if (hint) {
    const after = hint.choices.map(({ decision }) => played(state, [decision]));
    const next = hint.choices.map(({ decision }, rank) => nextAfter(after[rank]!, decision));
    const win = hint.choices[0]?.value ?? 0;
    return { exact: hint.exact, win, faces, hint, ended: null, afterChoices: after.map(turnEnd), outcome: null, next };
  }
  const { exact, chances } =
    state.stage === 'over' ? { exact: true, chances: winShares(state) } : await judgeThread.chances(state);
  const [outcome, next] = faces ? [outcomeWords(state), [nextAfter(state)]] : [null, []];
  return { exact, win: chances[seat] ?? 0, faces, hint, ended: turnEnd(state), afterChoices: [], outcome, next };
}

/** None until there is a face for every die. One face more is that of the badge's extra die. */
function eventsOfThrow(state: MatchState, typed: readonly Face[]): Events {
  const hand = diceToThrow(state.turn);
  const count = placesOf(hand).length;
  if (state.turn.thrown || typed.length < count) return [];
  const own = { type: 'throw', faces: typedThrow(state, hand, typed.slice(0, count)).faces } as const;
  if (typed.length === count) return [own];
  const lying = played(state, [own]);
  const extra = lying.ended ? undefined : changesNow(lying).find(({ how }) => how === 'extra');
  if (!extra) throw new Refusal('bad-position', `This throw has ${count} dice, not ${typed.length}.`);
  return [
    own,
    { type: 'change', how: 'extra', dice: placesOf(extra.dice) },
    { type: 'throw', faces: typed.slice(count) },
  ];
}

function played(state: MatchState, events: Events): MatchState {
  return events.reduce((now, event) => orRefuse(apply(now, event)), state);
}

function outcomeWords({ ended }: MatchState): string {
  if (!ended) return 'That throw is void: make it again.';
  const { outcome, points, special } = ended;
  if (outcome === 'bank') return `That ends the turn, and banks ${formatPoints(points)}.`;
  if (outcome === 'wins') return `${special}: that wins the match.`;
  if (outcome === 'out') return `${special}: that puts you out.`;
  return outcome === 'farkle'
    ? `${special ?? 'A Farkle'}: the turn is lost.`
    : 'That cannot be banked: the turn is lost.';
}

function turnEnd(state: MatchState): TurnEnd | null {
  const { ended } = state;
  const won = ended && state.stage === 'over' ? winShares(state)[ended.seat]! : null;
  return ended && { banked: ended.points, score: ended.score, farkles: seatAt(state, ended.seat).farkles, won };
}
