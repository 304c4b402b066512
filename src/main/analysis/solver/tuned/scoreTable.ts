import type { SeatStanding, Standing } from '../../../game/match/standing';
import { goesOn, seatKey, widthOf, type Game } from '../game';
import { essentialSeat } from '../shortcuts';
import { chanceHanded, type Handed } from './handed';

/**
 * The chances at the start of each turn before anyone has reached the target. Each seat stands on a rung of its own
 * ladder, and there is a slot for each seat to play and each choice of rungs. The seat that has just played runs fastest,
 * so that all that can follow one turn lies on one line. A slot is a worth as that seat sees it.
 */
export interface ScoreTable {
  /** By seat, from the bottom of its ladder. */
  rungs: SeatStanding[][];
  /** The seats are alike, so only the first seat's turns are kept, and the others' are found by turning the table. */
  rotates: boolean;
  chances: Float64Array;
  /** Where a turn can begin with something to take or to beat. */
  handed: Handed | null;
}

export function slotCount({ rungs, rotates }: Pick<ScoreTable, 'rungs' | 'rotates'>): number {
  return rungs.reduce((slots, ladder) => slots * ladder.length, rotates ? 1 : rungs.length);
}

/** Of a rung for each seat. */
export function highestSum({ rungs }: Pick<ScoreTable, 'rungs'>): number {
  return rungs.reduce((sum, ladder) => sum + ladder.length - 1, 0);
}

/** The lines that follow the turns of one seat. */
export class Lines {
  readonly first: number;
  /** By seat: how many slots further on the line lies for each of its rungs. */
  private readonly strides: Int32Array;

  constructor({ rungs, rotates }: ScoreTable, seat: number) {
    this.strides = new Int32Array(rungs.length);
    let stride = rungs[seat]!.length;
    for (let ahead = rungs.length - 1; ahead > 0; ahead--) {
      const rival = (seat + ahead) % rungs.length;
      this.strides[rival] = stride;
      stride *= rungs[rival]!.length;
    }
    this.first = rotates ? 0 : seat * stride;
  }

  /** The first slot of the line for these rungs, which are by seat. */
  after(rungs: Int32Array): number {
    let line = this.first;
    for (let seat = 0; seat < rungs.length; seat++) line += this.strides[seat]! * rungs[seat]!;
    return line;
  }
}

/** Between two seats: the first one's lowest rung among the choices with this sum that are solved. */
export function lowestRungAt({ rungs, rotates }: ScoreTable, sum: number): number {
  return Math.max(sum - rungs[1]!.length + 1, rotates ? (sum + 1) >> 1 : 0);
}

const numberings = new WeakMap<SeatStanding[], Map<string, number>>();

/** Each seat's rung, or null if the table has no such standing. */
export function rungsIn(game: Game, table: ScoreTable, standing: Standing): number[] | null {
  if (!goesOn(standing)) return null;
  const at = standing.seats.map((seat, index) => {
    const ladder = table.rungs[index]!;
    if (!numberings.has(ladder)) numberings.set(ladder, new Map(ladder.map((rung, at) => [seatKey(rung), at])));
    return numberings.get(ladder)!.get(seatKey(essentialSeat(game.seats[index]!, seat, game.step))) ?? -1;
  });
  return at.includes(-1) ? null : at;
}

/** Each seat's chance, or null if the table has no such standing. */
export function chancesInTable(game: Game, table: ScoreTable, standing: Standing): number[] | null {
  const at = rungsIn(game, table, standing);
  if (!at) return null;
  const [seats, width] = [at.length, widthOf(game)];
  const before = (standing.turn.seat + seats - 1) % seats;
  const first = (new Lines(table, before).after(Int32Array.from(at)) + at[before]!) * width;
  const worth = [...table.chances.subarray(first, first + width)];
  if (standing.turn.offer || standing.turn.toBeat) {
    const chance = table.handed && chanceHanded(table.handed, at, standing.turn, game.step);
    if (chance === null) return null;
    worth[0] = chance;
  }
  worth.push(worth.reduce((rest, chance) => rest - chance, 1));
  return at.map((_, seat) => worth[(seat + seats - before) % seats]!);
}
