import type { Face } from '../../model/dice';
import type { Chances, Hint, Warning } from '../../model/hint';
import type { LessonStep } from '../../model/lesson';
import type { Choice, Decision } from '../../model/match';
import { notice, request } from './channel';
import type { MatchStep } from './match';

/** All of it is worked out as if a secret set were an ordinary one. */
export const coachChannels = {
  chances: request<MatchStep, Chances>(),
  /** For the throw on the table, or for `faces` of real dice that are not entered yet. The match records the help. */
  hint: request<MatchStep & { faces?: readonly Face[] }, Hint>(),
  /** What the tutor says to a move that is about to be made: nothing, unless it is costly. The match records a warning. */
  check: request<MatchStep & { choice: Choice | Decision }, Warning | null>(),
  /** The first lesson, whole. It is never saved. */
  lesson: request<void, LessonStep[]>(),
  /** Figures that were estimates may now be exact. */
  onSolved: notice<null>(),
};
