import { ORDINARY_DIE } from '../../../shared/model/dice';
import type { MatchSetup, SeatSetup } from '../../../shared/model/match';
import { targetOf } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import type {
  AdvisorFields,
  AdvisorPosition,
  AdvisorQuestion,
  FollowedTurn,
  Pair,
} from '../../../shared/protocol/channels/advisor';
import { formatPoints } from '../../../shared/text/words';
import { fullHand, handOf, placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { boundsOf } from '../../game/match/bounds';
import { reachedTarget } from '../../game/match/order';
import { seatAt, seatToPlay, winShares } from '../../game/match/standing';
import { startMatch, type MatchState, type Seat } from '../../game/match/state';
import { extraDieOf } from '../../game/turn/changes';
import { orderMatters, turnStartAt } from './typedStanding';
import { typedTurn } from './typedTurn';

// From what the advisor shows to a state of the match, and back.

export function fieldsOf(question: Pick<AdvisorQuestion, 'profile' | 'badges'>): AdvisorFields {
  const start = orRefuse(startMatch(tableOf({ ...question, sets: [null, null] })));
  const ofSides = <Value>(read: (seat: Seat) => Value): Pair<Value> => [read(seatAt(start, 0)), read(seatAt(start, 1))];
  return {
    ...boundsOf(start.profile),
    target: targetOf(start.profile),
    order: orderMatters(start),
    startScores: ofSides(({ score }) => score),
    mostUses: ofSides(({ uses = 0 }) => uses),
    cancelled: ofSides(({ setup, badge }) => setup.badge !== undefined && !badge),
    extraDie: extraDieOf(seatAt(start, 0)) !== 0,
  };
}

/** The match before the faces that are being typed, and how its turn got there. */
export function stateOf(question: AdvisorQuestion): { state: MatchState; followed: FollowedTurn } {
  const { won, stake, hand, uses, followed } = question.position;
  if (won !== undefined) {
    const result = won === 1 ? 'won the match' : won > 0 ? 'shared the win' : 'lost the match';
    throw new Refusal('over', `You have ${result}.`);
  }
  const state = followed && replayed(question, followed);
  if (followed && state) return { state, followed };
  const typed = typedState(question, { stake, hand, uses: uses?.[0] });
  return { state: typed, followed: { from: { stake, hand, uses: seatToPlay(typed).uses ?? 0 }, events: [] } };
}

/** What the advisor shows once the user's turn has come to this state, or has ended in it. */
export function positionAt(
  before: AdvisorPosition,
  seat: number,
  state: MatchState,
  followed: FollowedTurn,
): AdvisorPosition {
  const { ended, turn, stage, profile } = state;
  const ofSides = <Value>(read: (at: Seat) => Value): Pair<Value> => [
    read(seatAt(state, seat)),
    read(seatAt(state, 1 - seat)),
  ];
  const uses = ofSides((at) => at.uses ?? 0);
  if (!ended) {
    // A die that was turned leaves a throw on the table, of which nothing is thrown.
    const lying = turn.thrown?.faces ?? turn.lying;
    const [stake, hand] = [turn.stake, [...placesOf(turn.hand)]];
    return {
      ...before,
      stake,
      hand,
      faces: [],
      uses: [turn.memory.uses ?? 0, uses[1]],
      followed: { ...followed, lying },
    };
  }
  return {
    wentFirst: before.wentFirst,
    scores: ofSides(({ score }) => score),
    farkles: ofSides(({ farkles }) => farkles),
    tries: ofSides(({ tries = 0 }) => tries),
    staysOn: ofSides(({ staysOn = false }) => staysOn),
    uses,
    round: (before.round ?? 1) + 1,
    stake: 0,
    hand: [...placesOf(fullHand(profile.dice))],
    faces: [],
    ...(stage === 'over' && { won: winShares(state)[seat] }),
  };
}

/** Null if the rules or the scores have been changed under the turn, so that it no longer goes that way. */
function replayed(question: AdvisorQuestion, { from, events }: FollowedTurn): MatchState | null {
  let state = typedState(question, from);
  for (const event of events) {
    const next = apply(state, event);
    if (!next.ok || next.value.ended) return null;
    state = next.value;
  }
  return state;
}

function typedState(question: AdvisorQuestion, from: { stake: number; hand: number[]; uses?: number }): MatchState {
  const start = turnStartOf(question, from.uses);
  const hand = handOf(from.hand) & (start.turn.hand | extraDieOf(seatToPlay(start)));
  if (hand === 0) throw new Refusal('bad-position', 'Choose at least one die to throw.');
  const { state, impossible } = typedTurn(start, from.stake, hand);
  if (impossible) throw new Refusal('bad-position', `${impossible} Check the points and the dice in hand.`);
  return state;
}

function tableOf({ profile, sets, badges }: Omit<AdvisorQuestion, 'position'>): MatchSetup {
  const ordinary = profile.loadedDice ? Array.from({ length: profile.dice }, () => ORDINARY_DIE) : undefined;
  const seats = ['Your side', 'The other side'].map((name, side): SeatSetup => ({
    name,
    dice: sets[side] ?? ordinary,
    badge: badges?.[side] ?? undefined,
  }));
  return { kind: 'virtual', profile, seats };
}

function turnStartOf(question: AdvisorQuestion, myUses: number | undefined): MatchState {
  const { scores, farkles, tries, staysOn, wentFirst, round, toBeat, offer } = question.position;
  const table = tableOf(question);
  const fresh = orRefuse(startMatch(table));
  const uses = fresh.seats.map((seat, side) =>
    Math.min(seat.uses ?? 0, [myUses, question.position.uses?.[1]][side] ?? Infinity),
  );
  // Where the order of the seats makes no difference, one order needs one solve.
  const first = wentFirst || !orderMatters(fresh);
  const inOrder = <Value>(sides: readonly Value[]): readonly Value[] => (first ? sides : sides.toReversed());
  const over = (who: string): Refusal =>
    new Refusal('over', `${who} reached the target of ${formatPoints(table.profile.end.target)}.`);

  // From the scores alone, a play-off that the user trails in looks like a last round that they have lost.
  const typed = { ...fresh, seats: fresh.seats.map((seat, side) => ({ ...seat, score: scores[side] ?? 0 })) };
  const arrived = reachedTarget(typed, 0);
  if (arrived && scores[0] !== scores[1]) throw over(scores[0] > scores[1] ? 'You have' : 'Both of you have');
  try {
    return turnStartAt(
      { ...table, seats: inOrder(table.seats) },
      {
        seat: first ? 1 : 2,
        scores: inOrder(scores),
        farkles: inOrder(farkles),
        uses: inOrder(uses),
        tries: tries && inOrder(tries),
        staysOn: staysOn && inOrder(staysOn),
        round,
        toBeat,
        offer: offer?.dice && offer.stake ? offer : undefined,
      },
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === 'last-round-played') throw new Refusal('over', error.message);
    throw error.code === 'over' ? over(arrived ? 'Both of you have' : 'They have') : error;
  }
}
