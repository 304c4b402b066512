import { deserialize, serialize } from 'node:v8';
import type { Solution } from '../solver/solution';

/** A solution that costs next to nothing to post: its crawled turns are packed once, into shared memory. */
export interface SharedSolution {
  /** The same for as long as the solution is. */
  serial: number;
  table: Solution['table'];
  rest: Uint8Array;
}

const shared = new WeakMap<Solution, SharedSolution>();
let lastSerial = 0;

export function shareSolution(solution: Solution): SharedSolution {
  let known = shared.get(solution);
  if (!known) {
    const { table, ...others } = solution;
    const bytes = serialize(others);
    const rest = new Uint8Array(new SharedArrayBuffer(bytes.length));
    rest.set(bytes);
    shared.set(solution, (known = { serial: ++lastSerial, table, rest }));
  }
  return known;
}

export function openSolution({ table, rest }: SharedSolution): Solution {
  // Its arrays come back as views of these bytes, so they must be this thread's own.
  return { ...(deserialize(rest.slice()) as Omit<Solution, 'table'>), table };
}
