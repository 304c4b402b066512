import type { Move, MatchView } from './view';

/** One moment of the first lesson. */
export interface LessonStep {
  view: MatchView;
  /** The idea that is being taught. */
  topic: string;
  text: string;
  /** What the player is to do. Null where the opponent moves, and at the end. */
  task: { move: Move; text: string } | null;
}
