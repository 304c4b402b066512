import type { Profile } from '../../../shared/model/profile';
import { formatPoints } from '../../../shared/text/words';

/** The message goes on from the name of the key at `path`. */
export interface Contradiction {
  path: (string | number)[];
  message: string;
}

/** The rules that cannot hold together. Each message names the other rule. */
export function contradictionsOf({ dice, devilsHead, totals, end }: Profile): Contradiction[] {
  const found: Contradiction[] = [];
  const refuse = (path: Contradiction['path'], message: string): void => void found.push({ path, message });
  if (devilsHead.dice > dice) {
    refuse(['devilsHead', 'dice'], `cannot be ${devilsHead.dice} in a game of ${dice} dice. Use 0 to ${dice}.`);
  }
  if (end.mode === 'rounds') {
    const noTarget = 'needs a target, but end.mode is "rounds", which has none. Change one of the two.';
    if (end.rounds === null) refuse(['end', 'mode'], 'is "rounds", which needs end.rounds: a number from 1 to 100.');
    if (end.exact !== 'off') refuse(['end', 'exact'], noTarget);
    if (totals.barrel) refuse(['totals', 'barrel'], noTarget);
  } else if (totals.barrel && totals.barrel.at >= end.target) {
    refuse(['totals', 'barrel', 'at'], `must be below end.target, which is ${formatPoints(end.target)}.`);
  }
  totals.pits.forEach(([lowest = 0, highest = 0], pit) => {
    if (lowest > highest) refuse(['totals', 'pits', pit], `must give its lowest score first: [${highest}, ${lowest}].`);
  });
  return found;
}
