import type { TurnResult } from '../../../shared/model/match';
import { diceOffered, type Stop } from '../turn/phase';
import { banked, barOn, exactlyNeeded, isOnBoard } from './banking';
import { finish, leave, passDice } from './order';
import { Scores, scoresAfterBank, scoresAfterLoss, scoresAfterOvershoot } from './scores';
import { seatAt, seatToPlay, type Standing } from './standing';

// How a turn ends. `scores.ts` says what that does to the scores, and `order.ts` who plays next.

type Outcome = TurnResult['outcome'];

/** The match after a turn, and the turn's line on the score sheet. */
export type AfterTurn<Before extends Standing> = Before & { readonly ended: TurnResult };

/** What follows if the seat to play stops here, or null if it may not: then it has to throw on. */
export function afterStop<Before extends Standing>(
  standing: Before,
  stop: Stop,
  stake: number,
): AfterTurn<Before> | null {
  const outcome = outcomeOf(standing, stop, stake);
  return outcome && endTurn(standing, outcome, stop.kind === 'bank' ? banked(stop, stake) : stake, stop);
}

/** How the turn would end at this stop, or null if it may not end there. */
export function outcomeOf(standing: Standing, stop: Stop, stake: number): Outcome | null {
  if (stop.kind !== 'bank') return stop.kind;
  // A badge is not spent on a bank that loses the turn.
  if (banked(stop, stake) > exactlyNeeded(standing)) return stop.boost ? null : 'overshot';
  if (!barOn(standing, stop, stake)) return 'bank';
  return stop.last ? 'short' : null;
}

/** Writes the turn on the score sheet and passes the dice on. `stake` is what was banked, or what was lost. */
export function endTurn<Before extends Standing>(
  standing: Before,
  outcome: Outcome,
  stake: number,
  stop?: Stop,
): AfterTurn<Before> {
  const { stage, round, turn } = standing;
  const { seat } = turn;
  const before = seatToPlay(standing);
  const scores = scoresAfter(standing, outcome, stake, stop);
  if (stop && before.uses) scores.change(seat, { uses: stop.uses ?? 0 });
  const points = outcome === 'bank' ? stake : 0;
  const lost = outcome === 'wins' ? 0 : stake - points;
  const { score } = seatAt(scores, seat);
  const penalty = before.score + points - score;
  const ended: TurnResult = { seat, round, stage, outcome, points, lost, penalty, score, byTotal: false };
  if (scores.strikes) ended.strikes = scores.strikes;

  const after = { ...standing, seats: scores.seats, ended };
  if (outcome === 'wins') return finish(after, [seat]);
  if (outcome === 'out') return leave(after, seat);
  const offers = stop?.kind === outcome ? diceOffered(stop) : undefined;
  return handedOn(passDice(after), points, stake, offers);
}

function scoresAfter(standing: Standing, outcome: Outcome, stake: number, stop: Stop | undefined): Scores {
  switch (outcome) {
    case 'bank':
      return scoresAfterBank(standing, stake);
    case 'farkle':
    case 'short':
      return scoresAfterLoss(standing, stop?.kind === 'farkle' && stop.fullSet === true);
    case 'overshot':
      return scoresAfterOvershoot(standing, stake);
    default:
      return new Scores(standing);
  }
}

/** Gives the next turn what it has to beat, and the dice that it may take. */
function handedOn<After extends Standing>(
  after: After,
  points: number,
  stake: number,
  dice: number | undefined,
): After {
  const { beatPrevious, piggyback } = after.profile.turn;
  if (after.stage === 'over' || (!beatPrevious && !piggyback)) return after;
  let { turn } = after;
  if (beatPrevious && points > 0) turn = { ...turn, toBeat: points };
  if (piggyback && dice && stake > 0 && (!piggyback.onBoardOnly || isOnBoard(seatToPlay(after)))) {
    const offered = piggyback.stake === 'all' ? stake : piggyback.stake;
    if (offered < exactlyNeeded(after)) turn = { ...turn, offer: { dice, stake: offered } };
  }
  return { ...after, turn };
}

/** What a Farkle now would take off the score of the seat to play. */
export function penaltyOfFarkle(standing: Standing, fullSet = false): number {
  return seatToPlay(standing).score - seatAt(scoresAfterLoss(standing, fullSet), standing.turn.seat).score;
}
