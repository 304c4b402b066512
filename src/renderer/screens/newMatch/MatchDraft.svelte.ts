import type { MatchPlan } from '../../../shared/protocol/channels/match';
import type { ProfileEntry, Rules } from '../../../shared/protocol/channels/profiles';
import type { Profile } from '../../../shared/model/profile';
import {
  firstSeats,
  headStartProblem,
  memberProblem,
  nameProblem,
  personSeat,
  seatUnder,
  type PlannedSeat,
} from '../../match/setup/seats';
import type { TavernTable, Tier } from '../../../shared/model/badge';
import type { BadgeEntry } from '../../../shared/protocol/channels/badges';
import type { Die } from '../../../shared/model/dice';
import type { SavedSet } from '../../../shared/model/diceBox';
import type { SeriesKind } from '../../../shared/model/series';
import { dieKey } from '../../match/dice/looks';

/** A person gets one that they own, if they can. Else the seat gets its badge's like, or one at random. */
function badgeFor(
  { opponent, badge: worn }: PlannedSeat,
  tier: Tier,
  badges: readonly BadgeEntry[],
): PlannedSeat['badge'] {
  const ofTier = badges.filter(({ badge }) => badge.tier === tier);
  const owned = ofTier.filter((entry) => entry.owned && !opponent);
  // With the house's dice there is no Head to turn up, and Defence would make it a match without badges.
  const lively = ofTier.filter(
    ({ badge, origin }) => origin !== 'own' && badge.effect !== 'defence' && !('face' in badge && badge.face === 'D'),
  );
  const choice = owned.length > 0 ? owned : lively;
  const like = choice.find(({ badge }) => badge.effect === worn?.effect);
  return (like ?? choice[Math.floor(Math.random() * choice.length)])?.badge;
}

/** The match that is being set up. It starts as the last one was, but for a target that was that match's alone. */
export class MatchDraft {
  entries = $state.raw<ProfileEntry[]>([]);
  profileId = $state<string>();
  randomFirst = $state(false);
  seats = $state<PlannedSeat[]>([]);
  kind = $state<MatchPlan['kind']>('virtual');
  /** Empty for one match alone. */
  series = $state<SeriesKind | ''>('');
  #target = $state.raw<{ points: number; insteadOf: number | undefined }>();
  #table = $state.raw<TavernTable>();

  constructor(last: MatchPlan | null) {
    this.profileId = last?.profileId;
    this.randomFirst = last?.randomFirst ?? false;
    const seats = $state.snapshot(last?.seats) as PlannedSeat[] | undefined;
    this.seats = seats?.map((seat, index) => ({ ...seat, setId: last?.setIds?.[index] ?? undefined })) ?? firstSeats();
  }

  /** The first in the library stands in for a profile that has gone. */
  get entry(): ProfileEntry | undefined {
    return this.entries.find(({ id }) => id === this.profileId) ?? this.entries[0];
  }

  get saved(): Rules | undefined {
    return this.entry?.rules.ok ? this.entry.rules.value : undefined;
  }

  /** Undefined while it is the profile's own. It lapses when the profile is given another. */
  get ownTarget(): number | undefined {
    const { points, insteadOf } = this.#target ?? {};
    return insteadOf === this.saved?.profile.end.target && points !== insteadOf ? points : undefined;
  }

  /** The rules as they will be played, with this match's target. */
  get profile(): Profile | undefined {
    const profile = this.saved?.profile;
    return profile && { ...profile, end: { ...profile.end, target: this.ownTarget ?? profile.end.target } };
  }

  setTarget(points: number): void {
    this.#target = { points, insteadOf: this.saved?.profile.end.target };
  }

  /** The tavern table that was picked, for as long as its target is the match's. */
  get table(): TavernTable | undefined {
    return this.profile?.badges && this.profile.end.target === this.#table?.target ? this.#table : undefined;
  }

  /** Takes the table's target, and gives every seat a badge of its tier, or none. Undefined leaves the table. */
  sitAt(table: TavernTable | undefined, badges: readonly BadgeEntry[]): void {
    this.#table = table;
    if (!table) return;
    this.setTarget(table.target);
    for (const seat of this.seats) {
      if (seat.badge?.tier !== table.tier) seat.badge = table.tier ? badgeFor(seat, table.tier, badges) : undefined;
    }
  }

  /** At a tavern table the newcomer gets a badge too. */
  addSeat(seat: PlannedSeat, badges: readonly BadgeEntry[]): void {
    const tier = this.table?.tier;
    this.seats.push(tier ? { ...seat, badge: badgeFor(seat, tier, badges) } : seat);
  }

  /** Gives each seat its badge as that is now, after a correction. */
  followBadges(badges: readonly BadgeEntry[]): void {
    for (const seat of this.seats) {
      if (seat.badge) seat.badge = badges.find(({ badge }) => badge.id === seat.badge?.id)?.badge ?? seat.badge;
    }
  }

  /** Gives each seat its set as that is now. One that has been deleted leaves its dice behind. */
  followSets(sets: readonly SavedSet[]): void {
    const keyOf = (dice: readonly Die[] = []): string => dice.map(dieKey).join();
    for (const seat of this.seats) {
      const set = sets.find(({ id }) => id === seat.setId) ?? sets.find(({ dice }) => keyOf(dice) === keyOf(seat.dice));
      Object.assign(seat, { setId: set?.id }, set && { dice: set.dice });
    }
  }

  chooseRules(profileId: string): void {
    if (profileId !== this.profileId) this.#target = undefined;
    this.profileId = profileId;
  }

  /** The computer cannot throw real dice, so it leaves the table. */
  setKind(kind: MatchPlan['kind']): void {
    this.kind = kind;
    if (kind === 'virtual' || !this.seats.some(({ opponent }) => opponent)) return;
    const leaving = this.seats.filter(({ opponent }) => opponent);
    this.seats = this.seats.filter(({ opponent }) => !opponent);
    while (this.seats.length < 2) this.seats.push({ ...personSeat(this.seats), badge: leaving.shift()?.badge });
  }

  moveSeat(from: number, to: number): void {
    this.seats.splice(to, 0, ...this.seats.splice(from, 1));
  }

  /** Undefined until all is in order. */
  get plan(): MatchPlan | undefined {
    const { entry, saved, profile, kind, seats, randomFirst, ownTarget } = this;
    if (!entry || !saved || !profile) return undefined;
    const amiss = (seat: PlannedSeat, index: number): unknown =>
      nameProblem(seats, index) ??
      headStartProblem(seat, profile) ??
      seat.members?.some((_, at) => memberProblem(seat, at));
    if (seats.some(amiss)) return undefined;
    const played = seats.map((seat) => seatUnder(seat, profile, kind));
    return {
      kind,
      profileId: entry.id,
      profile: saved.profile,
      seats: played,
      // The id of a secret set would give it away.
      setIds: played.map(({ dice, secret }, index) => (dice && !secret && seats[index]?.setId) || null),
      randomFirst,
      ...(this.series && seats.length > 1 && { series: this.series }),
      ...(ownTarget && { target: ownTarget }),
    };
  }
}
