import type { LessonStep } from '../../../shared/model/lesson';
import type { Choice } from '../../../shared/model/match';
import { TablePlay, type BeforeMove } from '../../match/play/TablePlay.svelte';
import { isComputersTurn } from '../../match/viewFacts';

/** A table whose opponent is moved by the script, not by the main process. */
export class LessonPlay extends TablePlay {
  readonly #hurry: () => void;

  constructor(first: LessonStep, tryMove: BeforeMove, hurry: () => void) {
    super(first.view, tryMove);
    this.#hurry = hurry;
  }

  override act(then: Choice['then']): void {
    if (!isComputersTurn(this.view)) super.act(then);
    else if (then === 'roll') this.#hurry();
  }
}
