import { BARRED } from '../turn/PlainTurn';
import type { Kernel } from './generate';
import { LANDING, PHASE } from './layout';
import { EVERY_KEEP } from './Recipe';
import { call, count, FLOATS, I32, i32, repeatWhile, WasmFunction, when, type Code, type Local } from './wasm';
import { chooser, offsetsOf, OWN_VECTORS } from './worths';

const WEIGH = 0;

/**
 * `run(stake, entries, throwsBelow, rowsToGo, fewest, row, again)`: plays a turn in each lane, from under the row of
 * `stake` down, which lies at the address `row`. No lane throws from `throwsBelow`. An open bank `rowsToGo` above `stake` is a sure win. `fewest` is the fewest
 * dice worth throwing from there up. With `again`, what follows a use of the badge is as it was in the run before.
 */
export function turnFunction({ part, layout, precision, mostRows, mostDice, landings, phases }: Kernel): WasmFunction {
  const floats = FLOATS[precision];
  const { cellBytes, rowBytes } = layout;
  const turn = new WasmFunction();
  const [stake, entries] = [turn.parameter(), turn.parameter()];
  const [throwsBelow, rowsToGo, fewest] = [turn.parameter(), turn.parameter(), turn.parameter()];
  const [row, again] = [turn.parameter(), turn.parameter()];
  const whole = (): Local => turn.local(I32);
  const [level, landing, reachable, phase] = [whole(), whole(), whole(), whole()];
  const [thrown, stop, cell, orderedFrom] = [whole(), whole(), whole(), whole()];
  const choose = chooser(layout, floats, turn);
  const offsets = offsetsOf(layout);
  const own = offsets.slice(0, OWN_VECTORS);

  const plus = (address: Code, bytes: number): Code => i32.add(address, i32.of(bytes));
  const move = (local: Local, by: number): Code => local.set(plus(local.get, by));
  const fill = (to: Code, worth: (offset: number) => Code): Code =>
    offsets.map((at) => floats.store(to, at, worth(at)));
  /** Copies a cell, and adds to the thrower's own chances. */
  const copy = (from: Code, to: Code, added: number = 0): Code =>
    fill(to, (at) =>
      added && own.includes(at) ? floats.add(floats.load(from, at), floats.of(added)) : floats.load(from, at),
    );
  const forEach = (record: Local, from: number, records: number, bytes: number, body: Code): Code =>
    count(record, i32.of(from), i32.of(from + records * bytes), bytes, body);
  const beats = (address: Code): Code =>
    floats.anyTrue(
      own
        .map((at) => floats.greater(floats.load(thrown.get, at), floats.load(address, at)))
        .reduce((one, other) => floats.or(one, other)),
    );
  const beatsStop = beats(stop.get);
  const findThrown = thrown.set(i32.load(phase.get, PHASE.thrown));

  const recipe = i32.load(i32.add(phase.get, i32.mul(level.get, i32.of(4))), PHASE.recipes);
  // A turn with any such limit weighs every keep.
  const barThrow = own.map((at) => {
    const allowed = floats.greater(floats.load(i32.of(layout.throwsBelow), at), floats.from(stake.get));
    return floats.store(thrown.get, at, floats.select(floats.load(thrown.get, at), floats.of(BARRED), allowed));
  });
  const weighPhase = when(i32.differs(i32.load(phase.get, PHASE.weighedAt), stake.get), [
    i32.store(phase.get, PHASE.weighedAt, stake.get),
    call(WEIGH, recipe, row.get, rowsToGo.get, thrown.get),
    when(i32.isZero(level.get), barThrow),
  ]);

  const copyStops = part.stops.map((_, index) => {
    const first = i32.of(layout.stops + index * mostRows * cellBytes);
    const given = part.flat[index] ? first : i32.add(first, i32.mul(stake.get, i32.of(cellBytes)));
    return [stop.set(given), cell.set(plus(row.get, index * cellBytes)), copy(stop.get, cell.get, -1)];
  });
  const falls = [...part.stops.keys()].flatMap((index) =>
    (part.flat[index] ? [] : own).map((at) => {
      const higher = floats.load(row.get, rowBytes + index * cellBytes + at);
      const level = floats.load(i32.of(layout.level), at);
      return floats.greater(floats.load(row.get, index * cellBytes + at), floats.add(higher, level));
    }),
  );
  const noteFall = when(
    i32.less(orderedFrom.get, plus(stake.get, 1)),
    when(
      floats.anyTrue(falls.reduce((one, other) => floats.or(one, other), floats.of(0))),
      orderedFrom.set(plus(stake.get, 1)),
    ),
  );
  const hasNoStop = landings.some((at) => part.stop[at]! < 0);
  const barNoStop = hasNoStop ? fill(plus(row.get, part.stops.length * cellBytes), () => floats.of(BARRED)) : [];

  // A throw is worth no more than it was at a higher stake, so where that already loses to the stop it is skipped.
  const dice = i32.load(landing.get, LANDING.dice);
  const findCells = [
    phase.set(i32.load(landing.get, LANDING.phase)),
    findThrown,
    stop.set(i32.add(row.get, i32.load(landing.get, LANDING.stop))),
    cell.set(i32.add(row.get, i32.load(landing.get, LANDING.cell))),
  ];
  const lead = i32.load(i32.mul(fewest.get, i32.of(4)), layout.leads);
  const leadsTooFar = i32.and(i32.differs(lead, i32.of(0)), beats(i32.add(stop.get, lead)));
  const noteDice = when(i32.less(dice, i32.of(mostDice)), [
    when(i32.less(dice, fewest.get), when(beatsStop, fewest.set(dice))),
    repeatWhile(leadsTooFar, move(fewest, -1)),
  ]);
  const stopOrThrow = [
    when(
      i32.and(i32.less(stake.get, throwsBelow.get), i32.or(beatsStop, i32.isZero(level.get))),
      [weighPhase, choose([stop.get, thrown.get], (best, at) => floats.store(cell.get, at, best)), noteDice],
      copy(stop.get, cell.get),
    ),
  ];

  const kept = whole();
  const asBefore = [copy(kept.get, cell.get), thrown.set(cell.get), noteDice];
  const land = part.spent.includes(true)
    ? when(i32.and(again.get, i32.load(landing.get, LANDING.spent)), asBefore, [stopOrThrow, copy(cell.get, kept.get)])
    : stopOrThrow;

  const enter = part.starts.map((start, index) => [
    phase.set(i32.of(layout.phases + phases.indexOf(start) * PHASE.bytes)),
    findThrown,
    weighPhase,
    cell.set(plus(i32.mul(stake.get, i32.of(part.starts.length * cellBytes)), layout.entries + index * cellBytes)),
    copy(thrown.get, cell.get, 1),
  ]);

  turn.body = [
    forEach(phase, layout.phases, phases.length, PHASE.bytes, [
      i32.store(phase.get, PHASE.weighedAt, i32.of(-1)),
      findThrown,
      fill(thrown.get, () => floats.of(0)),
    ]),
    orderedFrom.set(i32.load(i32.of(layout.orderedFrom))),
    repeatWhile(stake.get, [
      move(stake, -1),
      move(rowsToGo, 1),
      move(row, -rowBytes),
      copyStops,
      noteFall,
      level.set(i32.select(i32.of(EVERY_KEEP), fewest.get, i32.less(stake.get, orderedFrom.get))),
      barNoStop,
      reachable.set(plus(i32.mul(stake.get, i32.of(landings.length)), layout.reachable)),
      kept.set(plus(i32.mul(stake.get, i32.of(landings.length * cellBytes)), layout.kept)),
      forEach(landing, layout.landings, landings.length, LANDING.bytes, [
        when(i32.loadByte(reachable.get), [findCells, land]),
        move(kept, cellBytes),
        move(reachable, 1),
      ]),
      when(i32.less(stake.get, entries.get), enter),
    ]),
    i32.store(i32.of(layout.orderedFrom), 0, orderedFrom.get),
  ];
  return turn;
}
