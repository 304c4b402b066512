import { chai } from 'vitest';
import { readSheet } from '../../../../src/main/formats/sheet/read';
import type { Source } from '../../../../src/main/formats/table/readTables';
import { shippedProfile } from '../../../../src/main/store/shippedProfiles';
import type { SheetChoices } from '../../../../src/shared/model/sheet';

chai.config.truncateThreshold = 0;
export const tabletop = shippedProfile('tabletop');

/** "Ann 500, Ben 300", or why the sheet is refused. */
export function scoresIn(source: Source, choices: SheetChoices = {}, profile = tabletop): string {
  const sheet = readSheet(source, profile, choices);
  if (!sheet.ok) return `${sheet.error.code}: ${sheet.error.message}`;
  return sheet.value.played.state.seats.map(({ setup, score }) => `${setup.name} ${score}`).join(', ');
}

export function warningsIn(source: Source, choices: SheetChoices = {}, profile = tabletop): string {
  const sheet = readSheet(source, profile, choices);
  return sheet.ok ? sheet.value.warnings.join('\n') : `refused: ${sheet.error.message}`;
}
