import { app, dialog, type BrowserWindow } from 'electron';
import { basename, parse, join } from 'node:path';
import type { Die } from '../../../shared/model/dice';
import { MAX_DICE_NAME_LENGTH, type SavedSet } from '../../../shared/model/diceBox';
import { counted } from '../../../shared/text/words';
import { writeDice } from '../../formats/diceSet';
import type { DiceBoxFile } from '../../store/diceBox';
import { fileNameFor } from '../../store/fileNames';
import { loadDice } from '../../store/loadDiceSet';
import { writeAtomically } from '../../store/writeAtomically';

const FILTERS = [{ name: 'Dice sets', extensions: ['json', 'jsonc'] }];

export async function importSets(
  window: BrowserWindow,
  box: DiceBoxFile,
): Promise<{ added: SavedSet[]; refused: string[] }> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import sets of dice',
    filters: [...FILTERS, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile', 'multiSelections'],
  });
  const added: SavedSet[] = [];
  const refused: string[] = [];
  for (const path of filePaths) {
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

export async function exportDice(window: BrowserWindow, name: string, dice: readonly Die[]): Promise<boolean> {
  const defaultPath = join(app.getPath('documents'), `${fileNameFor(name)}.json`);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Export dice',
    defaultPath,
    filters: FILTERS,
  });
  if (!canceled) writeAtomically(filePath, writeDice(dice));
  return !canceled;
}
