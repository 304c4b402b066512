import { usesOf, type Badge } from '../../../shared/model/badge';
import { PIPS, type Pip } from '../../../shared/model/dice';
import type { Profile, SpecialThrow } from '../../../shared/model/profile';
import { dieAt, type DiceSet } from '../dice/dice';
import { fullHand, placesOf, type Hand } from '../dice/hand';
import { compileScoring, type Keep, type Scoring } from '../scoring/scoring';
import { countOf, tallyOf, type Tally } from '../scoring/tally';
import { triplesAfter, triplesIn } from '../scoring/triples';
import type { BankStop, FarkleStop, Landing, Memory, Offer, Phase } from './phase';
import { isFullStraight } from './secondChance';

// The rules of one turn. They know nothing of the scores: those belong to the rules of the match.

/** All that decides how one seat's turn goes. */
export interface TurnRules {
  readonly profile: Profile;
  readonly set: DiceSet;
  /** Unless a rival's Defence cancels it. */
  readonly badge?: Badge | null;
}

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** How a turn begins, with the first `dice` of the set and so many uses of the badge left. */
export function firstPhase({ profile, badge }: TurnRules, dice = profile.dice, uses = usesOf(badge)): Phase {
  const memory: Mutable<Memory> = {};
  if (profile.specialThrows.some(({ firstThrow }) => firstThrow)) memory.first = true;
  if (uses > 0) memory.uses = uses;
  return { hand: fullHand(dice), memory };
}

/** What dice are worth in this phase. */
export function scoringIn({ profile, badge }: TurnRules, { memory }: Phase): Scoring {
  const scoring = compileScoring(profile, badge);
  return memory.triples ? scoring.joining(memory.triples) : scoring;
}

/** What a throw lets the player do. `thrown` counts every die of the hand. */
export function offerOf(rules: TurnRules, phase: Phase, thrown: Tally): Offer {
  const { hand, memory } = phase;
  const final = memory.bonus ?? memory.chance ?? false;
  const missed = (miss: Landing): Offer => ({ keeps: [], miss, automatic: false, final });
  if (memory.chance) {
    if (!isFullStraight(rules.profile, thrown)) return missed(landingOfMiss(rules, phase));
  } else if (memory.clearing && sharesAFace(memory.clearing, thrown)) {
    return { ...missed({ next: { hand, memory }, stop: null }), final: true, void: true };
  } else {
    const special = specialThrowOf(rules.profile, memory, thrown);
    if (special) {
      const miss = landingOfSpecial(rules, phase, special);
      return { ...missed(miss), special, final: final || special.effect !== 'farkle' };
    }
  }
  const scoring = scoringIn(rules, phase);
  const keeps = scoring.keepsOf(thrown);
  // A badge's extra die does not make up a full set, which alone can score for nothing.
  const madeUp = keeps[0]?.size === rules.profile.dice && !isFullSet(rules, hand) && !scoring.splitOf(thrown);
  if (keeps.length === 0 || madeUp) return missed(landingOfMiss(rules, phase));
  const automatic = memory.bonus ?? false;
  return { keeps: automatic ? keeps.slice(0, 1) : keeps, miss: null, automatic, final };
}

function sharesAFace(one: Tally, other: Tally): boolean {
  return PIPS.some((pip) => countOf(one, pip) > 0 && countOf(other, pip) > 0);
}

function specialThrowOf({ specialThrows }: Profile, { first }: Memory, thrown: Tally): SpecialThrow | undefined {
  return specialThrows.find(
    ({ count, faces, firstThrow }) => (first || !firstThrow) && faces.some((pip) => countOf(thrown, pip) >= count),
  );
}

export function landingOfSpecial(rules: TurnRules, phase: Phase, { effect }: SpecialThrow): Landing {
  return effect === 'farkle' ? landingOfMiss(rules, phase) : { next: null, stop: { kind: effect } };
}

