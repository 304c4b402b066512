import type { Face } from '../../../shared/model/dice';
import type { Choice, TurnResult } from '../../../shared/model/match';
import { counted, formatPoints, listed } from '../../../shared/text/words';
import { handOf, placesOf } from '../dice/hand';
import type { Moment } from '../match/replay';
import { seatAt, winnersOf, type MatchState } from '../match/state';
import { facesOf } from '../scoring/tally';
import { tallyOfKept } from '../match/play';
import { whyStageChanged } from './stageReason';

/** What happened in one event, in a sentence or two. */
export function narrate(moment: Moment): string {
  const { before, after } = moment;
  const winners = winnersOf(after).map((seat) => seatAt(after, seat).setup.name);
  const why = whyStageChanged(moment);
  let sequel = '';
  if (winners.length > 0) sequel = `${listed(winners)} ${winners.length === 1 ? 'won' : 'shared the win'}.`;
  else if (after.stage !== before.stage && after.stage === 'last-round') sequel = 'The last round began.';
  else if (why) sequel = after.stage === 'play-off' ? `${why}, and a play-off began.` : `${why}.`;
  return `${deed(moment)}. ${sequel}`.trim();
}

function deed({ event, before, after }: Moment): string {
  const { name } = seatAt(before, 'seat' in event ? event.seat : before.turn.seat).setup;
  const ending = after.ended && endOfTurn(after.ended);
  const kept = (faces: readonly Face[]): string =>
    `${name} kept ${faces.join(' ')} and ${ending ?? `threw on with ${formatPoints(after.turn.stake)} at stake`}`;
  switch (event.type) {
    case 'throw':
      return `${name} threw ${event.faces.join(' ')}${ending ? ` and ${ending}` : ''}`;
    case 'keep':
      return kept(facesKept(before, event));
    case 'set-aside':
      return event.faces.length > 0 ? kept(event.faces) : `${name} ${ending}`;
    case 'total':
    case 'sit-out':
      return `${name} ${ending}`;
    case 'resign':
      return `${name} ${before.kind === 'real' ? 'left' : 'resigned'}`;
    case 'help':
      return `${name} had help from the coach`;
    case 'join':
      return `${event.name} joined`;
  }
}

function endOfTurn({ outcome, points, lost, penalty }: TurnResult): string {
  if (outcome === 'bank') return `banked ${formatPoints(points)}`;
  if (outcome === 'sat-out') return 'sat the turn out';
  const costs = [lost > 0 && formatPoints(lost), penalty > 0 && `a penalty of ${formatPoints(penalty)}`];
  const cost = listed(costs.filter((each) => each !== false));
  return `${outcome === 'short' ? 'fell short of the minimum' : 'Farkled'}${cost ? `, losing ${cost}` : ''}`;
}

export function facesKept(state: MatchState, { dice }: Choice): Face[] {
  return facesOf(tallyOfKept(state.turn, handOf(dice)));
}

/** "Keep 1 5 and throw 4 dice" */
export function describeChoice(state: MatchState, choice: Choice, stake: number): string {
  const inHand = placesOf(state.turn.hand).length - choice.dice.length || state.profile.dice;
  const then = choice.then === 'bank' ? `bank ${formatPoints(stake)}` : `throw ${counted(inHand, 'die', 'dice')}`;
  return `Keep ${facesKept(state, choice).join(' ')} and ${then}`;
}
