import { ok, type Result } from '../../../shared/model/result';
import { compileScoring } from '../../game/scoring/scoring';
import { minimumBank } from '../turn/ruleNames';
import { bySeat, otherSide, type BySeat, type Game, type Side } from './game';
import type { Kernel } from './kernel/generate';
import { lastTurnChance, lastTurnOf, lastTurnWithPlayOff, reachOf, type Contender, type LastTurn } from './lastTurn';
import { hasTooManyPositions, MOST_CELLS, MOST_WORK, outOfReach, tooFine, workOf } from './limits';
import { buildThrowTable } from './throwTable';
import { forcedBankChance, type TurnRules } from './turnRules';

/** Below this chance of a first bank, rounding would decide the match. */
const LEAST_BANK_CHANCE = 1e-7;

export interface SeatModel {
  rules: TurnRules;
  last: LastTurn;
  /**
   * The chance of winning on banking the target or more, by how many rungs ahead that is; past the end it is 1.
   * The first array is against a player who is on the board, and the second against one who is not.
   */
  pastTarget: BySeat<Float64Array>;
}

/** A game with the small tables that both solvers and the judge read. */
export interface Model {
  game: Game;
  seats: BySeat<SeatModel>;
}

export interface Solved extends Model {
  /** The chance of winning at the start of a turn, for each position: see `indexOf`. */
  wins: Float64Array;
  /** How long it took to build the tables and solve. */
  seconds: number;
}

/** Plain data, which can be posted to a worker. */
export interface Solution extends Solved {
  /** They play a turn again when the judge is asked about it. */
  kernels: BySeat<Kernel>;
}

/** Builds the small tables, or says why the game is out of reach. */
export function modelOf(game: Game): Result<Model> {
  if (hasTooManyPositions(game)) return tooFine(game);
  const first = contenderOf(game, 0);
  if (!first.ok) return first;
  const alike = game.sets[0].key === game.sets[1].key;
  const second = alike ? first : contenderOf(game, 1);
  if (!second.ok) return second;
  const contenders = [first.value, second.value] as const;
  const opening = Math.max(1, Math.ceil(minimumBank(game.profile, 0) / game.unit));
  if (contenders.every(({ reach }) => (reach[opening] ?? 0) < LEAST_BANK_CHANCE)) {
    return outOfReach('with these dice neither player can be expected ever to bank');
  }
  const secondLast = lastTurnFor(game, contenders, 1);
  const lasts = [alike ? secondLast : lastTurnFor(game, contenders, 0), secondLast] as const;
  const seats = bySeat((seat) => ({
    rules: contenders[seat].rules,
    last: lasts[seat],
    pastTarget: bySeat((offBoard) => pastTarget(game, seat, lasts[otherSide(seat)], offBoard ? 0 : 1)),
  }));
  return workOf({ game, seats }) > MOST_WORK ? tooFine(game) : ok({ game, seats });
}

function contenderOf(game: Game, seat: Side): Result<Contender> {
  const { profile, unit } = game;
  const table = buildThrowTable(compileScoring(profile), game.sets[seat], unit, game.everyKeep);
  const rules = { table, hotDice: profile.turn.hotDice };
  if (rules.hotDice === 'forced' && Number.isNaN(forcedBankChance(table))) {
    return outOfReach(`player ${seat + 1} would throw forced hot dice for ever`);
  }
  const enough = Math.max(...game.rungs, Math.ceil(minimumBank(profile, 0) / unit)) + 1;
  const needed = profile.end.mode === 'first-to-target' ? enough : Infinity;
  const allowed = Math.floor(MOST_CELLS / table.sizes.length);
  const reach = reachOf(rules, Math.min(needed, allowed));
  if (reach.length < allowed) return ok({ rules, reach });
  return reach[allowed - 1]! > 0.5 && allowed > enough
    ? outOfReach(`player ${seat + 1} risks next to nothing by throwing on, so no lead is safe from a last turn`)
    : tooFine(game);
}

function lastTurnFor({ profile, unit }: Game, contenders: BySeat<Contender>, seat: Side): LastTurn {
  const { rules, reach } = contenders[seat];
  if (profile.end.mode === 'first-to-target') return { reach, level: new Float64Array(), tie: 0.5 };
  if (profile.end.tie === 'shared') return lastTurnOf(rules, reach, 0.5);
  return lastTurnWithPlayOff(contenders[otherSide(seat)], contenders[seat], unit, profile.turn.minimumBank);
}

/** Whether the other player has no turn left once this seat banks the target. */
export function winsAtTarget({ profile }: Game, seat: Side): boolean {
  return profile.end.mode === 'first-to-target' || (profile.end.mode === 'equal-turns' && seat === 1);
}

function pastTarget(game: Game, seat: Side, rival: LastTurn, rivalScore: number): Float64Array {
  const { unit, lowest, profile } = game;
  const minimum = minimumBank(profile, rivalScore);
  const length = winsAtTarget(game, seat) ? 0 : rival.reach.length + 1;
  return Float64Array.from({ length }, (_, ahead) => {
    const gap = ahead * unit + lowest[seat] - lowest[otherSide(seat)];
    return 1 - lastTurnChance(rival, unit, Math.max(1, gap), minimum);
  });
}
