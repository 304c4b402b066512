import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { Face } from '../../../shared/model/dice';
import type { Hint } from '../../../shared/model/hint';
import type { Choice, Decision } from '../../../shared/model/match';
import type { Problem, Result } from '../../../shared/model/result';
import type { Appraisal, Entry, Question, ScorerView } from '../../../shared/model/scorer';
import type { Settings } from '../../../shared/model/settings';
import type { ChangeView } from '../../../shared/model/view';
import { api } from '../../shell/api.svelte';
import { changeSettings, settings } from '../../shell/settings.svelte';
import { changesBy, meansFor, pickedFor, type Means } from '../../match/play/means';
import { keepOf, sameDice } from '../../match/viewFacts';
import { ActionQueue } from './ActionQueue';
import { meantIt, soundEntry } from './entryFeedback';
import { TypedSum } from './TypedSum.svelte';

export type Way = Settings['entryWay'];

/** What is being entered for a match of real dice. */
export class ScorePad {
  view: ScorerView;
  way = $state<Way>(settings.entryWay);
  readonly sum = new TypedSum();
  faces = $state.raw<Face[]>([]);
  /** Of `faces`, where they are the ones kept. */
  appraisal = $state.raw<Result<Appraisal>>();
  /** Dice picked from the throw on the table. */
  selection = $state.raw<readonly number[]>([]);
  /** What the keep or the change that is being entered will use. */
  readied = $state<Means | null>(null);
  /** An entry that waits for a detail. Its answer is typed into `sum`. */
  asking = $state.raw<{ entry: Entry; question: Question }>();
  hint = $state.raw<Hint>();
  /** False for a guest whom the host allows none. */
  hints = $state(true);
  /** Why the last entry was not taken. */
  problem = $state('');
  /** What was undone or redone last. */
  notice = $state('');

  private readonly queue = new ActionQueue();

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

  /** Whether there is a choice on the table, which a hint can weigh. */
  get deciding(): boolean {
    return this.picking || (this.way === 'thrown' && this.faces.length === 0 && Boolean(this.view.match.turn?.offer));
  }

  /** Whether digits make a number, rather than faces. */
  get typing(): boolean {
    return this.way === 'total' || this.asking !== undefined;
  }

  /** The keep that is being entered, if it is a legal one, with the badge on it once that is readied. */
  get keep(): Appraisal | undefined {
    const appraised = this.way === 'kept' && this.appraisal?.ok ? this.appraisal.value : undefined;
    const keep = this.picking ? keepOf(this.view.match, this.selection) : appraised;
    if (this.aiming) return undefined;
    return keep?.badge && this.readied ? { ...keep, ...keep.badge } : keep;
  }

  /** The changes to the throw among which the dice that are picked will choose. */
  get aiming(): ChangeView[] | undefined {
    const changes = this.readied ? this.changesBy(this.readied) : [];
    return changes.length > 0 ? changes : undefined;
  }

  get change(): ChangeView | undefined {
    return this.aiming?.find(({ dice }) => sameDice(dice, this.selection));
  }

  /** Whether it can be readied. Where no dice are entered to use it on, a badge is spent instead. */
  canReady(means: Means): boolean {
    if (this.changesBy(means).length > 0) return true;
    const keeps = this.picking ? this.view.match.turn?.keeps : this.keep && [this.keep];
    return means === 'badge' && Boolean(keeps?.some(({ badge }) => badge));
  }

  get canSpend(): boolean {
    const { match, hand } = this.view;
    const effect = match.seats[match.turn?.seat ?? 0]?.badge?.badge.effect;
    const withKeep = effect === 'double-keep' || effect === 'boost-bank';
    return Boolean(hand?.spend) && (this.way === 'total' || (this.way === 'kept' && !withKeep));
  }

  /** The turn's points, with what is being entered. */
  get stake(): number {
    const { entry, question } = this.asking ?? {};
    if (entry) return question?.detail === 'lost' ? this.sum.points : pointsIn(entry);
    return (this.view.match.turn?.stake ?? 0) + (this.way === 'total' ? this.sum.points : (this.keep?.points ?? 0));
  }

  /** Keys typed ahead of a refused entry were meant for the next player, and are dropped. */
  do(action: () => unknown): void {
    this.queue.add(() => {
      this.problem = '';
      return action();
    });
  }

  /** Follows a change that another window made. */
  follow({ id, step }: MatchStep): void {
    if (id !== this.at.id) return;
    this.queue.addAlways(() => step > this.at.step && this.reload());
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
    this.readied = null;
    this.asking = undefined;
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
    const { selection, aiming } = this;
    if (aiming?.length === 1) return;
    if (aiming?.every(({ dice }) => dice.length === 1)) return void (this.selection = [die]);
    this.selection = selection.includes(die) ? selection.filter((other) => other !== die) : [...selection, die];
  }

