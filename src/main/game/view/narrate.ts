import { faceLabel, type Face } from '../../../shared/model/dice';
import type { Change, Choice, Decision, TurnResult } from '../../../shared/model/match';
import { penaltyForFarkles, signedPoints, strikeWords } from '../../../shared/text/strikes';
import { counted, formatPoints, listed } from '../../../shared/text/words';
import { handOf, placesOf } from '../dice/hand';
import type { Moment } from '../match/replay';
import { seatAt, seatToPlay, winnersOf } from '../match/standing';
import { memberToPlay, type MatchState } from '../match/state';
import { facesOf } from '../scoring/tally';
import { tallyOfKept } from '../match/play';
import { choicesOf } from '../match/choices';
import { throwLabel } from './actions';
import { STUCK, whyStageChanged } from './stageReason';

/** What happened in one event, in a sentence or two. */
export function narrate(moment: Moment): string {
  const { before, after } = moment;
  const winners = winnersOf(after).map((seat) => seatAt(after, seat).setup.name);
  const why = whyStageChanged(moment);
  let sequel = '';
  if (winners.length > 0) sequel = `${listed(winners)} ${winners.length === 1 ? 'won' : 'shared the win'}.`;
  else if (after.stage !== before.stage && after.stage === 'last-round') sequel = 'The last round began.';
  else if (why) sequel = after.stage === 'play-off' ? `${why}, and a play-off began.` : `${why}.`;
  const strikes = (after.ended?.strikes ?? []).map((strike) =>
    strikeWords(strike, seatAt(after, strike.seat).setup.name),
  );
  return `${[deed(moment), ...strikes, ...(after.stuck ? [STUCK] : [])].join('. ')}. ${sequel}`.trim();
}

function deed({ event, before, after }: Moment): string {
  const { setup } = seatAt(before, 'seat' in event ? event.seat : before.turn.seat);
  const name = ('seat' in event ? null : memberToPlay(before)) ?? setup.name;
  const withBadge = 'badge' in event && event.badge ? `, using ${setup.badge?.name},` : '';
  const ending = after.ended && endOfTurn(after.ended);
  const kept = (faces: readonly Face[]): string =>
    `${name} kept ${facesWords(before, faces)}${withBadge} and ${ending ?? `threw on with ${formatPoints(after.turn.stake)} at stake`}`;
  switch (event.type) {
    case 'throw':
      return `${name} threw ${facesWords(before, event.faces)}${ending ? ` and ${ending}` : after.turn.thrown ? '' : ', which was void'}`;
    case 'change': {
      const means = event.how === 'chance' ? 'took the second chance' : `used ${setup.badge?.name}`;
      return `${name} ${means} to ${lowered(describeChange(before, event))}${ending ? `, and ${ending}` : ''}`;
    }
    case 'take':
      return `${name} took over ${counted(placesOf(after.turn.hand).length, 'die', 'dice')} and ${formatPoints(after.turn.stake)}`;
    case 'decline':
      return `${name} started afresh`;
    case 'spend':
      return `${name} used ${setup.badge?.name}`;
    case 'adjust':
      return `${name}'s score was adjusted by ${signedPoints(event.points)}: ${event.reason}`;
    case 'keep':
      return kept(facesKept(before, event));
    case 'set-aside':
      return event.faces.length > 0 ? kept(event.faces) : `${name} ${ending}`;
    case 'pass':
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

function endOfTurn(turn: TurnResult): string {
  const { outcome, points, lost, special } = turn;
  const penalty = penaltyForFarkles(turn);
  if (outcome === 'bank') return `banked ${formatPoints(points)}`;
  if (outcome === 'sat-out') return 'sat the turn out';
  if (outcome === 'wins') return `won at once with ${special}`;
  if (outcome === 'out') return `was put out by ${special}`;
  const costs = [lost > 0 && formatPoints(lost), penalty > 0 && `a penalty of ${formatPoints(penalty)}`];
  const cost = listed(costs.filter((each) => each !== false));
  const how = { short: 'fell short of a bank', overshot: 'went past the target', farkle: 'Farkled' }[outcome];
  return `${how}${special ? ` by ${special}` : ''}${cost ? `, losing ${cost}` : ''}`;
}

export function facesKept(state: MatchState, { dice }: Choice): Face[] {
  return facesOf(tallyOfKept(state.turn, handOf(dice)));
}

function facesWords({ profile }: MatchState, faces: readonly Face[]): string {
  return faces.map((face) => faceLabel(profile, face)).join(' ');
}

function lowered(words: string): string {
  return words.charAt(0).toLowerCase() + words.slice(1);
}

/** "Keep 1 5 and throw 4 dice", "Throw the 2 3 again" or "Start afresh" */
export function describeDecision(state: MatchState, decision: Decision): string {
  switch (decision.type) {
    case 'keep':
      return describeChoice(state, decision);
    case 'change':
      return describeChange(state, decision);
    case 'pass':
      return 'Accept the Farkle';
    case 'take':
      return `Take ${counted(state.turn.offer?.dice ?? 0, 'die', 'dice')} and ${formatPoints(state.turn.offer?.stake ?? 0)}`;
    case 'decline':
      return 'Start afresh';
  }
}

function describeChoice(state: MatchState, { dice, then, badge = false }: Choice): string {
  const kept = handOf(dice);
  const same = (legal: Choice): boolean =>
    handOf(legal.dice) === kept && legal.then === then && !legal.badge === !badge;
  const { next = null, stake = 0, short = false } = choicesOf(state, 'every').find(same) ?? {};
  const sequel = next ? lowered(throwLabel(next)) : short ? 'lose the turn' : `bank ${formatPoints(stake)}`;
  return `Keep ${facesWords(state, facesKept(state, { dice, then }))} and ${sequel}${badge ? ' with the badge' : ''}`;
}

/** On a button, before the dice are picked out: "Throw 2 dice again". */
export function changeLabel(state: MatchState, { how, dice }: Change): string {
  return how === 'rethrow'
    ? `Throw ${counted(dice.length, 'die', 'dice')} again`
    : describeChange(state, { how, dice });
}

function describeChange(state: MatchState, { how, dice }: Change): string {
  if (how === 'extra') return 'Throw an extra die';
  const faces = facesWords(state, facesKept(state, { dice, then: 'roll' }));
  const { badge } = seatToPlay(state);
  if (how === 'set' && badge?.effect === 'set-face') {
    return `Turn the ${faces} to a ${badge.face === 'D' ? "Devil's Head" : faceLabel(state.profile, badge.face)}`;
  }
  return `Throw the ${faces} again${how === 'chance' ? ' for a straight' : ''}`;
}
