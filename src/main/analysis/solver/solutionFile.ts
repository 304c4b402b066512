import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Game } from './game';
import { SOLVER_VERSION, type Solution } from './solution';

// A cached solution is: the SHA-256 of all that follows, the length of a JSON header, the header, and the arrays.
const DIGEST_BYTES = 32;
const HEADER_AT = DIGEST_BYTES + 8;
const HASHED_AT_ONCE = 2 ** 21;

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
  return digest.toString('hex');
}

/** The parts of the file. Its arrays are not copied, since one may be hundreds of megabytes. */
export async function encodeSolution(key: string, solution: Solution): Promise<Uint8Array[]> {
  const { game: _game, standings, ...rest } = solution;
  const parts = pack({ key, solution: { ...rest, standings: { ...standings, slots: [...standings.slots] } } });
  return [await digestOf(parts), ...parts];
}

function pack(contents: unknown): Uint8Array[] {
  const slices = new Map<NumberArray, Slice>();
  let size = 0;
  const json = JSON.stringify(contents, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const array = value as NumberArray;
    if (!slices.has(array)) {
      slices.set(array, { array: array[Symbol.toStringTag], at: size, length: array.length });
      size += aligned(array.byteLength);
    }
    return slices.get(array);
  });
  const header = new TextEncoder().encode(json);
  const length = Buffer.alloc(HEADER_AT - DIGEST_BYTES);
  length.writeUInt32LE(header.length);
  return [length, header, ...slices.keys()].flatMap(({ buffer, byteOffset, byteLength }) => [
    new Uint8Array(buffer, byteOffset, byteLength),
    new Uint8Array(aligned(byteLength) - byteLength),
  ]);
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / 8) * 8;
}

/** Null if the bytes are damaged, or are the solution of another game. Its arrays stay where they are, in `bytes`. */
export async function decodeSolution(
  game: Game,
  key: string,
  bytes: Uint8Array<SharedArrayBuffer>,
): Promise<Solution | null> {
  const digest = await digestOf([bytes.subarray(DIGEST_BYTES)]);
  if (bytes.length < HEADER_AT || Buffer.compare(digest, bytes.subarray(0, DIGEST_BYTES))) return null;
  const fields = new DataView(bytes.buffer, bytes.byteOffset + DIGEST_BYTES);
  // The first version had its header four bytes sooner.
  if (fields.getUint32(4, true) !== 0) return null;
  const headerBytes = fields.getUint32(0, true);
  const arraysAt = bytes.byteOffset + HEADER_AT + aligned(headerBytes);
  const json = new TextDecoder().decode(bytes.slice(HEADER_AT, HEADER_AT + headerBytes));
  const stored = JSON.parse(json, (_, value: unknown) =>
    isSlice(value) ? new ARRAYS[value.array](bytes.buffer, arraysAt + value.at, value.length) : value,
  ) as { key: string; solution: Solution };
  if (stored.key !== key) return null;
  const { standings } = stored.solution;
  return { ...stored.solution, game, standings: { ...standings, slots: new Map(standings.slots) } };
}

function isSlice(value: unknown): value is Slice {
  return typeof value === 'object' && value !== null && 'array' in value;
}

/** A little at a time, so that the thread goes on answering. */
async function digestOf(parts: readonly Uint8Array[]): Promise<Buffer> {
  const hash = createHash('sha256');
  for (const part of parts) {
    for (let at = 0; at < part.length; at += HASHED_AT_ONCE) {
      if (at > 0) await setImmediate();
      hash.update(part.subarray(at, at + HASHED_AT_ONCE));
    }
  }
  return hash.digest();
}
