import { diceOwned } from '../../../../shared/model/diceBox';
import type { BadgeQuestion, BadgeRanking } from '../../../../shared/model/whichBadge';
import { badgeBox } from '../../../match/dice/badgeBox.svelte';
import { box } from '../../../match/dice/box.svelte';
import { api } from '../../../shell/api.svelte';

/** In place of a badge's or a set's id. */
export const ANY_BADGE = '*';
export const BEST_DICE = '*';

/** What Which badge? is asked, and its answer. Both outlive the screen. */
class WhichBadge {
  rulesId = $state('tavern-badges');
  tableName = $state('');
  /** Ranks every badge of the tier, owned or not. */
  everyBadge = $state(false);
  diceId = $state(BEST_DICE);
  rivalBadgeId = $state(ANY_BADGE);
  rivalDiceId = $state('');
  #answer = $state.raw<{ asked: string; ranking: BadgeRanking | null; problem?: string }>();
  /** Stands for the ranking that is under way. */
  #run = $state<symbol>();

  readonly allRules = $derived(box.allRules.filter(({ profile }) => profile.badges));
  readonly rules = $derived(this.allRules.find(({ id }) => id === this.rulesId) ?? this.allRules[0]);
  readonly tables = $derived(badgeBox.tables.filter(({ tier }) => tier));
  /** Until one is chosen, the first at which a badge that is owned can be worn. */
  readonly table = $derived(
    this.tables.find(({ name }) => name === this.tableName) ??
      this.tables.find(({ tier }) => badgeBox.owned.some((badge) => badge.tier === tier)) ??
      this.tables[0],
  );
  readonly ofTier = $derived(badgeBox.badges.filter(({ badge }) => badge.tier === this.table?.tier));
  readonly ownedDice = $derived(this.rules?.profile.loadedDice ? diceOwned(box.contents, box.catalogueDice) : []);

  readonly question: BadgeQuestion | undefined = $derived.by(() => {
    if (!this.rules || !this.table) return undefined;
    const { profile } = this.rules;
    const setCalled = (wanted: string): BadgeQuestion['rivalDice'] =>
      box.setsFor(profile).find(({ id }) => id === wanted)?.dice ?? null;
    const rival = this.ofTier.find(({ badge }) => badge.id === this.rivalBadgeId)?.badge;
    const inGame = this.ofTier.filter(({ origin }) => origin !== 'own').map(({ badge }) => badge);
    const searches = this.diceId === BEST_DICE && this.ownedDice.length > 0;
    return {
      profile: { ...profile, end: { ...profile.end, target: this.table.target } },
      badges: this.ofTier.filter(({ owned }) => owned || this.everyBadge).map(({ badge }) => badge),
      dice: searches ? { owned: this.ownedDice } : { set: setCalled(this.diceId) },
      rivalBadges: rival ? [rival] : this.rivalBadgeId === '' ? [null] : inGame,
      rivalDice: setCalled(this.rivalDiceId),
    };
  });

  /** Only while it answers the question as it now stands. */
  readonly answer = $derived(this.#answer?.asked === JSON.stringify(this.question) ? this.#answer : undefined);
  readonly running = $derived(this.#run !== undefined);

  async start(): Promise<void> {
    const { question } = this;
    if (!question) return;
    const [run, asked] = [(this.#run = Symbol()), JSON.stringify(question)];
    const ticket = crypto.randomUUID();
    this.#answer = { asked, ranking: null };
    const stopListening = api.dice.onBadgeRanking(({ ticket: whose, ranking }) => {
      if (this.#run === run && whose === ticket) this.#answer = { asked, ranking };
    });
    const result = await api.dice.rankBadges({ ...question, ticket });
    stopListening();
    if (this.#run !== run) return;
    this.#run = undefined;
    this.#answer = result.ok
      ? { asked, ranking: result.value }
      : { asked, ranking: null, problem: result.error.message };
  }

  stop(): void {
    if (this.running) void api.dice.cancelBadgeRanking();
    this.#run = undefined;
  }
}

export const whichBadge = new WhichBadge();
