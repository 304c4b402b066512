import { basename, parse } from 'node:path';
import type { Die } from '../../../shared/model/dice';
import { MAX_DICE_LIST_BYTES, MAX_DICE_NAME_LENGTH, MOST_OF_ONE_DIE } from '../../../shared/model/diceBox';
import { MAX_DICE } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import type { ImportedDice, ImportedSets } from '../../../shared/protocol/channels/dice';
import { counted } from '../../../shared/text/words';
import { readDiceList, type DiceList } from '../../formats/diceList/readDiceList';
import { writeDice } from '../../formats/diceSet';
import { decodeText } from '../../formats/json/decodeText';
import type { DiceBoxFile } from '../../store/diceBox';
import { loadDiceList } from '../../store/loadDiceSet';
import { tooLarge } from '../../store/readLimited';
import { desktopOf, type Caller, type FileKind } from '../caller';
import { saveAs } from '../saveAs';

const SETS: FileKind = { name: 'Dice sets', extensions: ['json', 'jsonc'] };
const LISTS: FileKind = { name: 'Lists of dice', extensions: [...SETS.extensions, 'csv', 'tsv', 'txt', 'md'] };
const LEAST_IN_A_SET = 3;

export async function importSets(caller: Caller, box: DiceBoxFile): Promise<ImportedSets> {
  const paths = await desktopOf(caller).chooseFiles({ title: 'Import sets of dice', kind: LISTS, many: true });
  const imported: ImportedSets = { added: [], refused: [] };
  for (const path of paths) {
    const name = basename(path);
    const list = loadDiceList(path, name);
    if (!list.ok) imported.refused.push(list.error.message);
    else if (!isSet(list.value)) {
      const { length } = list.value.dice;
      const cure = length > MAX_DICE ? ' Import it among the dice that you own.' : '';
      imported.refused.push(
        `${name} has ${counted(length, 'die', 'dice')}, but a set has ${LEAST_IN_A_SET} to ${MAX_DICE}.${cure}`,
      );
    } else {
      imported.added.push(box.saveSet({ name: setNameFor(path), dice: list.value.dice }));
      for (const warning of list.value.warnings) (imported.warnings ??= []).push(`${name}: ${warning}`);
    }
  }
  return imported;
}

export async function importOwned(caller: Caller, box: DiceBoxFile): Promise<ImportedDice | null> {
  const [path] = await desktopOf(caller).chooseFiles({ title: 'Import the dice that you own', kind: LISTS });
  return path === undefined ? null : ownAll(orRefuse(loadDiceList(path, basename(path))), box);
}

/** A file that was dropped on the window is a set if it can be one. Null if it is no list of dice, and may be rules. */
export function importDropped(fileName: string, bytes: Uint8Array, box: DiceBoxFile): ImportedDice | null {
  const text = decodeText(bytes);
  if (
    !/\.(csv|tsv)$/i.test(fileName) &&
    /^\s*$|^\s*\{\s*"name"[^,]*$|"\s*(format|scoring|turn|end|content)\s*"\s*:|"dice"\s*:\s*"?\d/i.test(text)
  )
    return null;
  const list =
    bytes.length > MAX_DICE_LIST_BYTES ? tooLarge(fileName, MAX_DICE_LIST_BYTES) : readDiceList(bytes, fileName);
  if (list.ok && !isSet(list.value)) return ownAll(list.value, box);
  if (list.ok) {
    const { dice, warnings } = list.value;
    return { set: box.saveSet({ name: setNameFor(fileName), dice }), count: dice.length, warnings };
  }
  if (/\.(csv|tsv|xlsx|ods)$/i.test(fileName)) {
    throw new Refusal(list.error.code, `${list.error.message} If it is a score sheet, bring it in from the history.`);
  }
  if (/^\s*\[|"weights"/i.test(text)) throw new Refusal(list.error.code, list.error.message);
  return null;
}

function isSet({ dice }: DiceList): boolean {
  return dice.length >= LEAST_IN_A_SET && dice.length <= MAX_DICE;
}

function ownAll({ dice, warnings }: DiceList, box: DiceBoxFile): ImportedDice {
  const count = box.ownAll(dice);
  const cut = count < dice.length ? [`The box counts ${MOST_OF_ONE_DIE} of one die at most.`] : [];
  return { set: null, count, warnings: [...warnings, ...cut] };
}

/** `my-best-set.json` is "My best set". */
function setNameFor(path: string): string {
  const words = parse(path)
    .name.replace(/[-_\s]+/g, ' ')
    .trim();
  return (words.charAt(0).toUpperCase() + words.slice(1)).slice(0, MAX_DICE_NAME_LENGTH).trim() || 'Imported set';
}

export async function exportDice(caller: Caller, name: string, dice: readonly Die[]): Promise<boolean> {
  return (await saveAs(caller, { title: 'Export dice', name, kind: SETS }, () => writeDice(dice))) !== null;
}
