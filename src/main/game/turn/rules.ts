import type { Profile } from '../../../shared/model/profile';
import type { DiceSet } from '../dice/dice';
import { fullHand, type Hand } from '../dice/hand';
import { compileScoring, type Keep, type Scoring } from '../scoring/scoring';
import type { Tally } from '../scoring/tally';
import type { BankStop, Landing, Memory, Offer, Phase } from './phase';

// The rules of one turn. They know nothing of the scores: those belong to the rules of the match.

/** All that decides how one seat's turn goes. */
export interface TurnRules {
  readonly profile: Profile;
  readonly set: DiceSet;
}

const NO_MEMORY: Memory = {};
const BONUS: Memory = { bonus: true };
const FARKLE: Landing = { next: null, stop: { kind: 'farkle' } };

/** How a turn begins, with the first `dice` of the set. */
export function firstPhase({ profile }: TurnRules, dice: number = profile.dice): Phase {
  return { hand: fullHand(dice), memory: NO_MEMORY };
}

/** What dice are worth in this phase. */
export function scoringIn({ profile }: TurnRules, _phase: Phase): Scoring {
  return compileScoring(profile);
}

/** What a throw lets the player do. `thrown` counts every die of the hand. */
export function offerOf(rules: TurnRules, phase: Phase, thrown: Tally): Offer {
  const keeps = scoringIn(rules, phase).keepsOf(thrown);
  if (keeps.length === 0) return { keeps, miss: landingOfMiss(rules, phase), automatic: false };
  const automatic = phase.memory.bonus ?? false;
  return { keeps: automatic ? keeps.slice(0, 1) : keeps, miss: null, automatic };
}

/** Where a throw that scores nothing leaves the turn. */
export function landingOfMiss({ profile }: TurnRules, { memory }: Phase): Landing {
  return memory.bonus && profile.turn.hotDice === 'safe-bonus-roll' ? landing(profile, null, null) : FARKLE;
}

/** Where a keep leaves the turn. `left` is the dice of the throw that are not set aside. */
export function landingAfter({ profile, set }: TurnRules, { memory }: Phase, _keep: Keep, left: Hand): Landing {
  if (memory.bonus) return landing(profile, null, null);
  if (left !== 0) return landing(profile, { hand: left, memory }, null);
  switch (profile.turn.hotDice) {
    case 'off':
      return landing(profile, null, null);
    case 'optional':
      return landing(profile, { hand: set.full, memory }, null);
    case 'forced':
      return landing(profile, { hand: set.full, memory }, 'hot-dice');
    case 'bonus-roll':
    case 'safe-bonus-roll':
      return landing(profile, { hand: set.full, memory: BONUS }, null);
  }
}

/** The end of a turn of which only the total is known. What the dice must have shown is taken on trust. */
export function trustedBank({ profile }: TurnRules): BankStop {
  return { kind: 'bank', barredBy: null, minimum: profile.turn.minimumBank, last: false };
}

function landing({ turn }: Profile, next: Phase | null, barredBy: BankStop['barredBy']): Landing {
  return { next, stop: { kind: 'bank', barredBy, minimum: turn.minimumBank, last: next === null } };
}
