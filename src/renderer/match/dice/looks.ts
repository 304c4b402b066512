import { chancesOf, dieName, isLoaded, type Die, type Face, type Pip } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import { formatChance, formatPoints } from '../../../shared/text/words';

export const PAINTS = [
  { name: 'Garnet', colour: '#9c2f3a' },
  { name: 'Sky', colour: '#8fc1e8' },
  { name: 'Amber', colour: '#e5b83e' },
  { name: 'Plum', colour: '#6b45a6' },
  { name: 'Slate', colour: '#3b3f4a' },
  { name: 'Rose', colour: '#eba3bd' },
  { name: 'Rust', colour: '#d9733a' },
  { name: 'Cobalt', colour: '#2f55a4' },
  { name: 'Sage', colour: '#b5d39a' },
] as const;

/** Gives each kind of loaded die that has no colour one of its own, so that it can be told from the others. */
export function painted(dice: readonly Die[]): Die[] {
  const kindOf = (die: Die): string => `${chancesOf(die).join()}/${die.head}`;
  const bare = [...new Set(dice.filter((die) => !die.colour && isLoaded(die)).map(kindOf))];
  const free = PAINTS.filter(({ colour }) => dice.every((die) => die.colour !== colour));
  return dice.map((die) => {
    const colour = die.colour ?? free[bare.indexOf(kindOf(die))]?.colour;
    return colour ? { ...die, colour } : die;
  });
}

/** The side to show when it is not being thrown: its Head, or else its likeliest face. */
export function bestSide(die: Die): Face {
  if (die.head) return 'D';
  return isLoaded(die) ? ((die.weights.indexOf(Math.max(...die.weights)) + 1) as Pip) : 5;
}

/** "Lucky", for a label with little room. */
export function shortName(die: Die): string {
  return !die.name && die.head ? 'With a Head' : dieName(die).replace(/\sdie$/i, '');
}

export function meanTurnText({ meanTurn, exact, atLeast }: Rating): string {
  if (meanTurn === null) return 'No bound';
  return `${atLeast ? '≥ ' : exact ? '' : '≈ '}${formatPoints(Math.round(meanTurn))}`;
}

export function farkleText({ farkle }: Rating): string {
  return farkle > 0 && farkle < 0.00005 ? '< 0.01%' : formatChance(farkle, 2);
}

/** The same for two dice only if they are alike in every way. */
export function dieKey({ name, weights, head, colour }: Die): string {
  return JSON.stringify([name, weights, head, colour]);
}
