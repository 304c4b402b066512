import type { DailyCalendar, DailyReport } from '../../model/daily';
import type { Day } from '../../model/occasion';
import type { PracticeOverview, Puzzle } from '../../model/practice';
import type { Profile } from '../../model/profile';
import type { Records } from '../../model/records';
import type { Road } from '../../model/road';
import type { MatchView, RuleCard } from '../../model/view';
import { request } from './channel';
import type { MatchStep } from './match';

/** A person, by name. They need not have played before. */
interface Whose {
  player: string;
}

export const dailyChannels = {
  calendar: request<Whose, DailyCalendar>(),
  rules: request<{ day: Day }, { name: string; card: RuleCard }>(),
  /** Begins the day's game or goes back to it. Once it is over, it begins a try that does not count. */
  play: request<Whose & { day: Day }, MatchView>(),
  /** For a finished game. */
  report: request<{ id: string }, DailyReport>(),
};

export const recordsChannels = {
  /** Those who play alone, the latest first, and then everyone else. */
  players: request<void, string[]>(),
  of: request<Whose, Records>(),
  /** Reviews these matches for honours and practice: the first, and then as many as a few seconds allow. */
  study: request<{ ids: string[] }, void>(),
  /** Stops a study, or the making of a run of practice. */
  stop: request<void, void>(),
  /** Ten turns alone, for the highest score. */
  playTenTurns: request<Whose & { profile: Profile }, MatchView>(),
};

export const practiceChannels = {
  overview: request<Whose, PracticeOverview>(),
  /** The next few positions. The common ones are under `profile`. */
  run: request<Whose & { profile: Profile }, Puzzle[]>(),
  answer: request<Whose & { puzzle: string; right: boolean }, void>(),
};

export const roadChannels = {
  of: request<Whose, Road>(),
  /** Lays the wager. `dice` and `badge` name items of the bag; ordinary dice fill the set. */
  sit: request<Whose & { table: string; dice: string[]; badge?: string }, MatchView>(),
  trade: request<Whose & { type: 'purchase' | 'sale'; ware: string; price: number }, void>(),
  /** Calls the keeper a cheat. That ends the match: a cheat forfeits, and an honest keeper is paid twice. */
  accuse: request<MatchStep, MatchView>(),
};
