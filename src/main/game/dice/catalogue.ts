import { caveats, games } from '../../../../rules/dice/kingdom-come.json';
import type { Die } from '../../../shared/model/dice';
import { withoutId, type BoxDie, type Catalogue } from '../../../shared/model/diceBox';

export const catalogue: Catalogue = {
  caveats,
  games: games.map((game) => ({
    ...game,
    dice: game.dice.map((die) => ({ ...die, id: `${game.id}/${die.name}` }) as BoxDie),
  })),
};

export const catalogueDice: readonly BoxDie[] = catalogue.games.flatMap((game) => game.dice);

/** A die of the second game, by its name. */
export function catalogueDie(name: string): Die {
  const die = catalogueDice.find(({ id }) => id === `kcd2/${name}`);
  if (!die) throw new RangeError(`The catalogue has no ${name}.`);
  return withoutId(die);
}
