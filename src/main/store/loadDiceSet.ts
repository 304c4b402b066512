import type { Die } from '../../shared/model/dice';
import type { Profile } from '../../shared/model/profile';
import type { Result } from '../../shared/model/result';
import { checkDiceSet, readDice } from '../formats/diceSet';
import { readLimitedText } from './readLimited';

const MAX_SET_BYTES = 256 * 1024;

/** The dice in a file, however many. Messages call the file `name`. */
export function loadDice(path: string, name: string = path): Result<Die[]> {
  const text = readLimitedText(path, MAX_SET_BYTES, name);
  return text.ok ? readDice(text.value, name) : text;
}

/** The set in a file, if it may be played under these rules. */
export function loadDiceSet(path: string, profile: Profile): Result<Die[]> {
  const dice = loadDice(path);
  return dice.ok ? checkDiceSet(dice.value, profile, path) : dice;
}
