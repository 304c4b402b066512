import type { LaneTurns } from '../../kernel/LaneTurns';
import { LANES_BYTES } from '../../kernel/layout';
import { copyBytes, count, f64, FLOATS, I32, i32, repeatWhile, WasmFunction, when } from '../../kernel/wasm';
import type { Code, Local, Precision } from '../../kernel/wasm';
import { ITEM_BYTES, type List, type WasmModule } from '../../kernel/WasmModule';
import { NEGLIGIBLE_IN_TABLE } from '../../turn/Climb';
import { BARRED } from '../../turn/PlainTurn';
import { asChance, defineClosing, type Pair, type Side } from '../pairCode';
import type { SeatLists } from './seatLists';
import type { StraightLadder } from './straightLadder';

export interface SweptSeat extends SeatLists {
  ladder: StraightLadder;
  turns: LaneTurns;
}

interface Seat extends SweptSeat, ReturnType<LaneTurns['lendTo']> {
  side: Side;
  /** By lane: its rung, and the place in its lines of the rungs as they are. */
  rung: List;
  slot: List;
  /** By the first seat's rung: the latest that was found. */
  slopes: List;
  top: Local;
}

/** It keeps the odds of a sure result finite. */
const LEAST_CHANCE = 1e-9;
const ZERO = i32.of(0);
const offsetOf = (index: number): Code => i32.of(index * ITEM_BYTES);
const NEXT = offsetOf(1);

/** `run(sum, first, last)`, in offsets: solves the choices of rungs with this sum, by the first seat's. */
export function defineSweep(module: WasmModule, pair: Pair, swept: readonly SweptSeat[]): void {
  const { sides, forEachLane } = pair;
  const lanes = sides[0].guess.length;
  const [rungs = 0, rivalRungs = 0] = swept.map(({ mostTop }) => mostTop.length);
  const seats = swept.map((seat, at): Seat => ({
    ...seat,
    ...seat.turns.lendTo(module),
    side: sides[at]!,
    rung: module.list(lanes, i32),
    slot: module.list(lanes, i32),
    slopes: module.list(rungs),
    top: module.list(1, i32).at(ZERO),
  })) as [Seat, Seat];
  const loadBanks = seats.map((seat) => module.define(loadingBanks(pair, seat))());
  const close = defineClosing(module, pair, (seat, inside, lane) => playing(pair, seats[seat]!, inside, lane));

  const sweep = new WasmFunction();
  const [sum, from, last] = [sweep.parameter(), sweep.parameter(), sweep.parameter()];
  const [lane, rung, rival] = [sweep.local(I32), sweep.local(I32), sweep.local(I32)];
  const choice = i32.add(from.get, lane.get);
  // Lanes to spare repeat the last.
  const findRungs = [
    rung.set(i32.select(choice, last.get, i32.less(choice, last.get))),
    rival.set(i32.sub(sum.get, rung.get)),
  ];
  const begin = seats.map((seat, at) => {
    const [own, other] = at === 0 ? [rung, rival] : [rival, rung];
    return [
      seat.rung.at(lane.get).set(own.get),
      seat.slot.at(lane.get).set(i32.add(own.get, i32.mul(other.get, i32.of(seat.lineLength)))),
      seat.side.slope.at(lane.get).set(seat.slopes.at(rung.get).get),
    ];
  });
  const room = [i32.sub(offsetOf(rivalRungs - 1), rival.get), i32.sub(offsetOf(rungs - 1), rung.get)] as const;
  const guess = sides[1].guess.at(lane.get).set(foretold(seats[1], seats[1].slot.at(lane.get).get, ...room));
  const store = seats
    .toReversed()
    .map(({ lines, slot, slopes, side }) => [
      lines.at(slot.at(lane.get).get).set(side.guess.at(lane.get).get),
      slopes.at(rung.get).set(side.slope.at(lane.get).get),
    ]);
  sweep.body = count(from, from.get, i32.add(last.get, NEXT), lanes * ITEM_BYTES, [
    forEachLane(lane, [findRungs, begin, guess]),
    loadBanks,
    close(),
    forEachLane(lane, [findRungs, store]),
  ]);
  module.define(sweep);
}

