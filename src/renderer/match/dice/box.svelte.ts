import type { ProfileEntry } from '../../../shared/protocol/channels/profiles';
import type { BoxDie, Catalogue, DiceBox, SavedSet } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { api } from '../../shell/api.svelte';
import type { Option } from '../../ui/types';

export interface ChosenRules {
  id: string;
  profile: Profile;
}

/** The dice box and the rules to go with it, kept up to date once any screen has asked. */
class Box {
  contents = $state.raw<DiceBox>({ owned: {}, dice: [], sets: [] });
  catalogue = $state.raw<Catalogue>({ caveats: [], games: [] });
  /** Why the box cannot be read. */
  problem = $state<string | null>(null);
  ready = $state(false);
  /** The rules under which the dice screen rates sets. */
  rulesId = $state('devils-tavern');
  #profiles = $state.raw<ProfileEntry[]>([]);
  #listening = false;

  readonly catalogueDice: BoxDie[] = $derived(this.catalogue.games.flatMap((game) => game.dice));
  readonly allRules: ChosenRules[] = $derived(
    this.#profiles.flatMap(({ id, rules }) => (rules.ok ? [{ id, profile: rules.value.profile }] : [])),
  );
  readonly loadedRules: ChosenRules[] = $derived(this.allRules.filter(({ profile }) => profile.loadedDice));
  readonly rules: ChosenRules | undefined = $derived(
    this.loadedRules.find(({ id }) => id === this.rulesId) ?? this.loadedRules[0],
  );

  /** Reads it afresh, as its file may have been changed by hand. */
  async open(): Promise<void> {
    if (!this.#listening) {
      this.#listening = true;
      api.dice.onBoxChanged((contents) => ([this.contents, this.problem] = [contents, null]));
      api.profiles.onChanged(() => void this.open());
    }
    const [contents, catalogue, profiles] = await Promise.all([
      api.dice.box(),
      api.dice.catalogue(),
      api.profiles.list(),
    ]);
    this.problem = contents.ok ? null : contents.error.message;
    if (contents.ok) this.contents = contents.value;
    if (catalogue.ok) this.catalogue = catalogue.value;
    if (profiles.ok) this.#profiles = profiles.value;
    this.ready = true;
  }

  setsFor(profile: Profile): SavedSet[] {
    return profile.loadedDice ? this.contents.sets.filter(({ dice }) => dice.length === profile.dice) : [];
  }

  /** The empty id is the default set. */
  setOptions(profile: Profile): Option<string>[] {
    return [
      { value: '', label: 'The house’s dice' },
      ...this.setsFor(profile).map(({ id, name }) => ({ value: id, label: name })),
    ];
  }
}

export const box = new Box();
