import { LANES } from '../../kernel/layout';
import { i32, type Precision } from '../../kernel/wasm';
import { floatsOf, setOffsets, type List, type WasmModule } from '../../kernel/WasmModule';
import { NEGLIGIBLE_IN_TABLE } from '../../turn/Climb';
import type { StraightLadder } from './straightLadder';

/** What the generated code reads of one seat. It counts rungs and rows in offsets. */
export interface SeatLists {
  /** By the rival's rung and then by the total banked: the seat's chance. Past the ladder lie its leads. */
  lines: List;
  lineLength: number;
  rivalRungs: number;
  /** By rung: the bounds of the top row, and then by stop and rung the first row that banks. */
  leastTop: List;
  mostTop: List;
  banksFrom: List[];
  /** By row: the chance of getting there. */
  climb: List;
}

export function listsIn(
  module: WasmModule,
  ladder: StraightLadder,
  rivalRungs: number,
  precision: Precision,
): SeatLists {
  const { top, banksFrom } = ladder;
  const byRung = (): List => module.list(top.length, i32);
  // A lane reads as many rows as any other of its batch, and a guess looks two lines further.
  const lineLength = top.reduce((most, rows, rung) => Math.max(most, rung + rows), 0) + LANES[precision] + 2;
  return {
    lines: module.list((rivalRungs + 2) * lineLength),
    lineLength,
    rivalRungs,
    leastTop: byRung(),
    mostTop: byRung(),
    banksFrom: banksFrom.map(byRung),
    climb: module.list(Math.max(...top) + 1),
  };
}

export function fillLists(memory: WebAssembly.Memory, lists: SeatLists, ladder: StraightLadder): void {
  const { top, banksFrom, closingBank } = ladder;
  const climb = floatsOf(memory, lists.climb);
  let likely = 0;
  for (let row = 0; row < climb.length; row++)
    if ((climb[row] = ladder.climb.chanceOf(row)) >= NEGLIGIBLE_IN_TABLE) likely++;
  const [leastTop, mostTop] = [top.slice(), top.slice()];
  for (let rung = 0; rung < top.length; rung++) {
    let unbarred = 1;
    for (let stop = 0; stop < banksFrom.length; stop++) unbarred = Math.max(unbarred, banksFrom[stop]![rung]!);
    const most = (mostTop[rung] = Math.min(top[rung]!, Math.max(likely, unbarred)));
    // Only past the ladder is a higher bank sure to be worth no less.
    leastTop[rung] = closingBank ? Math.min(most, Math.max(top.length - rung, unbarred)) : most;
  }
  setOffsets(memory, lists.leastTop, leastTop);
  setOffsets(memory, lists.mostTop, mostTop);
  banksFrom.forEach((rows, stop) => setOffsets(memory, lists.banksFrom[stop]!, rows));
}

/** `leads` are the worths of reaching the target, from the narrowest lead up. Any wider one is safe. */
export function fillLeads(memory: WebAssembly.Memory, lists: SeatLists, leads: Float64Array): void {
  const { lineLength, rivalRungs } = lists;
  const rungs = lists.mostTop.length;
  const lines = floatsOf(memory, lists.lines).fill(1);
  for (let rival = 0, narrowest = rivalRungs - 1; narrowest >= 0; rival++, narrowest--) {
    lines.set(leads.subarray(narrowest, narrowest + lineLength - rungs), rival * lineLength + rungs);
  }
}

/** Into one seat's part of a score table. */
export function copyLines(memory: WebAssembly.Memory, lists: SeatLists, into: Float64Array): void {
  const { lineLength, rivalRungs } = lists;
  const rungs = lists.mostTop.length;
  const lines = floatsOf(memory, lists.lines);
  for (let rival = 0; rival < rivalRungs; rival++) {
    into.set(lines.subarray(rival * lineLength, rival * lineLength + rungs), rival * rungs);
  }
}
