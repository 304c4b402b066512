import { untrack } from 'svelte';
import type {
  AdvisorAnswer,
  AdvisorEntries,
  AdvisorFields,
  AdvisorPosition,
  AdvisorQuestion,
  Pair,
} from '../../../shared/protocol/channels/advisor';
import type { Badge, TavernTable } from '../../../shared/model/badge';
import { defaultDice, ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Result } from '../../../shared/model/result';
import { api } from '../../shell/api.svelte';
import { settings } from '../../shell/settings.svelte';
import { badgeBox } from '../../match/dice/badgeBox.svelte';
import { box } from '../../match/dice/box.svelte';
import { painted } from '../../match/dice/looks';

/** The user's, and the other player's. */
export const SIDES = [0, 1] as const;
type Side = (typeof SIDES)[number];

/** Half-typed scores should not start solves. */
const TYPING_MS = 300;

/** What has been entered in the advisor, and the advice on it. */
export class AdvisorForm {
  profileId = $state('');
  target = $state(0);
  sets = $state<Pair<string | null>>([null, null]);
  badges = $state<Pair<string | null>>([null, null]);
  table = $state<string | null>(null);
  position = $state<AdvisorPosition>({
    scores: [0, 0],
    farkles: [0, 0],
    wentFirst: true,
    stake: 0,
    hand: [],
    faces: [],
  });
  /** What these rules and badges make it ask for. */
  fields = $state.raw<AdvisorFields>();
  #answered = $state.raw<{ question: string; answer: Result<AdvisorAnswer> }>();
  /** The badges that `fields` is for. */
  #fieldsFor: Pair<string | null> = [null, null];

