import type { Face } from '../../model/dice';
import type { Profile } from '../../model/profile';
import type { Appraisal, CorrectedTurn, Entry, Outcome, ScorerView } from '../../model/scorer';
import type { SheetChoices, SheetPreview, SheetReport } from '../../model/sheet';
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

export interface SheetSource extends SheetChoices {
  text: string;
  /** A file's bytes. They take the place of `text`. */
  base64?: string;
  profile: Profile;
}

/** Bringing in an old score sheet, and printing one. */
export const sheetsChannels = {
  /** What the printed sheet shows of any match, whoever threw its dice. */
  open: request<{ id: string }, ScorerView>(),
  /** Asks for a file, and gives null if that was cancelled. A workbook has no `text`. */
  pick: request<void, { name: string; text: string; base64: string } | null>(),
  /** The text of a dropped file. */
  decode: request<{ base64: string }, string>(),
  preview: request<SheetSource, SheetPreview>(),
  /** The preview, and how the sheet was read. It answers even where the sheet makes no match. */
  examine: request<SheetSource, SheetReport>(),
  /** `added` is false where the history has this sheet already. */
  save: request<SheetSource & { startedAt: number }, { id: string; added: boolean }>(),
};
