import type { Face } from '../../model/dice';
import type { Profile } from '../../model/profile';
import type { Appraisal, CorrectedTurn, Entry, Outcome, ScorerView, SheetPreview } from '../../model/scorer';
import { request } from './channel';
import type { MatchStep } from './match';

/** Keeping score for real dice. Every change is also told to all windows, by `match.onChanged`. */
export const scorerChannels = {
  open: request<{ id: string }, ScorerView>(),
  enter: request<MatchStep & { entry: Entry; confirmed?: boolean }, Outcome>(),
  /** `turn` is a place in `MatchView.turns`. */
  correct: request<MatchStep & { turn: number; to: CorrectedTurn; confirmed?: boolean }, Outcome>(),
  undo: request<MatchStep, ScorerView>(),
  redo: request<MatchStep, ScorerView>(),
  /** What some faces would be worth if they were kept. It changes nothing. */
  appraise: request<MatchStep & { faces: readonly Face[] }, Appraisal>(),
  /** Asks where to save the score sheet. It gives the path, or null if that was cancelled. */
  saveCsv: request<{ id: string }, string | null>(),
};

export const scoreboardChannels = {
  /** Shows the match in the scoreboard's own window, on another display if there is one. */
  openWindow: request<{ id: string }, void>(),
  /** Of the window that asks. With no `on`, it turns the setting round. */
  fullScreen: request<{ on?: boolean }, void>(),
  /** Until it is turned off, or the window that asks is closed. */
  keepAwake: request<{ on: boolean }, void>(),
};

export interface SheetSource {
  text: string;
  profile: Profile;
  /** A cell holds the running total, and not the turn's points. */
  totals: boolean;
}

/** Bringing in an old score sheet. */
export const sheetsChannels = {
  /** Asks for a file and gives its text, or null if that was cancelled. */
  pick: request<void, { name: string; text: string } | null>(),
  /** The text of a dropped file. */
  decode: request<{ base64: string }, string>(),
  preview: request<SheetSource, SheetPreview>(),
  /** `added` is false where the history has this sheet already. */
  save: request<SheetSource & { startedAt: number }, { id: string; added: boolean }>(),
};
