/** Just enough of WebAssembly's binary format. An instruction takes the code of its operands, and returns its own. */
export type Code = number | readonly Code[];

export const I32 = 0x7f;
export const F64 = 0x7c;
export const V128 = 0x7b;

export function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

function operator(...opcode: Code[]): (...operands: Code[]) => Code {
  return (...operands) => [operands, opcode];
}

function simd(opcode: number): Code {
  return [0xfd, unsigned(opcode)];
}

/** `memory` is a number that the module has given out. */
type Loader = (address: Code, offset?: number, memory?: number) => Code;
type Storer = (address: Code, offset: number, value: Code, memory?: number) => Code;

function loader(opcode: Code, then: Code = []): Loader {
  return (address, offset = 0, memory = 0) => [address, opcode, 0x40, memory, unsigned(offset), then];
}

function storer(opcode: Code, first: Code = []): Storer {
  return (address, offset, value, memory = 0) => [address, value, first, opcode, 0x40, memory, unsigned(offset)];
}

const constant = new Float64Array(1);
const constantBytes = new Uint8Array(constant.buffer);

function bytesOf(value: number): Code {
  constant[0] = value;
  return Array.from(constantBytes);
}

export const i32 = {
  of: (value: number): Code => [0x41, signed(value)],
  load: loader(0x28),
  loadByte: loader(0x2d),
  store: storer(0x36),
  isZero: operator(0x45),
  differs: operator(0x47),
  less: operator(0x48),
  add: operator(0x6a),
  sub: operator(0x6b),
  mul: operator(0x6c),
  and: operator(0x71),
  or: operator(0x72),
  shiftDown: operator(0x76),
  /** `(ifTrue, ifFalse, test)` */
  select: operator(0x1b),
};

export const f64 = {
  of: (value: number): Code => [0x44, bytesOf(value)],
  load: loader(0x2b),
  store: storer(0x39),
  greater: operator(0x64),
  abs: operator(0x99),
  add: operator(0xa0),
  sub: operator(0xa1),
  mul: operator(0xa2),
  div: operator(0xa3),
  min: operator(0xa4),
  max: operator(0xa5),
  select: i32.select,
};

const f64x2 = {
  /** Of one lane, as an `f64`. */
  loadOne: f64.load,
  storeOne: f64.store,
  load: loader(simd(0x00)),
  /** One number from memory, in every lane. */
  loadToAll: loader(simd(0x0a)),
  store: storer(simd(0x0b)),
  of: (value: number): Code => [simd(0x0c), bytesOf(value), bytesOf(value)],
  /** A whole number, in every lane. */
  from: operator(0xb7, simd(0x14)),
  greater: operator(simd(0x4a)),
  or: operator(simd(0x50)),
  /** `(ifTrue, ifFalse, mask)` */
  select: operator(simd(0x10c)),
  anyTrue: operator(simd(0x53)),
  add: operator(simd(0xf0)),
  sub: operator(simd(0xf1)),
  mul: operator(simd(0xf2)),
  /** `(a, b, c)` gives a × b + c, in one instruction where the machine has it. */
  mulAdd: operator(simd(0x107)),
  /** The "pseudo-maximum", which is one machine instruction because it does not look for NaN. */
  max: operator(simd(0xf7)),
};

export type Floats = typeof f64x2;

const f32x4: Floats = {
  ...f64x2,
  loadOne: loader(0x2a, 0xbb),
  storeOne: storer(0x38, 0xb6),
  loadToAll: loader(simd(0x09)),
  of: (value) => [simd(0x0c), [...new Uint8Array(new Float32Array(4).fill(value).buffer)]],
  from: operator(0xb2, simd(0x13)),
  greater: operator(simd(0x44)),
  add: operator(simd(0xe4)),
  sub: operator(simd(0xe5)),
  mul: operator(simd(0xe6)),
  select: operator(simd(0x10b)),
  mulAdd: operator(simd(0x105)),
  max: operator(simd(0xeb)),
};

/** `rough` numbers have about seven digits, and twice as many fit in a vector. */
export type Precision = 'fine' | 'rough';
export const FLOATS: Record<Precision, Floats> = { fine: f64x2, rough: f32x4 };

export function when(test: Code, then: Code, otherwise?: Code): Code {
  return [test, 0x04, 0x40, then, otherwise ? [0x05, otherwise] : [], 0x0b];
}

export function repeatWhile(test: Code, body: Code): Code {
  return when(test, repeatUntilZero(test, body));
}

/** The body runs at least once. */
export function repeatUntilZero(test: Code, body: Code): Code {
  return [0x03, 0x40, body, test, 0x0d, 0, 0x0b];
}

/** Counts up to `end`, and leaves that out. */
export function count(counter: Local, from: Code, end: Code, by: number, body: Code): Code {
  const next = counter.set(i32.add(counter.get, i32.of(by)));
  return [counter.set(from), repeatWhile(i32.less(counter.get, end), [body, next])];
}

export function copyBytes(to: Code, from: Code, bytes: Code, memory: number): Code {
  return [to, from, bytes, 0xfc, 0x0a, memory, memory];
}

export function call(index: number, ...args: Code[]): Code {
  return [args, 0x10, unsigned(index)];
}

export interface Local {
  get: Code;
  set(value: Code): Code;
}

/** A function that takes whole numbers and returns nothing. Declare its parameters before its locals. */
export class WasmFunction {
  parameters = 0;
  readonly types: number[] = [];
  body: Code = [];

  parameter(): Local {
    this.parameters++;
    return this.local(I32);
  }

  local(type: typeof I32 | typeof F64 | typeof V128): Local {
    const index = unsigned(this.types.push(type) - 1);
    return { get: [0x20, index], set: (value) => [value, 0x21, index] };
  }
}
