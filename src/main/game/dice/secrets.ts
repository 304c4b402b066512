import { chancesOf, defaultDice, ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { MatchSetup, SeatSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { fail, ok, Refusal, type Result } from '../../../shared/model/result';
import { catalogueDie } from './catalogue';
import { compileDice } from './dice';
import { seatToPlay, withSeat } from '../match/standing';
import type { MatchState } from '../match/state';
import type { RandomSource } from './throwing';

/** The loaded dice that a cheat brings, from the brazen to the sly. The rest of the set is ordinary. */
const CHEATS = [
  ['Weighted die', 'Favourable die', 'Lucky die', 'Odd die', 'Painted die'],
  ['Odd die', 'Odd die', 'Odd die', 'Odd die', 'Odd die'],
  ['Heavenly Kingdom die', 'Heavenly Kingdom die', 'Painted die', 'Painted die'],
  ['Favourable die', 'Favourable die', 'Favourable die'],
  ['Weighted die', 'Weighted die'],
  ['Weighted die', "Aranka's die"],
];

/**
 * The set as it can pass for the default one. A Head is plain to see, so a secret set has its Heads where the default
 * set does: it loses any others, and lacking enough, gets them on the dice that least often show the face that it replaces.
 */
export function disguised(profile: Profile, dice: readonly Die[]): Die[] {
  if (!profile.devilsHead.enabled) return [...dice];
  const { face } = profile.devilsHead;
  const unfitness = (die: Die): number => (die.head === face ? -1 : (chancesOf(die)[face - 1] ?? 0));
  const places = dice.map((die, place) => ({ die, place })).reverse();
  const headed = places.toSorted((a, b) => unfitness(a.die) - unfitness(b.die)).slice(0, profile.devilsHead.dice);
  const plain = dice.filter((_, place) => !headed.some((other) => other.place === place));
  return [
    ...plain.map(({ head, ...die }) => die),
    ...headed.toSorted((a, b) => a.place - b.place).map(({ die }): Die => ({ ...die, head: face })),
  ];
}

/** Whether passing for the default set does more to these dice than put them in another order. */
export function changedByDisguise(profile: Profile, dice: readonly Die[]): boolean {
  const kinds = (set: readonly Die[]): string => compileDice(profile, set).key.split('|').sort().join();
  return kinds(dice) !== kinds(disguised(profile, dice));
}

export function cheatsSets(profile: Profile): Die[][] {
  return CHEATS.map((names) => {
    const dice = defaultDice(profile).map((_, place) => (names[place] ? catalogueDie(names[place]) : ORDINARY_DIE));
    return disguised(profile, dice);
  });
}

/**
 * Hides the secret sets of a new match. A computer's secret seat that has no set is a tavern opponent, who cheats in
 * half of all matches.
 */
export function withSecretsDrawn(setup: MatchSetup, random: RandomSource): Result<MatchSetup> {
  const { kind, profile, seats } = setup;
  const hider = seats.find((seat) => seat.secret);
  if (!hider) return ok(setup);
  if (kind === 'real') return fail('real-dice', 'Real dice cannot be kept secret by the app.');
  if (!profile.loadedDice) {
    return fail(
      'dice-not-allowed',
      `${hider.name} cannot hide their dice: "${profile.name}" does not allow loaded dice.`,
    );
  }
  const sets = cheatsSets(profile);
  const hide = (seat: SeatSetup): SeatSetup => {
    if (!seat.secret) return seat;
    if (seat.dice) return { ...seat, dice: disguised(profile, seat.dice) };
    const dice = seat.opponent && sets[random(2 * sets.length)];
    return dice ? { ...seat, dice } : seat;
  };
  return ok({ ...setup, seats: seats.map(hide) });
}

/** For a rematch. Everyone keeps their set but a tavern opponent, whose dice have been seen and are drawn again. */
export function withSecretsRedrawn(setup: MatchSetup, random: RandomSource): Result<MatchSetup> {
  if (!setup.seats.some((seat) => seat.secret)) return ok(setup);
  const drawn = cheatsSets(setup.profile).map((dice) => compileDice(setup.profile, dice).key);
  const seats = setup.seats.map((seat) => {
    const { dice, ...emptyHanded } = seat;
    return seat.secret && seat.opponent && drawn.includes(compileDice(setup.profile, dice).key) ? emptyHanded : seat;
  });
  return withSecretsDrawn({ ...setup, seats }, random);
}

export function refuseWhileSecret({ stage, seats }: MatchState, what: string): void {
  if (stage === 'over' || !seats.some(({ setup }) => setup.secret)) return;
  throw new Refusal('secret-dice', `A set of dice is secret, so ${what} waits until the match is over.`);
}

/** The set-up as the player in `seat` knows it: every secret set but their own passes for the default one. */
export function setupKnownTo<Setup extends MatchSetup>(setup: Setup, seat: number | null): Setup {
  return { ...setup, seats: setup.seats.map((other, index) => (index === seat ? other : seatInPublic(other))) };
}

/** The same for a position. With no seat it is what the whole table knows, which is all that a hint may use. */
export function stateKnownTo(state: MatchState, seat: number | null): MatchState {
  if (!state.seats.some(({ setup }) => setup.secret)) return state;
  const set = compileDice(state.profile);
  const seats = state.seats.map((other, index) =>
    index === seat || !other.setup.secret ? other : { ...other, set, setup: seatInPublic(other.setup) },
  );
  return { ...state, seats };
}

/**
 * If the seat to play is honest in secret, the position as it would be with one of a cheat's sets. Loaded dice take
 * longer to think about, so thinking about these as well keeps the pause from telling.
 */
export function asIfCheating(state: MatchState, draw: number): MatchState | null {
  const seat = seatToPlay(state);
  if (!seat.setup.secret || seat.setup.dice) return null;
  const dice = cheatsSets(state.profile)[draw % CHEATS.length];
  const cheat = { ...seat, set: compileDice(state.profile, dice), setup: { ...seat.setup, dice } };
  return { ...state, seats: withSeat(state, state.turn.seat, cheat) };
}

function seatInPublic(seat: SeatSetup): SeatSetup {
  const { dice, ...known } = seat;
  return seat.secret ? known : seat;
}
