import { subtle } from 'node:crypto';
import type { Game } from './game';
import { SOLVER_VERSION, type Solution } from './solution';

// A cached solution is: the SHA-256 of all that follows, the length of a JSON header, the header, and the arrays.
const DIGEST_BYTES = 32;
const HEADER_AT = DIGEST_BYTES + 4;

type NumberArray = Float64Array | Float32Array | Int32Array | Uint8Array;
type ArrayOver = new (memory: SharedArrayBuffer, at: number, length: number) => NumberArray;

const ARRAYS: Record<NumberArray[typeof Symbol.toStringTag], ArrayOver> = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint8Array,
};

/** Stands for an array in the header. */
interface Slice {
  array: keyof typeof ARRAYS;
  at: number;
  length: number;
}

/** The same for games that were crawled alike. Dice and scoring count only by what they make of the turn. */
export async function keyOf({ profile, graphs, start }: Game): Promise<string> {
  const { name: _name, description: _description, scoring: _scoring, ...rules } = profile;
  const turns = graphs.map(({ phaseByKey: _phaseByKey, kinds: _kinds, ...graph }) => graph);
  const digest = await digestOf(pack([SOLVER_VERSION, rules, turns, start.seats]));
  return Buffer.from(digest).toString('hex');
}

export async function encodeSolution(key: string, solution: Solution): Promise<Uint8Array<ArrayBuffer>> {
  const { game: _game, standings, ...rest } = solution;
  const bytes = pack({ key, solution: { ...rest, standings: { ...standings, slots: [...standings.slots] } } });
  bytes.set(await digestOf(bytes));
  return bytes;
}

function pack(contents: unknown): Uint8Array<ArrayBuffer> {
  const slices = new Map<NumberArray, Slice>();
  let size = 0;
  const json = JSON.stringify(contents, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    if (!slices.has(array)) {
      slices.set(array, { array: array[Symbol.toStringTag], at: size, length: array.length });
      size += Math.ceil(array.byteLength / 8) * 8;
    }
    return slices.get(array);
  });
  const header = new TextEncoder().encode(json);
  const bytes = new Uint8Array(HEADER_AT + header.length + size);
  new DataView(bytes.buffer).setUint32(DIGEST_BYTES, header.length, true);
  bytes.set(header, HEADER_AT);
  for (const [array, { at }] of slices) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), HEADER_AT + header.length + at);
  }
  return bytes;
}

/** Null if the bytes are damaged, or are the solution of another game. */
export async function decodeSolution(game: Game, key: string, bytes: Uint8Array): Promise<Solution | null> {
  if (bytes.length < HEADER_AT || Buffer.compare(await digestOf(bytes), bytes.subarray(0, DIGEST_BYTES))) return null;
  const arraysAt = HEADER_AT + new DataView(bytes.buffer, bytes.byteOffset).getUint32(DIGEST_BYTES, true);
  const memory = new SharedArrayBuffer(bytes.length - arraysAt);
  new Uint8Array(memory).set(bytes.subarray(arraysAt));
  const json = new TextDecoder().decode(bytes.subarray(HEADER_AT, arraysAt));
  const stored = JSON.parse(json, (_, value: unknown) =>
    isSlice(value) ? new ARRAYS[value.array](memory, value.at, value.length) : value,
  ) as { key: string; solution: Solution };
  if (stored.key !== key) return null;
  const { standings } = stored.solution;
  return { ...stored.solution, game, standings: { ...standings, slots: new Map(standings.slots) } };
}

function isSlice(value: unknown): value is Slice {
  return typeof value === 'object' && value !== null && 'array' in value;
}

async function digestOf(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await subtle.digest('SHA-256', bytes.subarray(DIGEST_BYTES) as Uint8Array<ArrayBuffer>));
}