/** Where a throw that scores nothing leaves the turn. */
export function landingOfMiss(rules: TurnRules, { hand, memory }: Phase): Landing {
  const { turn, dice } = rules.profile;
  if (memory.bonus && turn.hotDice === 'safe-bonus-roll') {
    return { next: null, stop: bankStop(rules.profile, memory, 0, null, true) };
  }
  const stop: Mutable<FarkleStop> = { kind: 'farkle' };
  if (turn.fullSetPenalty > 0 && isFullSet(rules, hand)) stop.fullSet = true;
  if (turn.piggyback?.after === 'farkle') stop.offers = Math.min(dice, placesOf(hand).length);
  if (memory.uses) stop.uses = memory.uses;
  return { next: null, stop };
}

/** Where a keep leaves the turn. `left` is the dice of the throw that are not set aside. */
export function landingAfter(rules: TurnRules, { memory }: Phase, keep: Keep, left: Hand): Landing {
  const { profile, set } = rules;
  const { hotDice, afterTriple, minimumBank, minimumWaivedAt } = profile.turn;
  const held = afterTriple === 'free' || memory.bonus ? [] : triplesIn(keep.tally);
  const diceLeft = memory.bonus ? 0 : placesOf(left).length;
  const hand = memory.bonus ? 0 : left || (hotDice === 'off' ? 0 : set.full);

  const after: Mutable<Memory> = {};
  if (left === 0 && (hotDice === 'bonus-roll' || hotDice === 'safe-bonus-roll')) after.bonus = true;
  if (minimumBank > 0 && minimumWaivedAt !== null) {
    after.setAside = Math.min(minimumWaivedAt, (memory.setAside ?? 0) + keep.size);
  }
  const triples = left && triplesAfter(profile, memory.triples ?? 0, keep.tally);
  if (triples) after.triples = triples;
  if (afterTriple === 'clear' && held.length > 0 && canAvoid(set, hand, held)) after.clearing = tallyOf(held);
  if (memory.uses) after.uses = memory.uses;

  let barredBy: BankStop['barredBy'] = null;
  if (left === 0 && hotDice === 'forced') barredBy = 'hot-dice';
  else if (held.length > 0) barredBy = 'triple';
  else if (leavesTooMany(profile, diceLeft)) barredBy = 'dice-left';
  return { next: hand ? { hand, memory: after } : null, stop: bankStop(profile, after, diceLeft, barredBy, !hand) };
}

/** The end of a turn of which only the total is known. What the dice must have shown is taken on trust. */
export function trustedBank({ profile }: TurnRules, uses = 0, diceLeft = 0): BankStop {
  const memory = { setAside: profile.turn.minimumWaivedAt ?? 0, uses };
  return bankStop(profile, memory, diceLeft, leavesTooMany(profile, diceLeft) ? 'dice-left' : null, false);
}

function leavesTooMany({ turn: { mostDiceLeft } }: Profile, diceLeft: number): boolean {
  return mostDiceLeft !== null && diceLeft > mostDiceLeft;
}

function bankStop(
  { turn, dice }: Profile,
  { setAside, uses }: Memory,
  diceLeft: number,
  barredBy: BankStop['barredBy'],
  last: boolean,
): BankStop {
  const minimum = setAside === turn.minimumWaivedAt ? 0 : turn.minimumBank;
  const stop: Mutable<BankStop> = { kind: 'bank', barredBy, minimum, last };
  if (turn.piggyback?.after === 'bank') stop.offers = Math.min(dice, diceLeft) || dice;
  if (uses) stop.uses = uses;
  return stop;
}

function isFullSet({ set }: TurnRules, hand: Hand): boolean {
  return (hand & set.full) === set.full;
}

/** A loaded die that can show nothing else would make every throw void, for ever. */
function canAvoid(set: DiceSet, hand: Hand, pips: readonly Pip[]): boolean {
  return placesOf(hand).every((place) => dieAt(set, place).sides.some(({ face }) => !pips.includes(face as Pip)));
}
