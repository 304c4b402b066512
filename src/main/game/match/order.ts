import type { Stage } from '../../../shared/model/match';
import { targetOf, type Profile } from '../../../shared/model/profile';
import { bestRivalScore, seatAt, seatToPlay, type Standing } from './standing';

// Who plays next, and when the match is over.

/** Takes a seat out of the match. */
export function leave<Before extends Standing>(standing: Before, leaving: number): Before {
  const stays = (seat: number): boolean => seat !== leaving;
  const contenders = standing.contenders.filter(stays);
  const next = unlessCalledOff({ ...standing, contenders, waiting: standing.waiting.filter(stays) });
  if (contenders.length <= 1) return finish(next, contenders);
  return leaving === standing.turn.seat ? passDice(next) : next;
}

/** A last round is off once the score that it was called for has left the table. */
function unlessCalledOff<Before extends Standing>(standing: Before): Before {
  const off = standing.stage === 'last-round' && !standing.contenders.some((seat) => reachedTarget(standing, seat));
  return off ? { ...standing, stage: 'open', waiting: [] } : standing;
}

/** After a seat's score has been changed between two turns. Reaching the target so counts as banking it just now. */
export function afterAdjustment<Before extends Standing>(standing: Before, adjusted: number): Before {
  const { stage, contenders, turn } = standing;
  if (stage !== 'open' || !reachedTarget(standing, adjusted)) return unlessCalledOff(standing);
  const previous = clockwiseFrom(turn.seat, contenders).at(-2) ?? turn.seat;
  const round = previous < turn.seat ? standing.round : standing.round - 1;
  const before = { ...standing, round, turn: { seat: previous } };
  const everyone = standing.profile.end.mode === 'one-last-turn';
  const order = everyone ? clockwiseFrom(previous, contenders) : lastRoundAfter(before);
  const after = playRound(
    before,
    'last-round',
    order.filter((seat) => seat !== adjusted),
  );
  return { ...after, round: Math.max(1, after.round) };
}

export function passDice<Before extends Standing>(standing: Before): Before {
  const { stage, waiting, contenders, turn } = standing;
  if (stage !== 'open') return playRound(standing, stage, waiting);
  if (!contenders.includes(turn.seat) || !reachedTarget(standing, turn.seat)) {
    const next = contenders.find((seat) => seat > turn.seat);
    if (next === undefined && isFinalRound(standing)) return decideByScore(standing);
    return beginTurn(standing, 'open', next ?? contenders[0] ?? 0, waiting);
  }
  return playRound(standing, 'last-round', lastRoundAfter(standing));
}

/** The seats that would still have a turn if the seat to play reached the target. */
export function lastRoundAfter(standing: Standing): number[] {
  const { profile, contenders, turn } = standing;
  if (profile.end.mode === 'first-to-target') return [];
  const everyone = profile.end.mode === 'one-last-turn' && !isFinalRound(standing);
  return everyone ? clockwiseFrom(turn.seat, contenders).slice(0, -1) : contenders.filter((seat) => seat > turn.seat);
}

/** Whether this is the last of a fixed number of rounds. */
export function isFinalRound({ profile, round, stage }: Standing): boolean {
  return round === profile.end.rounds && stage !== 'play-off';
}

/** In a last round or a play-off, what this turn must bank to lead alone. */
export function pointsToLead(standing: Standing): number | null {
  const { stage, profile } = standing;
  // Nobody can pass a rival who has landed on an exact target.
  const closing =
    stage === 'play-off' || (stage === 'last-round' ? profile.end.exact === 'off' : isFinalRound(standing));
  return closing && standing.contenders.length > 1 ? bestRivalScore(standing) + 1 - seatToPlay(standing).score : null;
}

/** What this turn must bank to win outright and at once, or null where others would still have a turn. */
export function pointsToWin(standing: Standing): number | null {
  if (standing.stage !== 'open') return standing.waiting.length === 0 ? pointsToLead(standing) : null;
  if (isFinalRound(standing) && standing.turn.seat === standing.contenders.at(-1)) return pointsToLead(standing);
  const target = targetOf(standing.profile);
  return target !== null && lastRoundAfter(standing).length === 0 ? target - seatToPlay(standing).score : null;
}

/** Gives the next of `order` a turn. With nobody left, the highest score wins. */
function playRound<Before extends Standing>(standing: Before, stage: Stage, order: readonly number[]): Before {
  const [next, ...waiting] = order;
  return next === undefined ? decideByScore(standing) : beginTurn(standing, stage, next, waiting);
}

export function decideByScore<Before extends Standing>(
  standing: Before,
  tie: Profile['end']['tie'] = standing.profile.end.tie,
): Before {
  const highest = Math.max(...standing.contenders.map((seat) => seatAt(standing, seat).score));
  const leaders = standing.contenders.filter((seat) => seatAt(standing, seat).score === highest);
  if (leaders.length === 1 || tie === 'shared') return finish(standing, leaders);
  return playRound({ ...standing, contenders: leaders }, 'play-off', clockwiseFrom(standing.turn.seat, leaders));
}

function beginTurn<Before extends Standing>(
  standing: Before,
  stage: Stage,
  seat: number,
  waiting: readonly number[],
): Before {
  const round = seat > standing.turn.seat ? standing.round : standing.round + 1;
  return { ...standing, stage, round, waiting, turn: { seat } };
}

export function finish<Before extends Standing>(standing: Before, winners: readonly number[]): Before {
  return { ...standing, stage: 'over', contenders: winners, waiting: [], turn: { seat: standing.turn.seat } };
}

export function reachedTarget(standing: Standing, seat: number): boolean {
  return seatAt(standing, seat).score >= (targetOf(standing.profile) ?? Infinity);
}

/** The seats in playing order, starting after `seat`. */
export function clockwiseFrom(seat: number, seats: readonly number[]): number[] {
  return [...seats.filter((other) => other > seat), ...seats.filter((other) => other <= seat)];
}