/** What a slot would hold if its odds bent as they do one rung higher for both seats. */
function foretold({ lines, lineLength }: Seat, slot: Code, roomAcross: Code, roomUp: Code): Code {
  const { add, div, mul, sub, select } = f64;
  const [one, overOne] = [f64.of(1), f64.of(1 + LEAST_CHANCE)];
  function odds(across: number, up: number): Code {
    const chance = asChance(lines.at(i32.add(slot, offsetOf(across + up * lineLength))).get);
    return sub(div(f64.of(1 + 2 * LEAST_CHANCE), sub(overOne, chance)), one);
  }
  const [across, up] = [odds(1, 0), odds(0, 1)];
  const haveRoom = (rungs: number): Code =>
    i32.and(i32.less(offsetOf(rungs - 1), roomAcross), i32.less(offsetOf(rungs - 1), roomUp));
  const above = select(div(mul(odds(2, 1), odds(1, 2)), odds(2, 2)), odds(1, 1), haveRoom(2));
  const guess = select(div(mul(across, up), above), select(across, up, roomAcross), haveRoom(1));
  return sub(one, div(one, add(one, guess)));
}

/** Where the kernel keeps the worth of a stop, from the offsets of a row and a lane. */
function stopCell({ turns, memory }: Seat, stop: number, row: Code, lane: Code): Local['set'] {
  const { precision } = turns.kernel;
  const place = i32.add(cellsIn(row), inCell(lane, precision));
  return (worth) => FLOATS[precision].storeOne(place, turns.addressOf(stop), worth, memory);
}

function inCell(lane: Code, precision: Precision): Code {
  return precision === 'rough' ? i32.shiftDown(lane, i32.of(1)) : lane;
}

function cellsIn(rows: Code): Code {
  return i32.mul(rows, i32.of(LANES_BYTES / ITEM_BYTES));
}

/** Finds the first row from which it changes the turns negligibly to count every stake as a win, and loads the banks. */
function loadingBanks({ forEachLane }: Pair, seat: Seat): WasmFunction {
  const { lines, leastTop, mostTop, climb, turns, memory } = seat;
  const load = new WasmFunction();
  const [lane, slot, row, top] = [load.local(I32), load.local(I32), load.local(I32), load.local(I32)];
  const rung = seat.rung.at(lane.get).get;
  const findSlot = slot.set(seat.slot.at(lane.get).get);
  const bankAt = ({ get }: Local): Code => lines.at(i32.add(slot.get, get)).get;
  const stillToGain = f64.mul(climb.at(top.get).get, f64.sub(f64.of(1), bankAt(top)));
  const raiseTop = [
    when(i32.less(top.get, leastTop.at(rung).get), top.set(leastTop.at(rung).get)),
    repeatWhile(
      i32.and(i32.less(top.get, mostTop.at(rung).get), f64.greater(stillToGain, f64.of(NEGLIGIBLE_IN_TABLE))),
      top.set(i32.add(top.get, NEXT)),
    ),
  ];
  const { flat } = turns.kernel.part;
  const [first = 0, ...others] = [...flat.keys()].filter((stop) => !flat[stop]);
  const setBank = stopCell(seat, first, row.get, lane.get);
  const bytes = cellsIn(i32.add(top.get, NEXT));
  load.body = [
    forEachLane(lane, [findSlot, raiseTop]),
    forEachLane(lane, [findSlot, count(row, ZERO, top.get, ITEM_BYTES, setBank(bankAt(row))), setBank(f64.of(1))]),
    others.map((stop) => copyBytes(i32.of(turns.addressOf(stop)), i32.of(turns.addressOf(first)), bytes, memory)),
    seat.top.set(i32.shiftDown(top.get, i32.of(Math.log2(ITEM_BYTES)))),
  ];
  return load;
}

/** Loads the flat stops and the rows at which the others cannot bank, and runs the kernel. */
function playing({ precision, forEachLane }: Pair, seat: Seat, inside: WasmFunction, lane: Local): Code {
  const { ladder, banksFrom, side, turns, memory } = seat;
  const row = inside.local(I32);
  const rung = seat.rung.at(lane.get).get;
  const loadStops = ladder.misses.map((miss, stop) => {
    const worth = miss === 'stays' ? side.guess.at(lane.get).get : f64.of(miss === 'wins' ? 1 : BARRED);
    return count(row, ZERO, banksFrom[stop]!.at(rung).get, ITEM_BYTES, stopCell(seat, stop, row.get, lane.get)(worth));
  });
  const chance = FLOATS[precision].loadOne(inCell(lane.get, precision), turns.kernel.layout.entries, memory);
  return [
    forEachLane(lane, loadStops),
    seat.run(seat.top.get),
    forEachLane(lane, side.chance.at(lane.get).set(chance)),
  ];
}
