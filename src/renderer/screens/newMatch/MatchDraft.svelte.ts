import type { MatchPlan } from '../../../shared/protocol/channels/match';
import type { ProfileEntry } from '../../../shared/protocol/channels/profiles';
import type { Profile } from '../../../shared/model/profile';
import {
  firstSeats,
  headStartProblem,
  nameProblem,
  personSeat,
  seatUnder,
  type PlannedSeat,
} from '../../match/setup/seats';

/** The match that is being set up. It starts as the last one was. */
export class MatchDraft {
  entries = $state.raw<ProfileEntry[]>([]);
  profileId = $state<string>();
  /** Undefined while it is the profile's own. */
  ownTarget = $state<number>();
  randomFirst = $state(false);
  seats = $state<PlannedSeat[]>([]);
  kind = $state<MatchPlan['kind']>('virtual');

  constructor(last: MatchPlan | null, kind: MatchPlan['kind'], profileId: string | undefined) {
    this.profileId = profileId ?? last?.profileId;
    if (this.profileId === last?.profileId) this.ownTarget = last?.target;
    this.randomFirst = last?.randomFirst ?? false;
    this.seats = last ? ($state.snapshot(last.seats) as PlannedSeat[]) : firstSeats();
    this.setKind(kind);
  }

  /** The first in the library stands in for a profile that has gone. */
  get entry(): ProfileEntry | undefined {
    return this.entries.find(({ id }) => id === this.profileId) ?? this.entries[0];
  }

  /** The rules as they will be played, with this match's target. */
  readonly profile: Profile | undefined = $derived.by(() => {
    if (!this.entry?.rules.ok) return undefined;
    const { profile } = this.entry.rules.value;
    return { ...profile, end: { ...profile.end, target: this.ownTarget ?? profile.end.target } };
  });

  chooseRules(profileId: string): void {
    this.profileId = profileId;
    this.ownTarget = undefined;
  }

  /** The computer cannot throw real dice, so it leaves the table. */
  setKind(kind: MatchPlan['kind']): void {
    this.kind = kind;
    if (kind === 'virtual' || !this.seats.some(({ opponent }) => opponent)) return;
    this.seats = this.seats.filter(({ opponent }) => !opponent);
    while (this.seats.length < 2) this.seats.push(personSeat(this.seats));
  }

  moveSeat(from: number, to: number): void {
    this.seats.splice(to, 0, ...this.seats.splice(from, 1));
  }

  /** Undefined until all is in order. */
  get plan(): MatchPlan | undefined {
    const { entry, profile, kind, seats, randomFirst, ownTarget } = this;
    if (!entry?.rules.ok || !profile) return undefined;
    const { target } = profile.end;
    if (seats.some((seat, index) => nameProblem(seats, index) ?? headStartProblem(seat, target))) return undefined;
    return {
      kind,
      profileId: entry.id,
      profile: entry.rules.value.profile,
      seats: seats.map((seat) => seatUnder(seat, profile, kind)),
      randomFirst,
      ...(ownTarget && { target: ownTarget }),
    };
  }
}