  readonly profile: Profile | undefined = $derived.by(() => {
    const rules = box.allRules.find(({ id }) => id === this.profileId)?.profile;
    return rules && { ...rules, end: { ...rules.end, target: this.target } };
  });
  readonly worn: Pair<Badge | null> = $derived([this.#badgeOf(0), this.#badgeOf(1)]);
  /** Until the target is typed over. */
  readonly tavernTable: TavernTable | undefined = $derived(
    badgeBox.tables.find(({ name, target }) => name === this.table && target === this.target),
  );
  readonly question: AdvisorQuestion | undefined = $derived(
    this.profile && {
      profile: this.profile,
      sets: [this.#diceOf(0), this.#diceOf(1)],
      badges: this.worn,
      position: this.position,
    },
  );
  readonly key: string = $derived(JSON.stringify(this.question));
  /** The user's set. */
  readonly dice: Die[] = $derived(painted(this.#diceOf(0) ?? this.#diceWithNoSet()));
  readonly hasHead: boolean = $derived(Boolean(this.profile?.devilsHead.enabled) && this.dice.some(({ head }) => head));
  /** The places of the dice whose faces are being typed. */
  readonly toThrow: number[] = $derived(
    this.position.hand.filter((_, index) => !this.position.followed?.lying?.[index]),
  );
  /** One face more may be typed, for the die that the user's badge adds. */
  readonly mayAddDie: boolean = $derived(
    Boolean(this.fields?.extraDie) && this.usesOf(0) > 0 && !this.position.hand.includes(this.dice.length),
  );
  readonly complete: boolean = $derived(this.position.faces.length >= this.toThrow.length);
  /** Only ever to what is entered now. */
  readonly answer: Result<AdvisorAnswer> | undefined = $derived(
    this.#answered?.question === this.key ? this.#answered.answer : undefined,
  );

  /** As it was last left, in either window, also before a restart. */
  static async open(): Promise<AdvisorForm> {
    const [kept] = await Promise.all([api.advisor.sheet(), box.open(), badgeBox.open()]);
    const form = new AdvisorForm(
      (kept.ok && kept.value) || ($state.snapshot(settings.advisor) as AdvisorEntries | null),
    );
    await form.findFields();
    return form;
  }

  private constructor(kept: AdvisorEntries | null) {
    if (kept && box.allRules.some(({ id }) => id === kept.profileId)) {
      Object.assign(this, kept);
      // The rules may have been given fewer dice since.
      const places = this.dice.length + (this.worn[0] ? 1 : 0);
      if (kept.position.hand.some((place) => place >= places)) this.newTurn();
      return;
    }
    this.chooseRules(box.rules?.id ?? box.allRules[0]?.id ?? '');
    this.sets[0] = (this.profile && box.setsFor(this.profile).at(-1)?.id) ?? null;
  }

  /** Asks again and saves whenever an entry changes. Call it in an effect, and it lasts as long as that. */
  keepCurrent(): void {
    $effect(() => {
      void [this.profile, this.worn];
      untrack(() => void this.findFields());
    });
    $effect(() => {
      void this.key;
      const timer = setTimeout(() => this.ask(), untrack(() => this.complete) ? 0 : TYPING_MS);
      return (): void => clearTimeout(timer);
    });
    $effect(() => api.coach.onSolved(() => void this.ask()));
    $effect(() => void api.advisor.keepSheet(this.toKeep));
    // Without the faces, or each key would write the file.
    const toSave = $derived(JSON.stringify({ ...this.toKeep, position: { ...this.position, faces: [] } }));
    $effect(() => void api.settings.change({ advisor: JSON.parse(toSave) }));
  }

  get toKeep(): AdvisorEntries {
    const { profileId, target, sets, badges, table, position } = this;
    return { profileId, target, sets, badges, table, position };
  }

  /** Undefined if something else has been entered meanwhile. */
  async ask(): Promise<Result<AdvisorAnswer> | undefined> {
    const { question, key } = this;
    const answer = question && (await api.advisor.advise(question));
    if (answer && key === this.key) this.#answered = { question: key, answer };
    return this.answer;
  }

  /** To be called when the rules or the badges change. A new badge brings its head start and all its uses. */
  async findFields(): Promise<void> {
    const { profile, worn } = this;
    const found = profile && (await api.advisor.fields({ profile, badges: worn }));
    if (!found?.ok || profile !== this.profile || worn !== this.worn) return;
    const [before, wornBefore, now] = [this.fields, this.#fieldsFor, found.value];
    [this.fields, this.#fieldsFor] = [now, [...this.badges]];
    if (!before) return;
    for (const side of SIDES) {
      if (this.position.scores[side] === before.startScores[side]) this.position.scores[side] = now.startScores[side];
      const changed = wornBefore[side] !== this.badges[side] || before.mostUses[side] !== now.mostUses[side];
      if (!changed) continue;
      this.setUses(side, now.mostUses[side]);
      if (side === 0 && this.position.hand.includes(this.dice.length)) this.newTurn();
    }
  }

  chooseRules(id: string): void {
    this.profileId = id;
    this.target = box.allRules.find((rules) => rules.id === id)?.profile.end.target ?? 0;
    this.table = null;
    this.newMatch();
  }

  /** It sets the target, and takes off a badge of another tier. */
  chooseTable(name: string): void {
    const table = badgeBox.tables.find((known) => known.name === name);
    this.table = table?.name ?? null;
    if (!table) return;
    this.target = table.target;
    for (const side of SIDES) if (this.worn[side]?.tier !== table.tier) this.badges[side] = null;
  }

  newMatch(): void {
    const [mine = 0, theirs = 0] = this.fields?.startScores ?? [];
    const { wentFirst } = this.position;
    this.position = { scores: [mine, theirs], farkles: [0, 0], wentFirst, stake: 0, hand: [], faces: [] };
    this.newTurn();
  }

  /** A score that is corrected takes back the end of the match. */
  setScore(side: Side, score: number): void {
    if (score !== this.position.scores[side]) this.position.won = undefined;
    this.position.scores[side] = score;
  }

  usesOf(side: Side): number {
    return Math.min(this.position.uses?.[side] ?? Infinity, this.fields?.mostUses[side] ?? 0);
  }

  setUses(side: Side, count: number): void {
    this.position.uses = side === 0 ? [count, this.usesOf(1)] : [this.usesOf(0), count];
    if (side === 0) this.#retype({});
  }

  setStake(stake: number): void {
    this.#retype({ stake });
  }

  newTurn(): void {
    this.#retype({ stake: 0, hand: this.dice.map((_, place) => place), faces: [] });
  }

  toggleDie(place: number): void {
    const { hand } = this.position;
    const toggled = hand.includes(place) ? hand.filter((other) => other !== place) : [...hand, place];
    this.#retype({ hand: toggled.sort((a, b) => a - b), faces: [] });
  }

  /** Plays the choice of this rank, or accepts a throw that left none. Says what comes next. */
  async follow(rank: number): Promise<'throw' | 'their-turn' | undefined> {
    const answer = this.answer ?? (await this.ask());
    if (!answer?.ok || answer !== this.answer) return undefined;
    const { hint, ended, afterChoices, next } = answer.value;
    const position = next[rank];
    if (!position) return undefined;
    this.position = position;
    if (position.won !== undefined) return undefined;
    return (hint ? afterChoices[rank] : ended) ? 'their-turn' : 'throw';
  }

  /** A turn that is typed over no longer came about as it was followed. */
  #retype(typed: Partial<AdvisorPosition>): void {
    const faces = this.position.followed?.lying ? [] : this.position.faces;
    Object.assign(this.position, { faces, followed: undefined }, typed);
  }

  #diceOf(side: Side): Die[] | null {
    return (this.profile && box.setsFor(this.profile).find(({ id }) => id === this.sets[side])?.dice) ?? null;
  }

  #diceWithNoSet(): Die[] {
    const { profile } = this;
    if (!profile) return [];
    return profile.loadedDice ? Array.from({ length: profile.dice }, () => ORDINARY_DIE) : defaultDice(profile);
  }

  #badgeOf(side: Side): Badge | null {
    return (this.profile?.badges && badgeBox.byId(this.badges[side])) || null;
  }
}
