import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { Face } from '../../../shared/model/dice';
import type { Hint } from '../../../shared/model/hint';
import type { Choice } from '../../../shared/model/match';
import type { Problem, Result } from '../../../shared/model/result';
import type { Appraisal, Entry, ScorerView } from '../../../shared/model/scorer';
import type { Settings } from '../../../shared/model/settings';
import { api } from '../../shell/api.svelte';
import { changeSettings, settings } from '../../shell/settings.svelte';
import { playCue } from '../../match/sound/cues';
import { keepOf } from '../../match/viewFacts';
import { choose } from '../../ui/questions.svelte';
import { TypedSum } from './TypedSum.svelte';

export type Way = Settings['entryWay'];

/** What is being entered for a match of real dice. Actions wait their turn, so that fast typing loses no key. */
export class ScorePad {
  view: ScorerView;
  way = $state<Way>(settings.entryWay);
  readonly sum = new TypedSum();
  faces = $state.raw<Face[]>([]);
  /** Of `faces`, where they are the ones kept. */
  appraisal = $state.raw<Result<Appraisal>>();
  /** Dice picked from the throw on the table. */
  selection = $state.raw<readonly number[]>([]);
  hint = $state.raw<Hint>();
  /** False for a guest whom the host allows none. */
  hints = $state(true);
  /** Why the last entry was not taken. */
  problem = $state('');
  /** What was undone or redone last. */
  notice = $state('');

  private queue: Promise<unknown> = Promise.resolve();
  private setbacks = 0;

  constructor(view: ScorerView) {
    this.view = $state.raw(view);
    this.show(view);
  }

  get at(): MatchStep {
    return { id: this.view.match.id, step: this.view.match.step };
  }

  /** Whether a throw lies on the table, waiting for its keep. */
  get picking(): boolean {
    return this.way !== 'total' && this.view.match.turn?.throw === null;
  }

  /** The keep that is being entered, if it is a legal one. */
  get keep(): Appraisal | undefined {
    if (this.picking) return keepOf(this.view.match, this.selection);
    return this.way === 'kept' && this.appraisal?.ok ? this.appraisal.value : undefined;
  }

  /** The turn's points, with what is being entered. */
  get stake(): number {
    return (this.view.match.turn?.stake ?? 0) + (this.way === 'total' ? this.sum.points : (this.keep?.points ?? 0));
  }

  /** Keys typed ahead of a refused entry were meant for the next player, and are dropped. */
  do(action: () => unknown): void {
    const { setbacks } = this;
    this.queue = this.queue
      .then(() => {
        if (setbacks !== this.setbacks) return undefined;
        this.problem = '';
        return action();
      })
      .catch(reportError);
  }

  /** Follows a change that another window made. */
  follow({ id, step }: MatchStep): void {
    if (id !== this.at.id) return;
    this.queue = this.queue.then(() => (step > this.at.step ? this.reload() : undefined)).catch(reportError);
  }

  /** Takes the match as the history has it after a rename or a restore. What is half entered stays, if it still fits. */
  replace(view: ScorerView): void {
    if (view.match.step === this.at.step) this.view = view;
    else this.show(view);
  }

  show(view: ScorerView, notice: string = ''): void {
    this.view = view;
    this.notice = notice;
    this.clear();
    this.hint = undefined;
    this.selection = view.match.turn?.keeps[0]?.dice ?? [];
    if (view.match.turn?.throw === null && this.way === 'total') this.way = 'thrown';
  }

  clear(): void {
    this.sum.clear();
    this.faces = [];
    this.appraisal = undefined;
    this.selection = [];
  }

  enterBy(way: Way): void {
    this.way = way;
    if (way !== settings.entryWay) void changeSettings({ entryWay: way });
    this.clear();
    this.selection = this.view.match.turn?.keeps[0]?.dice ?? [];
  }

  async setFaces(faces: Face[]): Promise<void> {
    const { hand } = this.view;
    if (!hand || faces.length > hand.dice) return;
    this.faces = faces;
    if (this.way === 'kept') {
      this.appraisal = faces.length > 0 ? await api.scorer.appraise({ ...this.at, faces }) : undefined;
    } else if (faces.length === hand.dice) await this.enter({ type: 'throw', faces });
  }

  toggle(die: number): void {
    if (!this.view.match.turn?.dice.some((other) => other.die === die && other.place === 'table')) return;
    const { selection } = this;
    this.selection = selection.includes(die) ? selection.filter((other) => other !== die) : [...selection, die];
  }

  async act(then: Choice['then']): Promise<void> {
    const { selection: dice, faces } = this;
    if (this.picking && dice.length === 0) this.setBack('Pick the dice to keep.');
    else if (this.picking) await this.enter({ type: 'keep', dice, then });
    else if (this.way === 'kept' && faces.length > 0) await this.enter({ type: 'set-aside', faces, then });
    else if (this.way === 'total' && then === 'bank' && (!this.sum.empty || this.stake > 0)) {
      const zero = !this.sum.empty && this.sum.points === 0;
      if (!(await this.enter(zero ? { type: 'farkle' } : { type: 'total', points: this.stake }))) this.sum.clear();
    }
  }

  /** Whether it was taken. */
  async enter(entry: Entry): Promise<boolean> {
    let outcome = await api.scorer.enter({ ...this.at, entry });
    if (outcome.ok && !outcome.value.done) {
      if (!(await meantIt(outcome.value.warnings))) return this.setBack('');
      outcome = await api.scorer.enter({ ...this.at, entry, confirmed: true });
    }
    if (!outcome.ok) return this.refused(outcome.error);
    if (!outcome.value.done) return false;
    const { view } = outcome.value;
    sound(this.view, view);
    this.show(view);
    return true;
  }

  async turnBack(way: 'undo' | 'redo'): Promise<void> {
    const what = this.view[way];
    if (what === null) return;
    const view = await api.scorer[way](this.at);
    if (view.ok) this.show(view.value, `${way === 'undo' ? 'Took back' : 'Put back'} ${what}`);
    else await this.refused(view.error);
  }

  async askHint(): Promise<void> {
    if (!this.picking) return;
    const hint = await api.coach.hint(this.at);
    if (!hint.ok) return void (await this.refused(hint.error));
    // The match records the help, and so has moved on a step.
    await this.reload();
    this.hint = hint.value;
    this.selection = hint.value.choices[0]?.dice ?? this.selection;
  }

  private async reload(): Promise<void> {
    const view = await api.scorer.open({ id: this.at.id });
    if (view.ok) this.show(view.value);
    else this.problem = view.error.message;
  }

  private async refused({ code, message }: Problem): Promise<false> {
    if (code === 'stale') await this.reload();
    return this.setBack(message);
  }

  private setBack(problem: string): false {
    this.setbacks++;
    this.problem = problem;
    return false;
  }
}

function meantIt(warnings: readonly string[]): Promise<boolean | undefined> {
  return choose({
    title: 'Is that right?',
    message: warnings.join(' '),
    answers: [
      { value: false, label: 'Enter it again' },
      { value: true, label: 'Bank it anyway', variant: 'primary' },
    ],
  });
}

function sound({ match: before }: ScorerView, { match: after }: ScorerView): void {
  const ended = after.turns[before.turns.length]?.outcome;
  if (!after.turn) playCue('win');
  else if (ended === 'bank') playCue('bank');
  else playCue(ended && ended !== 'sat-out' ? 'farkle' : 'keep');
}
