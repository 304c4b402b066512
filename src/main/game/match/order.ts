import type { Stage } from '../../../shared/model/match';
import { bestRivalScore, seatAt, seatToPlay, type Standing } from './standing';

// Who plays next, and when the match is over.

/** Takes a seat out of the match. */
export function leave<Before extends Standing>(standing: Before, leaving: number): Before {
  const stays = (seat: number): boolean => seat !== leaving;
  const contenders = standing.contenders.filter(stays);
  let next: Before = { ...standing, contenders, waiting: standing.waiting.filter(stays) };
  if (contenders.length <= 1) return finish(next, contenders);
  // The last round was called for a score that has now left the table.
  if (next.stage === 'last-round' && !contenders.some((seat) => reachedTarget(next, seat))) {
    next = { ...next, stage: 'open', waiting: [] };
  }
  return leaving === standing.turn.seat ? passDice(next) : next;
}

export function passDice<Before extends Standing>(standing: Before): Before {
  const { stage, waiting, contenders, turn } = standing;
  if (stage !== 'open') return playRound(standing, stage, waiting);
  if (!contenders.includes(turn.seat) || !reachedTarget(standing, turn.seat)) {
    return beginTurn(standing, 'open', contenders.find((seat) => seat > turn.seat) ?? contenders[0] ?? 0, waiting);
  }
  return playRound(standing, 'last-round', lastRoundAfter(standing));
}

/** The seats that would still have a turn if the seat to play reached the target. */
export function lastRoundAfter({ profile, contenders, turn }: Standing): number[] {
  switch (profile.end.mode) {
    case 'first-to-target':
      return [];
    case 'one-last-turn':
      return clockwiseFrom(turn.seat, contenders).slice(0, -1);
    case 'equal-turns':
      return contenders.filter((seat) => seat > turn.seat);
  }
}

/** In a last round or a play-off, what this turn must bank to lead alone. */
export function pointsToLead(standing: Standing): number | null {
  if (standing.stage !== 'last-round' && standing.stage !== 'play-off') return null;
  return bestRivalScore(standing) + 1 - seatToPlay(standing).score;
}

/** What this turn must bank to win outright and at once, or null where others would still have a turn. */
export function pointsToWin(standing: Standing): number | null {
  if (standing.stage !== 'open') return standing.waiting.length === 0 ? pointsToLead(standing) : null;
  return lastRoundAfter(standing).length === 0 ? standing.profile.end.target - seatToPlay(standing).score : null;
}

/** Gives the next of `order` a turn. With nobody left, the highest score wins. */
function playRound<Before extends Standing>(standing: Before, stage: Stage, order: readonly number[]): Before {
  const [next, ...waiting] = order;
  if (next !== undefined) return beginTurn(standing, stage, next, waiting);
  const highest = Math.max(...standing.contenders.map((seat) => seatAt(standing, seat).score));
  const leaders = standing.contenders.filter((seat) => seatAt(standing, seat).score === highest);
  if (leaders.length === 1 || standing.profile.end.tie === 'shared') return finish(standing, leaders);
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

function finish<Before extends Standing>(standing: Before, winners: readonly number[]): Before {
  return { ...standing, stage: 'over', contenders: winners, waiting: [], turn: { seat: standing.turn.seat } };
}

export function reachedTarget(standing: Standing, seat: number): boolean {
  return seatAt(standing, seat).score >= standing.profile.end.target;
}

/** The seats in playing order, starting after `seat`. */
function clockwiseFrom(seat: number, seats: readonly number[]): number[] {
  return [...seats.filter((other) => other > seat), ...seats.filter((other) => other <= seat)];
}
