import type {
  AdvisorAnswer,
  AdvisorPosition,
  AdvisorQuestion,
  AdvisorEntries,
  Pair,
} from '../../../shared/protocol/channels/advisor';
import { defaultDice, type Die } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import type { Result } from '../../../shared/model/result';
import { api } from '../../shell/api.svelte';
import { settings } from '../../shell/settings.svelte';
import { box } from '../../match/dice/box.svelte';
import { painted } from '../../match/dice/looks';

type Turn = Pick<AdvisorPosition, 'stake' | 'hand' | 'faces'>;

/** What has been entered in the advisor, and the advice on it. */
export class AdvisorForm {
  profileId = $state('');
  target = $state(0);
  sets = $state<Pair<string | null>>([null, null]);
  position = $state<AdvisorPosition>({
    scores: [0, 0],
    farkles: [0, 0],
    wentFirst: true,
    stake: 0,
    hand: [],
    faces: [],
  });
  #answered = $state.raw<{ question: string; answer: Result<AdvisorAnswer> }>();

  readonly profile: Profile | undefined = $derived.by(() => {
    const rules = box.allRules.find(({ id }) => id === this.profileId)?.profile;
    return rules && { ...rules, end: { ...rules.end, target: this.target } };
  });
  readonly question: AdvisorQuestion | undefined = $derived(
    this.profile && { profile: this.profile, sets: [this.#diceOf(0), this.#diceOf(1)], position: this.position },
  );
  readonly key: string = $derived(JSON.stringify(this.question));
  /** The user's. */
  readonly dice: Die[] = $derived(painted(this.#diceOf(0) ?? (this.profile ? defaultDice(this.profile) : [])));
  /** Only ever to what is entered now. */
  readonly answer: Result<AdvisorAnswer> | undefined = $derived(
    this.#answered?.question === this.key ? this.#answered.answer : undefined,
  );

  /** As it was last left, in either window, also before a restart. */
  static async open(): Promise<AdvisorForm> {
    const [kept] = await Promise.all([api.advisor.sheet(), box.open()]);
    return new AdvisorForm((kept.ok && kept.value) || ($state.snapshot(settings.advisor) as AdvisorEntries | null));
  }

  private constructor(kept: AdvisorEntries | null) {
    if (kept && box.allRules.some(({ id }) => id === kept.profileId)) {
      Object.assign(this, kept);
      // The rules may have been given fewer dice since.
      if (kept.position.hand.some((place) => place >= this.dice.length)) this.newTurn();
      return;
    }
    this.chooseRules(box.rules?.id ?? box.allRules[0]?.id ?? '');
    this.sets[0] = (this.profile && box.setsFor(this.profile).at(-1)?.id) ?? null;
  }

  get toKeep(): AdvisorEntries {
    const { profileId, target, sets, position } = this;
    return { profileId, target, sets, position };
  }

  /** Undefined if something else has been entered meanwhile. */
  async ask(): Promise<Result<AdvisorAnswer> | undefined> {
    const { question, key } = this;
    const answer = question && (await api.advisor.advise(question));
    if (answer && key === this.key) this.#answered = { question: key, answer };
    return this.answer;
  }

  chooseRules(id: string): void {
    this.profileId = id;
    this.target = box.allRules.find((rules) => rules.id === id)?.profile.end.target ?? 0;
    this.newMatch();
  }

  newMatch(): void {
    Object.assign(this.position, { scores: [0, 0], farkles: [0, 0], won: undefined });
    this.newTurn();
  }

  /** A score that is corrected takes back the end of the match. */
  setScore(side: number, score: number): void {
    if (score !== this.position.scores[side]) this.position.won = undefined;
    this.position.scores[side] = score;
  }

  newTurn(): void {
    this.#setTurn({ stake: 0, hand: [], faces: [] });
  }

  toggleDie(place: number): void {
    const { hand } = this.position;
    this.position.hand = hand.includes(place) ? hand.filter((other) => other !== place) : [...hand, place].sort();
    this.position.faces = [];
  }

  /** Plays the choice of this rank, or accepts a throw that ended the turn. Says what comes next. */
  async follow(rank: number): Promise<'throw' | 'their-turn' | undefined> {
    const answer = this.answer ?? (await this.ask());
    if (!answer?.ok || answer !== this.answer) return undefined;
    const { hint, ended } = answer.value;
    const { scores, farkles, hand } = this.position;
    const choice = hint?.choices[rank];
    if (choice?.then === 'roll') {
      this.#setTurn({ stake: choice.stake, hand: hand.filter((place) => !choice.dice.includes(place)), faces: [] });
      return 'throw';
    }
    const standing = choice ? answer.value.afterChoices[rank] : ended;
    if (!standing) return undefined;
    [scores[0], farkles[0]] = [standing.score, standing.farkles];
    this.position.won = standing.won ?? undefined;
    this.newTurn();
    return standing.won === null ? 'their-turn' : undefined;
  }

  /** An empty hand stands for the full set, as after hot dice. */
  #setTurn(turn: Turn): void {
    Object.assign(this.position, turn, turn.hand.length === 0 && { hand: this.dice.map((_, place) => place) });
  }

  #diceOf(side: 0 | 1): Die[] | null {
    return (this.profile && box.setsFor(this.profile).find(({ id }) => id === this.sets[side])?.dice) ?? null;
  }
}
