import type { Die } from '../../shared/model/dice';
import { MAX_DICE_LIST_BYTES } from '../../shared/model/diceBox';
import type { Profile } from '../../shared/model/profile';
import { ok, type Result } from '../../shared/model/result';
import { readDiceList, type DiceList } from '../formats/diceList/readDiceList';
import { checkDiceSet } from '../formats/diceSet';
import { readLimited } from './readLimited';

/** The dice in a file, however many. Messages call the file `name`. */
export function loadDiceList(path: string, name: string = path): Result<DiceList> {
  const bytes = readLimited(path, MAX_DICE_LIST_BYTES, name);
  return bytes.ok ? readDiceList(bytes.value, name) : bytes;
}

/** The same for the command line, where warnings go to standard error. */
export function loadDice(path: string): Result<Die[]> {
  const list = loadDiceList(path);
  if (!list.ok) return list;
  for (const warning of list.value.warnings) console.error(`farkle-house: warning: ${path}: ${warning}`);
  return ok(list.value.dice);
}

/** The set in a file, if it may be played under these rules. */
export function loadDiceSet(path: string, profile: Profile): Result<Die[]> {
  const dice = loadDice(path);
  return dice.ok ? checkDiceSet(dice.value, profile, path) : dice;
}
