import type { MatchPlan } from '../protocol/channels/match';
import type { AdvisorEntries } from '../protocol/channels/advisor';

export const THEMES = ['system', 'dark', 'light'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const ENTRY_WAYS = ['total', 'thrown', 'kept'] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** How fast an opponent's turn is shown. */
  speed: (typeof SPEEDS)[number];
  /** The coach's bar with each player's chance of winning. */
  winBar: boolean;
  /** The coach speaks up before a costly move. */
  tutor: boolean;
  /** How the keypad takes a turn of real dice: as its total, by all its faces, or by those that were kept. */
  entryWay: (typeof ENTRY_WAYS)[number];
  /** The set-up of the last new match. */
  lastPlan: MatchPlan | null;
  /** What the advisor held, but for the faces of the throw. */
  advisor: AdvisorEntries | null;
  /** The route of the unfinished match on screen, which the app comes back to after a quit or a crash. */
  resumeRoute: string | null;
}