  /** Readies the badge or the second chance, or puts it away. */
  async use(means: Means): Promise<void> {
    if (this.asking) return;
    if (means === 'badge' && this.canSpend) return this.aside({ type: 'spend' });
    if (!this.readied && !this.canReady(means)) return;
    const wasAiming = this.aiming !== undefined;
    this.readied = this.readied === means ? null : means;
    const changes = this.aiming;
    if (changes) this.selection = pickedFor(changes);
    else if (wasAiming) this.selection = this.view.match.turn?.keeps[0]?.dice ?? [];
  }

  /** Piggybacks on the dice on offer. */
  async take(): Promise<void> {
    if (this.view.match.turn?.offer && !this.asking) await this.aside({ type: 'take' });
  }

  /** By total it may have come at any throw of the turn. By dice it is this throw. */
  async farkle(special?: number): Promise<void> {
    if (this.asking) return;
    const { match, hand } = this.view;
    const known = { dice: Math.min(hand?.dice ?? 0, match.profile.dice), lost: match.turn?.stake ?? 0 };
    const details = this.way !== 'total' ? known : this.sum.points > 0 ? { lost: this.stake } : {};
    await this.enter({ type: 'farkle', ...details, ...(special !== undefined && { special }) });
  }

  async answer(value: number | null): Promise<void> {
    if (!this.asking) return;
    const { entry, question } = this.asking;
    this.sum.clear();
    const offered = question.answers.length === 0 || question.answers.some((answer) => answer.value === value);
    if (value === null || offered) await this.enter({ ...entry, [question.detail]: value });
    else this.setBack(`${value} is not one of the answers.`);
  }

  async act(then: Choice['then']): Promise<void> {
    const { selection: dice, faces, change, sum } = this;
    const keep = { then, ...(this.readied && this.keep?.badge && { badge: true }) };
    if (this.asking) await (then === 'bank' && !sum.empty && this.answer(sum.points));
    else if (this.aiming) await (then === 'roll' && change && this.enter({ type: 'change', how: change.how, dice }));
    else if (this.picking && dice.length === 0) this.setBack('Pick the dice to keep.');
    else if (this.picking) await this.enter({ type: 'keep', dice, ...keep });
    else if (this.way === 'kept' && faces.length > 0) await this.enter({ type: 'set-aside', faces, ...keep });
    else if (this.way === 'total' && then === 'bank' && (!sum.empty || this.view.hand?.kept.length)) {
      if (!sum.empty && sum.points === 0) await this.farkle();
      else if (!(await this.enter({ type: 'total', points: this.stake }))) sum.clear();
    }
  }

  /** Whether it was taken. */
  async enter(entry: Entry): Promise<boolean> {
    let outcome = await api.scorer.enter({ ...this.at, entry });
    if (outcome.ok && !outcome.value.done && outcome.value.question) {
      this.sum.clear();
      this.asking = { entry, question: outcome.value.question };
      return false;
    }
    if (outcome.ok && !outcome.value.done) {
      this.asking = undefined;
      if (!(await meantIt(outcome.value.warnings))) return this.setBack('');
      outcome = await api.scorer.enter({ ...this.at, entry, confirmed: true });
    }
    if (!outcome.ok) return this.refused(outcome.error);
    if (!outcome.value.done) return false;
    const { view } = outcome.value;
    soundEntry(this.view, view);
    this.show(view);
    return true;
  }

  async turnBack(way: 'undo' | 'redo'): Promise<void> {
    if (this.asking) return this.clear();
    const what = this.view[way];
    if (what === null) return;
    const view = await api.scorer[way](this.at);
    if (view.ok) this.show(view.value, `${way === 'undo' ? 'Took back' : 'Put back'} ${what}`);
    else await this.refused(view.error);
  }

  async askHint(): Promise<void> {
    if (!this.deciding) return;
    const hint = await api.coach.hint(this.at);
    if (!hint.ok) return void (await this.refused(hint.error));
    // The match records the help, and so has moved on a step.
    await this.reload();
    this.hint = hint.value;
    if (hint.value.choices[0]) this.prepare(hint.value.choices[0].decision);
  }

  /** Sets the pad up for a decision, so that one key makes it. */
  prepare(decision: Decision): void {
    this.selection = 'dice' in decision ? decision.dice : [];
    this.readied = meansFor(decision);
  }

  private changesBy(means: Means): ChangeView[] {
    return this.picking ? changesBy(this.view.match, means) : [];
  }

  /** An entry in the middle of another, which goes on. */
  private async aside(entry: Entry): Promise<void> {
    const { faces } = this;
    const { parts } = this.sum;
    if (!(await this.enter(entry))) return;
    for (const points of parts) this.sum.add(points);
    if (this.way === 'kept') await this.setFaces(faces);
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
    this.queue.dropWaiting();
    this.problem = problem;
    return false;
  }
}

function pointsIn(entry: Entry): number {
  return entry.type === 'total' ? entry.points : (entry.type === 'farkle' && entry.lost) || 0;
}
