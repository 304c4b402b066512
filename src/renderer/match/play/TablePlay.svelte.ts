import { untrack } from 'svelte';
import type { Choice, Decision } from '../../../shared/model/match';
import type { Result } from '../../../shared/model/result';
import type {
  ActionView,
  ChangeView,
  KeepView,
  MatchView,
  Move,
  TurnView,
  WornBadge,
} from '../../../shared/model/view';
import { api, orToast } from '../../shell/api.svelte';
import { toastError } from '../../ui/toasts.svelte';
import { isComputersTurn, keepOf, sameDice, throwKey } from '../viewFacts';
import { changesBy, meansFor, pickedFor, type Means } from './means';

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
  /** What the next throw or bank will use. */
  readied = $state<Means | null>(null);
  /** The computer's move could not be saved, so it waits to be asked again. */
  stalled = $state(false);
  /** Counts presses of a barred button, so that the reason can catch the eye. */
  refusals = $state(0);
  /** The badge was asked for where it has no use, and nothing has been done since. */
  badgeRefused = $state(false);

  readonly #beforeMove: BeforeMove;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(view: MatchView, beforeMove: BeforeMove = () => true) {
    this.view = $state.raw(view);
    this.#beforeMove = beforeMove;
  }

  /** With the badge used on it, once that has been readied. */
  get keep(): KeepView | undefined {
    const keep = this.aiming ? undefined : keepOf(this.view, this.selection);
    return keep?.badge && this.readied === 'badge' ? { ...keep, ...keep.badge, withBadge: true } : keep;
  }

  /** The changes to the throw among which the dice that are picked will choose. */
  get aiming(): ChangeView[] | undefined {
    const changes = this.readied ? changesBy(this.view, this.readied) : [];
    return changes.length > 0 ? changes : undefined;
  }

  get #change(): ChangeView | undefined {
    return this.aiming?.find(({ dice }) => sameDice(dice, this.selection));
  }

  get #yourTurn(): boolean {
    const { turn, yourSeats } = this.view;
    return turn !== null && yourSeats.includes(turn.seat);
  }

  /** The viewer has a throw to keep from or to change. */
  get choosing(): boolean {
    const { turn } = this.view;
    return this.#yourTurn && turn !== null && turn.keeps.length + turn.changes.length > 0;
  }

  /** The viewer has some choice to make: of a throw, or whether to take the dice on offer. */
  get deciding(): boolean {
    return this.choosing || this.offer !== null;
  }

  get offer(): TurnView['offer'] {
    return (this.#yourTurn && this.view.turn?.offer) || null;
  }

  /** The viewer's throw is a Farkle, unless they change it. */
  get rescuing(): boolean {
    return this.#yourTurn && Boolean(this.view.turn?.pass);
  }

  /** The badge of the viewer's seat in play, while it has a use left. */
  get badge(): WornBadge | undefined {
    return this.badgeAt(this.view.turn?.seat);
  }

  badgeAt(seat: number | undefined): WornBadge | undefined {
    const worn = seat !== undefined && this.view.yourSeats.includes(seat) ? this.view.seats[seat]?.badge : null;
    return worn?.usesLeft && worn.cancelledBy === null ? worn : undefined;
  }

  canUse(means: Means): boolean {
    const withKeep = means === 'badge' && this.view.turn?.keeps.some(({ badge }) => badge);
    return this.#yourTurn && (withKeep || changesBy(this.view, means).length > 0);
  }

  /** Throwing would only hurry the computer along, so it may be done again and again. */
  get hurries(): boolean {
    return isComputersTurn(this.view);
  }

  /** What throwing or banking would do now, if it can be done at all. */
  action(then: Choice['then']): ActionView | undefined {
    if (!this.#yourTurn) return undefined;
    if (this.aiming) return then === 'roll' && this.#change ? { label: this.#change.label, barred: null } : undefined;
    return (then === 'roll' && this.view.turn?.throw) || this.keep?.[then];
  }

  /** Takes a newer view of this match, from wherever it comes. */
  show(view: MatchView): void {
    const old = this.view;
    if (view.id !== old.id || view.step <= old.step) return;
    this.view = view;
    if (throwKey(view) !== throwKey(old) || !this.choosing) {
      this.selection = this.suggested = [];
      this.readied = null;
    }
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
      if (!this.choosing || this.view.turn?.dice[die]?.place !== 'table' || this.aiming?.length === 1) return;
      const others = this.selection.filter((picked) => picked !== die);
      // Where a change takes one die, picking another moves the choice there.
      if (this.aiming?.every(({ dice }) => dice.length === 1)) return void (this.selection = [die]);
      this.selection = others.length < this.selection.length ? others : [...others, die];
    });
  }

  /** Puts back the dice that are picked, and the badge. */
  putBack(): void {
    this.#enqueue(() => {
      this.selection = [];
      this.readied = null;
    });
  }

  /** Sets the table up for a decision, such as a hint's, so that one press makes it. */
  prepare(decision: Decision): void {
    this.prepareWhenKnown(async () => decision);
  }

  /** What is pressed meanwhile waits for this decision. */
  prepareWhenKnown(find: () => Promise<Decision | undefined>): void {
    this.#enqueue(async () => {
      const decision = await find();
      if (!decision || !this.choosing) return;
      this.selection = 'dice' in decision ? decision.dice : [];
      this.readied = meansFor(decision);
    });
  }

  /** Readies the badge or the second chance, or puts it away. Nothing is spent until the throw or the bank. */
  ready(means: Means): void {
    this.#enqueue(() => {
      this.badgeRefused = means === 'badge' && !this.canUse(means);
      if (!this.canUse(means)) return void this.refusals++;
      const wasAiming = this.aiming !== undefined;
      this.readied = this.readied === means ? null : means;
      this.refusals = 0;
      const changes = this.aiming;
      if (changes) this.selection = pickedFor(changes);
      else if (wasAiming) this.selection = [];
    });
  }

  /** Piggybacks on the dice on offer. */
  take(): void {
    this.#enqueue(() => this.offer && this.#try({ type: 'take' }));
  }

  acceptFarkle(): void {
    this.#enqueue(() => this.rescuing && this.#try({ type: 'pass' }));
  }

  /** The keep that scores most, but not one that must lose the turn while another need not. */
  selectBest(): void {
    this.#enqueue(() => {
      const keeps = this.view.turn?.keeps ?? [];
      const best = keeps.find(({ roll, bank }) => !roll.barred || !bank.loses) ?? keeps[0];
      if (!this.choosing) return;
      if (this.aiming) this.readied = null;
      this.selection = best?.dice ?? [];
    });
  }

  /** Throws or banks. In the computer's turn, throwing hurries it along. */
  act(then: Choice['then']): void {
    const meantToHurry = this.hurries;
    this.#enqueue(async () => {
      if (meantToHurry && !this.hurries) return;
      if (isComputersTurn(this.view)) return then === 'roll' ? this.#advance() : undefined;
      if (this.action(then)?.barred !== null) return void this.refusals++;
      await this.#try(this.#moveFor(then));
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

  #moveFor(then: Choice['then']): Move {
    const { keep } = this;
    const change = this.#change;
    if (change) return { type: 'change', how: change.how, dice: change.dice };
    if (keep) return { type: 'keep', dice: keep.dice, then, ...(keep.withBadge && { badge: true }) };
    return { type: this.offer ? 'decline' : 'throw' };
  }

  async #try(move: Move): Promise<void> {
    if (await this.#beforeMove(move, this)) await this.#play(move);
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
    this.#queue = this.#queue
      .then(() => (this.badgeRefused = false))
      .then(act)
      .catch(reportError);
  }
}
