/** Just enough of WebAssembly's binary format. An instruction takes the code of its operands, and returns its own. */
export type Code = number | readonly Code[];

export const I32 = 0x7f;
export const V128 = 0x7b;

function unsigned(value: number): Code {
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

function loader(opcode: Code): (address: Code, offset?: number) => Code {
  return (address, offset = 0) => [address, opcode, 0, unsigned(offset)];
}

export const i32 = {
  of: (value: number): Code => [0x41, signed(value)],
  load: loader(0x28),
  loadByte: loader(0x2d),
  store: (address: Code, offset: number, value: Code): Code => [address, value, 0x36, 0, unsigned(offset)],
  isZero: operator(0x45),
  differs: operator(0x47),
  less: operator(0x48),
  add: operator(0x6a),
  sub: operator(0x6b),
  mul: operator(0x6c),
  and: operator(0x71),
  or: operator(0x72),
  /** `(ifTrue, ifFalse, test)` */
  select: operator(0x1b),
};

const f64x2 = {
  load: loader(simd(0x00)),
  /** One number from memory, in every lane. */
  loadToAll: loader(simd(0x0a)),
  store: (address: Code, offset: number, value: Code): Code => [address, value, simd(0x0b), 0, unsigned(offset)],
  of: (value: number): Code => [simd(0x0c), [...new Uint8Array(Float64Array.of(value, value).buffer)]],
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

  local(type: typeof I32 | typeof V128): Local {
    const index = unsigned(this.types.push(type) - 1);
    return { get: [0x20, index], set: (value) => [value, 0x21, index] };
  }
}

/** A module that imports `kernel.memory`, and exports its last function as `run`. */
export function assemble(functions: readonly WasmFunction[]): Uint8Array<ArrayBuffer> {
  const list = (items: readonly Code[]): Code[] => [unsigned(items.length), items];
  const name = (text: string): Code => list([...Buffer.from(text)]);
  const sized = (code: readonly Code[]): Code => list(flatten(code));
  const section = (id: number, items: readonly Code[]): Code => [id, sized(list(items))];
  const signatures = functions.map(({ parameters, types }) => [0x60, list(types.slice(0, parameters)), list([])]);
  const bodies = functions.map(({ parameters, types, body }) =>
    sized([list(types.slice(parameters).map((type) => [1, type])), body, 0x0b]),
  );
  const memory = [name('kernel'), name('memory'), 0x02, 0x00, 0];
  const run = [name('run'), 0x00, unsigned(functions.length - 1)];
  const indexes = functions.map((_, index) => unsigned(index));
  return Uint8Array.from(
    flatten([
      [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, signatures),
      section(2, [memory]),
      section(3, indexes),
      section(7, [run]),
      section(10, bodies),
    ]),
  );
}

function flatten(code: readonly Code[]): number[] {
  return (code as readonly unknown[]).flat(Infinity) as number[];
}
