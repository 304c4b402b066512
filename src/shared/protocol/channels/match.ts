import type { MatchSetup } from '../../model/match';
import type { Profile } from '../../model/profile';
import type { Problem } from '../../model/result';
import type { SeriesKind } from '../../model/series';
import type { MatchView, Move, RuleCard } from '../../model/view';
import { notice, request } from './channel';

/** What the new-match screen asks for. */
export interface MatchPlan extends MatchSetup {
  /** Where the profile came from in the library, so that the screen can pick it again. */
  profileId?: string;
  /** Replaces the profile's target for this match alone. */
  target?: number;
  /** Turns the table so that a random seat throws first. */
  randomFirst?: boolean;
  /** Makes it the first match of a series. */
  series?: SeriesKind;
  /** For each seat, the saved set that its dice came from, so that the screen follows later edits of it. */
  setIds?: (string | null)[];
  /** False leaves the set-up of the new-match screen as it was. */
  remember?: boolean;
}

export interface MatchStep {
  id: string;
  step: number;
}

export const matchChannels = {
  start: request<MatchPlan, MatchView>(),
  /** The same players, dice and rules, with the next seat throwing first unless someone has a head start. */
  rematch: request<{ id: string }, MatchView>(),
  open: request<{ id: string }, MatchView>(),
  /** A person's move. It is refused with the code `stale` if the match has moved on from `step`. */
  play: request<MatchStep & { move: Move }, MatchView>(),
  /** The computer plays its turns, at the speed that is set, while anyone watches. A caller watches one match at a time. */
  watch: request<{ id: string; reducedMotion?: boolean }, MatchView>(),
  unwatch: request<{ id: string }, void>(),
  /** One throw or one keep of the computer, at once, whether or not the match is watched. */
  advance: request<MatchStep, MatchView>(),
  describe: request<Profile, RuleCard>(),
  onChanged: notice<MatchView>(),
  /** To its watchers: the computer's move could not be made. `advance` tries again. */
  onStalled: notice<{ id: string; problem: Problem }>(),
};
