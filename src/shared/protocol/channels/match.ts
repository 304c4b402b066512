import type { MatchSetup } from '../../model/match';
import type { Profile } from '../../model/profile';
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
  /** One throw or one keep of the computer, so that the table sets the pace. */
  advance: request<MatchStep, MatchView>(),
  describe: request<Profile, RuleCard>(),
  onChanged: notice<MatchView>(),
};
