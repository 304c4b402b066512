import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { BadgeQuestion, BadgeRanking, RatedBadge } from '../../../shared/model/whichBadge';
import { badgesInPlay } from '../../game/match/badges';
import { cancelled, throttled, type JobOptions } from '../../workers/jobs';
import { ifScoring } from '../turn/odds';
import { bestSets } from '.';
import { estimatedChances, solvedChances, type Judges, type SetPairing } from './setChances';

/**
 * Ranks some badges, and wearing none, by the chance of winning. Each is estimated first. Against a single rival they
 * are then solved, the best first, where that is in reach.
 */
export async function rankBadges(
  question: BadgeQuestion,
  judges: Judges,
  { signal, onProgress }: JobOptions<BadgeRanking> = {},
): Promise<BadgeRanking> {
  const { profile, rivalBadges, rivalDice } = question;
  const badges = [null, ...question.badges];
  const rated: RatedBadge[] = [];
  const ranking = (working: BadgeRanking['working']): BadgeRanking => ({
    badges: rated.toSorted((a, b) => b.first + b.second - a.first - a.second),
    working,
  });
  const found = new Map<Badge | null, readonly Die[]>();

  async function diceFor(badge: Badge | null, share: number): Promise<readonly Die[] | null> {
    if (!('owned' in question.dice)) return question.dice.set;
    // A rival's Defence may leave the badge nothing to change.
    const counts = rivalBadges.some((rival) => badgesInPlay([badge, rival])[0]);
    const scoring = counts ? ifScoring(badge) : null;
    if (!found.has(scoring)) {
      onProgress?.(ranking({ on: 'dice', badge: scoring, share }));
      const { sets } = await bestSets(profile, question.dice.owned, { badge: scoring, keep: 1, signal });
      if (signal?.aborted) throw cancelled();
      found.set(scoring, sets[0]!.dice);
    }
    return found.get(scoring)!;
  }

  const pairing = ({ badge, dice }: Pick<RatedBadge, 'badge' | 'dice'>, rivalBadge: Badge | null): SetPairing => ({
    profile,
    dice,
    badge,
    rival: rivalDice,
    rivalBadge,
  });

  for (const [done, badge] of badges.entries()) {
    const row = { badge, dice: await diceFor(badge, done / badges.length), first: 0, second: 0, exact: false };
    for (const [met, rival] of rivalBadges.entries()) {
      if (signal?.aborted) throw cancelled();
      onProgress?.(ranking({ on: 'estimate', badge, share: (done + met / rivalBadges.length) / badges.length }));
      const { first, second } = await estimatedChances(pairing(row, rival), judges);
      row.first += first / rivalBadges.length;
      row.second += second / rivalBadges.length;
    }
    rated.push(row);
  }

  for (const [done, row] of rivalBadges.length === 1 ? ranking(null).badges.entries() : []) {
    const report = (share: number): void =>
      onProgress?.(ranking({ on: 'solve', badge: row.badge, share: (done + share) / badges.length }));
    report(0);
    const options = { signal, patient: false, onProgress: throttled(report) };
    const solved = await solvedChances(pairing(row, rivalBadges[0] ?? null), judges, options);
    rated[rated.indexOf(row)] = { ...row, ...solved };
  }
  return ranking(null);
}
