import type { Face } from '../../../shared/model/dice';
import type { Change } from '../../../shared/model/match';
import { canShow, dieAt } from '../dice/dice';
import { placesOf, type Hand } from '../dice/hand';
import type { Keep } from '../scoring/scoring';
import type { Landing, Memory, Offer, Phase } from './phase';
import { landingAfter, type TurnRules } from './rules';
import { diceWithSecondChance } from './secondChance';

// What a player can do with a throw besides a plain keep: take the second chance, or use a badge.

/** A change to a throw. `next` throws those of its dice that it does not simply turn, and is then judged afresh. */
export interface ThrowChange {
  how: Change['how'];
  dice: Hand;
  next: Phase;
}

/** A keep's points, and where it leads. */
export interface Step {
  points: number;
  landing: Landing;
}

const CHANGING = ['rethrow', 'set-face', 'extra-die', 'second-throw'];

export function badgeChangesThrows({ badge }: TurnRules): boolean {
  return CHANGING.includes(badge?.effect ?? '');
}

/** The die that the seat's badge adds to a throw, if it adds one. */
export function extraDieOf({ badge, profile }: TurnRules): Hand {
  return badge?.effect === 'extra-die' ? 1 << profile.dice : 0;
}

/** Whether some throw of this phase might be changed. */
export function mayBeChanged(rules: TurnRules, { hand, memory }: Phase): boolean {
  if (memory.uses && badgeChangesThrows(rules)) return true;
  return rules.profile.turn.secondChance && hand === rules.set.full;
}

/** Every way to change the throw on the table. `faces` has one for each die of the hand. */
export function changesOf(rules: TurnRules, phase: Phase, faces: readonly Face[], offer: Offer): ThrowChange[] {
  if (offer.final || !mayBeChanged(rules, phase)) return [];
  const { hand, memory } = phase;
  const places = placesOf(hand);
  const again = (how: Change['how'], dice: Hand, after: Memory, face: Face | null = null): ThrowChange => {
    const lying = places.map((place, index) => (dice & (1 << place) ? face : faces[index]!));
    return {
      how,
      dice,
      next: dice === hand && face === null ? { hand, memory: after } : { hand, memory: after, lying },
    };
  };

  const { profile, set, badge } = rules;
  const short = profile.turn.secondChance && hand === set.full ? diceWithSecondChance(profile, faces) : [];
  const chances = short.map((place) => again('chance', 1 << place, { ...memory, chance: true }));
  const farkle = offer.keeps.length === 0;
  if (!badge || !memory.uses || (farkle && 'onFarkle' in badge && badge.onFarkle === false)) return chances;

  const used = afterUse(memory);
  switch (badge.effect) {
    case 'rethrow':
      for (let dice = -hand & hand; dice > 0; dice = (dice - hand) & hand) {
        const size = placesOf(dice).length;
        if (badge.alike ? size !== badge.dice : size > badge.dice) continue;
        if (badge.alike && new Set(faces.filter((_, index) => dice & (1 << places[index]!))).size > 1) continue;
        chances.push(again('rethrow', dice, used));
      }
      return chances;
    case 'second-throw':
      return farkle ? [...chances, again('rethrow', hand, used)] : chances;
    case 'set-face': {
      const turns = (place: number, index: number): boolean =>
        faces[index] !== badge.face && (badge.face !== 'D' || canShow(dieAt(set, place), 'D'));
      return [...chances, ...places.filter(turns).map((place) => again('set', 1 << place, used, badge.face))];
    }
    case 'extra-die': {
      const dice = extraDieOf(rules);
      if (hand & dice) return chances;
      return [...chances, { how: 'extra', dice, next: { hand: hand | dice, memory: used, lying: [...faces, null] } }];
    }
    default:
      return chances;
  }
}

/** A keep with the seat's badge used on it, or null if it cannot be. */
export function keepWithBadge(rules: TurnRules, { hand, memory }: Phase, keep: Keep, left: Hand): Step | null {
  const { badge } = rules;
  if (!memory.uses || memory.bonus || memory.chance) return null;
  if (badge?.effect !== 'double-keep' && badge?.effect !== 'boost-bank') return null;
  const landing = landingAfter(rules, { hand, memory: afterUse(memory) }, keep, left);
  if (badge.effect === 'double-keep') return { points: 2 * keep.points, landing };
  if (landing.stop?.kind !== 'bank') return null;
  return { points: keep.points, landing: { next: null, stop: { ...landing.stop, last: false, boost: badge.percent } } };
}

export function afterUse({ uses = 0, ...rest }: Memory): Memory {
  return uses > 1 ? { ...rest, uses: uses - 1 } : rest;
}
