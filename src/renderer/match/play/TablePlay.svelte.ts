import { untrack } from 'svelte';
import type { Choice } from '../../../shared/model/match';
import type { Result } from '../../../shared/model/result';
import type { ActionView, KeepView, MatchView, Move } from '../../../shared/model/view';
import { api, orToast } from '../../shell/api.svelte';
import { toastError } from '../../ui/toasts.svelte';
import { isComputersTurn, keepOf, throwKey } from '../viewFacts';

/** Asked before a person's throw or keep is sent. False holds the move back. */
export type BeforeMove = (move: Move, table: TablePlay) => boolean | Promise<boolean>;

/**
 * One match in play: the latest view and the dice picked. What the player does is queued, and each act meets the view
 * that the one before it left, so that none is lost while a request is on its way.
 */
export class TablePlay {
  view: MatchView;
  selection = $state.raw<readonly number[]>([]);
  /** Dice that the coach or the lesson points out, until the next move. */
  suggested = $state.raw<readonly number[]>([]);
  /** The computer's move could not be saved, so it waits to be asked again. */
  stalled = $state(false);
  /** Counts presses of a barred button, so that the reason can catch the eye. */
  refusals = $state(0);

  readonly #beforeMove: BeforeMove;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(view: MatchView, beforeMove: BeforeMove = () => true) {
    this.view = $state.raw(view);
    this.#beforeMove = beforeMove;
  }

  get keep(): KeepView | undefined {
    return keepOf(this.view, this.selection);
  }

  get #yourTurn(): boolean {
    const { turn, yourSeats } = this.view;
    return turn !== null && yourSeats.includes(turn.seat);
  }

  /** The viewer has a throw to keep from. */
  get choosing(): boolean {
    return this.#yourTurn && (this.view.turn?.keeps.length ?? 0) > 0;
  }

  /** Throwing would only hurry the computer along, so it may be done again and again. */
  get hurries(): boolean {
    return isComputersTurn(this.view);
  }

  /** What throwing or banking would do now, if it can be done at all. */
  action(then: Choice['then']): ActionView | undefined {
    if (!this.#yourTurn) return undefined;
    return (then === 'roll' && this.view.turn?.throw) || this.keep?.[then];
  }

  /** Takes a newer view of this match, from wherever it comes. */
  show(view: MatchView): void {
    const old = this.view;
    if (view.id !== old.id || view.step <= old.step) return;
    if (throwKey(view) !== throwKey(old) || !view.turn?.keeps.length) this.selection = this.suggested = [];
    this.view = view;
    this.refusals = 0;
    this.stalled = false;
  }

  /** Follows the match, in which the computer plays on until the function that this returns is called. */
  watch(reducedMotion: boolean): () => void {
    const { id } = untrack(() => this.view);
    const stopShowing = api.match.onChanged((view) => this.show(view));
    const stopWarning = api.match.onStalled(({ problem }) => {
      toastError(problem.message);
      this.stalled = true;
    });
    void this.#answered(api.match.watch({ id, reducedMotion }));
    return () => {
      stopShowing();
      stopWarning();
      void api.match.unwatch({ id });
    };
  }

  toggle(die: number): void {
    this.#enqueue(() => {
      if (!this.choosing || this.view.turn?.dice[die]?.place !== 'table') return;
      const others = this.selection.filter((picked) => picked !== die);
      this.selection = others.length < this.selection.length ? others : [...others, die];
    });
  }

  select(dice: readonly number[]): void {
    this.#enqueue(() => {
      if (this.choosing) this.selection = dice;
    });
  }

  /** What is pressed meanwhile waits for these dice. */
  selectWhenKnown(find: () => Promise<readonly number[] | undefined>): void {
    this.#enqueue(async () => {
      const dice = await find();
      if (dice && this.choosing) this.selection = dice;
    });
  }

  selectBest(): void {
    this.#enqueue(() => {
      if (this.choosing) this.selection = this.view.turn?.keeps[0]?.dice ?? [];
    });
  }

  /** Throws or banks. In the computer's turn, throwing hurries it along. */
  act(then: Choice['then']): void {
    const meantToHurry = this.hurries;
    this.#enqueue(async () => {
      if (meantToHurry && !this.hurries) return;
      if (isComputersTurn(this.view)) return then === 'roll' ? this.#advance() : undefined;
      if (this.action(then)?.barred !== null) return void this.refusals++;
      const move: Move = this.keep ? { type: 'keep', dice: this.keep.dice, then } : { type: 'throw' };
      if (await this.#beforeMove(move, this)) await this.#play(move);
    });
  }

  resign(seat: number): void {
    this.#enqueue(async () => {
      // The computer may move first, and then the request is made again.
      for (let step = -1; this.view.step !== step && this.view.turn && !this.view.seats[seat]?.resigned;) {
        step = this.view.step;
        await this.#play({ type: 'resign', seat });
      }
    });
  }

  async #advance(): Promise<void> {
    const { id, step } = this.view;
    this.stalled = !(await this.#answered(api.match.advance({ id, step })));
  }

  async #play(move: Move): Promise<void> {
    const { id, step } = this.view;
    await this.#answered(api.match.play({ id, step, move }));
  }

  async #answered(request: Promise<Result<MatchView>>): Promise<boolean> {
    const result = await request;
    if (!result.ok && result.error.code !== 'stale') {
      toastError(result.error.message);
      return false;
    }
    const view = result.ok ? result.value : await orToast(api.match.open({ id: this.view.id }));
    if (view) this.show(view);
    return view !== undefined;
  }

  #enqueue(act: () => unknown): void {
    this.#queue = this.#queue.then(act).catch(reportError);
  }
}
