import { MAX_POINTS, type Profile } from '../../../shared/model/profile';
import type { SeatStanding } from '../../game/match/standing';
import type { KeepsWanted } from '../../game/turn/crawl';

// All that the odds and the estimate assume of the rules of the match, instead of asking them.

/** A lesser keep is worth weighing only where a stake can be too high, or the wrong sum. */
export function keepsToWeigh({ end, turn, totals }: Profile): KeepsWanted {
  return end.exact !== 'off' || turn.bankMultiple > 1 || totals.resets.length > 0 ? 'every' : 'best';
}

/** The same rules in the middle of a game that has no end in sight, and no score of special note. */
export function endless(profile: Profile): Profile {
  return {
    ...profile,
    totals: { ...profile.totals, pits: [], barrel: null, resets: [] },
    end: { ...profile.end, target: MAX_POINTS, mode: 'first-to-target', exact: 'off', rounds: null },
  };
}

/** The number of rounds after which a match ends, or ∞. */
export function mostRounds({ end }: Profile): number {
  return end.rounds ?? Infinity;
}

/** The same for two seats that the rules treat alike, but for their badges. */
export function seatKey({ score, farkles, tries = 0, staysOn }: SeatStanding): number {
  return ((score * 16 + farkles) * 128 + tries) * 2 + Number(staysOn ?? false);
}
