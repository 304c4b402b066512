import { call, f64, I32, i32, unsigned, type Code, type Local, type WasmFunction } from './wasm';

export const PAGE_BYTES = 65_536;
/** Whole numbers take as much room as the others, so that one offset serves every list. */
export const ITEM_BYTES = 8;

export type Callable = (...parameters: number[]) => void;
export type Call = (...parameters: Code[]) => Code;

/** Numbers in a module's own memory. Code finds one by its offset, which is its index times `ITEM_BYTES`. */
export interface List {
  address: number;
  length: number;
  at: (offset: Code) => Local;
}

/** Functions, and lists for them to work on. Borrow all functions before defining any. The last one defined is run. */
export class WasmModule {
  private readonly borrowed: { callable: Callable; parameters: number }[] = [];
  private readonly memories: WebAssembly.Memory[] = [];
  private readonly functions: WasmFunction[] = [];
  private bytes = 0;
  private compiled: WebAssembly.Module | undefined;

  borrow(callable: Callable, parameters: number): Call {
    return call.bind(null, this.borrowed.push({ callable, parameters }) - 1);
  }

  /** Returns its number. The module's own is 0. */
  borrowMemory(memory: WebAssembly.Memory): number {
    return this.memories.push(memory);
  }

  define(own: WasmFunction): Call {
    return call.bind(null, this.borrowed.length + this.functions.push(own) - 1);
  }

  list(length: number, { load, store }: typeof f64 | typeof i32 = f64): List {
    const address = this.bytes;
    this.bytes += length * ITEM_BYTES;
    const at = (offset: Code): Local => ({ get: load(offset, address), set: (value) => store(offset, address, value) });
    return { address, length, at };
  }

  /** With room for all the lists. */
  newMemory(): WebAssembly.Memory {
    return new WebAssembly.Memory({ initial: Math.ceil(this.bytes / PAGE_BYTES) });
  }

  start(memory: WebAssembly.Memory): Callable {
    const imports = [...this.borrowed.map(({ callable }) => callable), memory, ...this.memories];
    this.compiled ??= new WebAssembly.Module(this.assemble());
    return new WebAssembly.Instance(this.compiled, { '': Object.fromEntries(imports.entries()) }).exports
      .run as Callable;
  }

  private assemble(): Uint8Array<ArrayBuffer> {
    const { borrowed, memories, functions } = this;
    const signatures = [...borrowed, ...functions].map(({ parameters }) => [
      0x60,
      list(Array(parameters).fill(I32)),
      0,
    ]);
    const imports = [
      ...borrowed.map((_, type) => [0x00, type]),
      ...Array<Code>(memories.length + 1).fill([0x02, 0, 0]),
    ];
    const bodies = functions.map(({ parameters, types, body }) =>
      sized([list(types.slice(parameters).map((type) => [1, type])), body, 0x0b]),
    );
    return new Uint8Array(
      flatten([
        [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
        section(1, signatures),
        section(
          2,
          imports.map((kind, at) => [name(''), name(`${at}`), kind]),
        ),
        section(
          3,
          functions.map((_, at) => borrowed.length + at),
        ),
        section(7, [[name('run'), 0x00, signatures.length - 1]]),
        section(10, bodies),
      ]),
    );
  }
}

export function floatsOf({ buffer }: WebAssembly.Memory, { address, length }: List): Float64Array {
  return new Float64Array(buffer, address, length);
}

/** Fills a list of whole numbers with the offsets of these indexes. */
export function setOffsets({ buffer }: WebAssembly.Memory, { address }: List, indexes: Int32Array): void {
  const wholes = new Int32Array(buffer, address);
  for (let at = 0; at < indexes.length; at++) wholes[2 * at] = indexes[at]! * ITEM_BYTES;
}

function list(items: readonly Code[]): Code[] {
  return [unsigned(items.length), items];
}

function name(text: string): Code {
  return list(Array.from(text, (letter) => letter.charCodeAt(0)));
}

function sized(code: readonly Code[]): Code {
  return list(flatten(code));
}

function section(id: number, items: readonly Code[]): Code {
  return [id, sized(list(items))];
}

function flatten(code: readonly Code[]): number[] {
  return (code as readonly unknown[]).flat(Infinity) as number[];
}
