import { usesOf } from '../../../../shared/model/badge';
import { afterStop } from '../../../game/match/endTurn';
import { seatAt, seatStandingAt, type SeatStanding } from '../../../game/match/standing';
import { turnAt, type Game, type SeatTurn } from '../game';
import { kindKey } from './layers';

/** In place of a kind. */
export const [FORBIDDEN, WINS] = [-1, -2];
const LOSES = -3;

/** The turns of a seat of one kind. */
export interface KindTurns extends SeatTurn {
  /** How many rows a turn is ever likely to reach. */
  rows: number;
  /** By score from the lowest, then by stop and row: the steps gained, and the kind that follows. */
  byScore: { gains: Int32Array; kinds: Int32Array }[];
}

/** Asks the rules about every turn of a seat, with a score from `lowest` to `highest` steps. */
export function crawlKinds(game: Game, seat: number, lowest: number, highest: number): [SeatStanding[], KindTurns[]] {
  const { start, step } = game;
  const kinds: SeatStanding[] = [];
  const numbers = new Map<string, number>();
  function numberOf(standing: SeatStanding): number {
    const key = kindKey(standing);
    if (!numbers.has(key)) numbers.set(key, kinds.push({ ...standing, score: 0 }) - 1);
    return numbers.get(key)!;
  }

  for (let uses = usesOf(game.seats[seat]!.badge); uses >= 0; uses--) numberOf({ ...seatStandingAt(0), uses });
  const turns: KindTurns[] = [];
  for (const kind of kinds) {
    const turn = turnAt(game, { ...start, seats: [kind, kind], turn: { seat } });
    const [{ stops, flat }, rows] = [turn.part, turn.climb.furthest() + 1];
    const byScore = Array.from({ length: highest - lowest + 1 }, (_, above) => {
      // It is asked as the first seat, whose turn never ends a round.
      const own = { ...kind, score: (lowest + above) * step };
      const standing = { ...start, seats: [own, seatStandingAt(0)] };
      const moves = { gains: new Int32Array(stops.length * rows), kinds: new Int32Array(stops.length * rows) };
      stops.forEach((stop, index) => {
        for (let row = 0, at = index * rows; row < (flat[index] ? 1 : rows); row++, at++) {
          const after = afterStop(standing, stop, row * step);
          const ended = after?.stage === 'over' && (after.contenders[0] === 0 ? WINS : LOSES);
          moves.kinds[at] = after ? ended || numberOf(seatAt(after, 0)) : FORBIDDEN;
          moves.gains[at] = after ? (seatAt(after, 0).score - own.score) / step : 0;
        }
      });
      return moves;
    });
    turns.push({ ...turn, rows, byScore });
  }
  return [kinds, turns];
}
