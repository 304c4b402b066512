import { nameKey } from '../../../../shared/text/names';
import { turnsOf, type Replay } from '../../../game/match/replay';
import type { Connection } from '../connection';
import { soundMatch } from '../soundness';

/** Two evenings may well begin alike, but hardly for this many turns. */
const TURNS_THAT_IDENTIFY = 8;

/** As much of each turn as a score sheet keeps. */
function cellsOf(played: Replay): string[] {
  return turnsOf(played).flatMap(({ seat, outcome, points, score }) =>
    outcome === 'sat-out' ? [] : `${seat} ${points} ${score}`,
  );
}

function isSheetOf(sheet: Replay, match: Replay): boolean {
  const [written, played] = [cellsOf(sheet), cellsOf(match)];
  if (written.length === 0 || !written.every((cell, index) => cell === played[index])) return false;
  // The sheet may have been saved while the match was still going on.
  if (written.length < played.length) return written.length >= TURNS_THAT_IDENTIFY;
  return sheet.state.seats.length === match.state.seats.length;
}

/** The id of the match that a score sheet was saved from: the same rules, players and turns. */
export function findSheet(connection: Connection, sheet: Replay): string | undefined {
  const names = sheet.state.seats.map(({ setup }) => nameKey(setup.name));
  return connection.read(() => {
    const keys = connection.column<number>(
      `SELECT key FROM matches WHERE rules IN (SELECT id FROM rules WHERE name = ?) ORDER BY key DESC`,
      sheet.state.profile.name,
    );
    for (const key of keys) {
      const seats = connection.rows<{ typed: string; now: string }>(
        'SELECT seats.name AS typed, name_key AS now FROM seats JOIN players ON id = player WHERE match = ? ORDER BY seat',
        key,
      );
      if (!names.every((name, seat) => seats[seat]?.now === name || nameKey(seats[seat]?.typed ?? '') === name))
        continue;
      const sound = soundMatch(connection, key);
      if (sound && isSheetOf(sheet, sound.played)) return sound.match.id;
    }
    return undefined;
  });
}
