import { ok, type Result } from '../../../shared/model/result';
import { fixedPoint } from './fixedPoint';
import { bySeat, type BySeat, type Game } from './game';
import { outOfReach } from './limits';
import { modelOf, type Model, type Solved } from './model';
import { PlainTurn } from './plainTurn';
import { fillBanks, indexAfterFarkle, indexAt, indexOf, positionCount, rowsOf, type Position } from './positions';
import { sharedFloats } from './sharedArrays';
import { hasSettled, mostSweeps, UNSETTLED } from './sweeps';

interface Work {
  model: Model;
  wins: Float64Array;
  turns: BySeat<PlainTurn>;
}

/** The method with no tuning: the reference of the tests, and the baseline of the benchmark. */
export function solvePlain(game: Game): Result<Solved> {
  const started = performance.now();
  const built = modelOf({ ...game, mirrored: false });
  if (!built.ok) return built;
  const model = built.value;
  const wins = sharedFloats(positionCount(model.game)).fill(0.5);
  const turns = bySeat((seat) => new PlainTurn(model.seats[seat].rules, model.seats[seat].last.reach.length));
  const work = { model, wins, turns };
  if (!model.game.penalty) forEachPair(model.game, (first, second) => settlePair(work, first, second));
  else if (!sweepUntilSettled(work)) return outOfReach(UNSETTLED);
  return ok({ ...model, wins, seconds: (performance.now() - started) / 1000 });
}

/** A bank raises a score, so the higher scores come first. */
function forEachPair({ rungs }: Game, visit: (first: number, second: number) => void): void {
  for (let first = rungs[0] - 1; first >= 0; first--) {
    for (let second = rungs[1] - 1; second >= 0; second--) visit(first, second);
  }
}

/** Returns the turn as a function of what a Farkle is worth. */
function prepareTurn({ model, wins, turns }: Work, position: Position): (farkle: number) => number {
  const turn = turns[position.seat];
  const rows = rowsOf(model, position);
  fillBanks(model, wins, position, rows, turn.banks);
  return (farkle) => (wins[indexOf(model.game, position)] = turn.run(rows, farkle));
}

/** With no penalty, a Farkle leads only to the other seat's turn at the same scores. */
function settlePair(work: Work, first: number, second: number): void {
  const { game } = work.model;
  const firstTurn = prepareTurn(work, { seat: 0, mine: first, theirs: second, myFarkles: 0, theirFarkles: 0 });
  const secondTurn = prepareTurn(work, { seat: 1, mine: second, theirs: first, myFarkles: 0, theirFarkles: 0 });
  const nearby = indexAt(game, 1, Math.min(second + 1, game.rungs[1] - 1), Math.min(first + 1, game.rungs[0] - 1));
  fixedPoint((secondWins) => secondTurn(1 - firstTurn(1 - secondWins)), work.wins[nearby]!);
}

/** A penalty lowers a score, to a position that only the sweep before has seen. */
function sweepUntilSettled(work: Work): boolean {
  const { model, wins } = work;
  const { game } = model;
  let changeBefore = 1;
  for (let left = mostSweeps(model); left > 0; left--) {
    let change = 0;
    forEachPair(game, (first, second) => {
      for (let firstFarkles = game.counts - 1; firstFarkles >= 0; firstFarkles--) {
        for (let secondFarkles = game.counts - 1; secondFarkles >= 0; secondFarkles--) {
          for (const position of [
            { seat: 0, mine: first, theirs: second, myFarkles: firstFarkles, theirFarkles: secondFarkles },
            { seat: 1, mine: second, theirs: first, myFarkles: secondFarkles, theirFarkles: firstFarkles },
          ] as const) {
            const before = wins[indexOf(game, position)]!;
            const after = prepareTurn(work, position)(1 - wins[indexAfterFarkle(game, position)]!);
            change = Math.max(change, Math.abs(after - before));
          }
        }
      }
    });
    if (hasSettled(change, changeBefore)) return true;
    changeBefore = change;
  }
  return false;
}
