import { closest, distance } from 'fastest-levenshtein';
import type { BoxDie } from '../../../shared/model/diceBox';
import { catalogue, catalogueDice } from '../../game/dice/catalogue';

/** Other spellings, and what guides call a die that the game has since renamed. */
const OTHER_WORDS: Record<string, string> = {
  favorable: 'favourable',
  saint: 'st',
  normal: 'ordinary',
  standard: 'ordinary',
  regular: 'ordinary',
  three: 'trinity',
  waggoner: 'wagoner',
};

/** The same for "Aranka's die", "ARANKAS DICE" and "dieAranka". */
function keyOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z]{2})(?=[A-Z])/g, ' ')
    .normalize('NFD')
    .toLowerCase()
    .replace(/['’`´\p{M}]/gu, '')
    .split(/[^\p{L}\d]+/u)
    .map((word) => word.replace(/s+$/, ''))
    .filter((word) => !['', 'die', 'dice', 'the', 'of'].includes(word));
  return [...new Set(words.map((word) => (Object.hasOwn(OTHER_WORDS, word) ? OTHER_WORDS[word] : word)))].join('');
}

const games = catalogue.games.map(({ dice }) => new Map(dice.map((die) => [keyOf(die.name), die])));

/** Both games have a Lucky die, so a list is taken to be of the game that has the most of its names. */
export function finderFor(names: readonly string[]): (name: string) => BoxDie | undefined {
  const keys = names.map(keyOf);
  const known = (game: Map<string, BoxDie>): number => keys.filter((key) => game.has(key)).length;
  const order = games.toSorted((a, b) => known(b) - known(a));
  return (name) =>
    catalogueDice.find(({ id }) => id.toLowerCase() === name.toLowerCase()) ??
    order.map((game) => game.get(keyOf(name))).find(Boolean);
}

export function nearestName(name: string): string | undefined {
  const all = new Map(games.toReversed().flatMap((game) => [...game]));
  const key = keyOf(name.slice(0, 80));
  const near = closest(key, [...all.keys()]);
  return distance(key, near) <= Math.min(3, key.length / 2.5) ? all.get(near)?.name : undefined;
}
