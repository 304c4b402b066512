import type { Profile } from '../../../shared/model/profile';
import type { SeatStanding } from '../../game/match/standing';
import type { KeepsWanted } from '../../game/turn/crawl';

// All that the odds and the estimate assume of the rules of the match, instead of asking them.

const OUT_OF_SIGHT = 1e9;

/** `keepsToWeigh`, for a turn that takes no notice of the scores. */
export function keepsInTurn({ turn }: Profile): KeepsWanted {
  return turn.bankMultiple > 1 ? 'every' : 'best';
}

/** A lesser keep is worth weighing only where a stake can be too high, or the wrong sum. */
export function keepsToWeigh(profile: Profile): KeepsWanted {
  return profile.end.exact !== 'off' || profile.totals.resets.length > 0 ? 'every' : keepsInTurn(profile);
}

/** The same rules in the middle of a game that has no end in sight, and no score of special note. */
export function endless(profile: Profile): Profile {
  return {
    ...profile,
    totals: { ...profile.totals, pits: [], barrel: null, resets: [] },
    end: { ...profile.end, target: OUT_OF_SIGHT, mode: 'first-to-target', exact: 'off', rounds: null },
  };
}

/** Whether a throw with a die that scores by itself can never be a Farkle. */
export function singlesAreSafe({ specialThrows }: Profile): boolean {
  return specialThrows.length === 0;
}

/** The number of rounds after which a match ends, or ∞. */
export function mostRounds({ end }: Profile): number {
  return end.rounds ?? Infinity;
}

/** The same for two seats that the rules treat alike, but for their badges. */
export function seatKey({ score, farkles, tries = 0, staysOn }: SeatStanding): number {
  return ((score * 16 + farkles) * 128 + tries) * 2 + Number(staysOn ?? false);
}
