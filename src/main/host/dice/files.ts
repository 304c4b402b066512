import { basename, parse } from 'node:path';
import type { Die } from '../../../shared/model/dice';
import { MAX_DICE_NAME_LENGTH, type SavedSet } from '../../../shared/model/diceBox';
import { counted } from '../../../shared/text/words';
import { writeDice } from '../../formats/diceSet';
import type { DiceBoxFile } from '../../store/diceBox';
import { loadDice } from '../../store/loadDiceSet';
import { desktopOf, type Caller, type FileKind } from '../caller';
import { saveAs } from '../saveAs';

const SETS: FileKind = { name: 'Dice sets', extensions: ['json', 'jsonc'] };

export async function importSets(caller: Caller, box: DiceBoxFile): Promise<{ added: SavedSet[]; refused: string[] }> {
  const paths = await desktopOf(caller).chooseFiles({ title: 'Import sets of dice', kind: SETS, many: true });
  const added: SavedSet[] = [];
  const refused: string[] = [];
  for (const path of paths) {
    const dice = loadDice(path, basename(path));
    if (!dice.ok) refused.push(dice.error.message);
    else if (dice.value.length < 3 || dice.value.length > 6) {
      refused.push(`${basename(path)} has ${counted(dice.value.length, 'die', 'dice')}, but a set has 3 to 6.`);
    } else added.push(box.saveSet({ name: setNameFor(path), dice: dice.value }));
  }
  return { added, refused };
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
