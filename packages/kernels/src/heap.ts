import { readFileSync } from "node:fs";
import { InputError } from "@foldfarm/core";

const PAGE_BYTES = 65_536;
const MOST_BYTES = 2 ** 32 - PAGE_BYTES;
const GROWTH = 1.5;
/** A cache line, which also aligns every SIMD load. */
const ALIGNMENT = 64;

type View = Uint8Array | Uint16Array | Int16Array | Int32Array | Uint32Array | Float32Array | Float64Array;
interface ViewType<Values extends View> {
  new (buffer: ArrayBuffer, offset: number, length: number): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array in a heap. Pass its `address` to a kernel. */
export interface Block<Values extends View> {
  readonly address: number;
  readonly length: number;
  /**
   * The array's values. The view is valid only until the heap's next allocation, which may move the memory.
   */
  view(): Values;
}

const compiled = new Map<string, WebAssembly.Module>();

/**
 * The WebAssembly memory for one fit or one loaded model, with the kernels that run on it. Blocks are never
 * freed singly: the garbage collector frees the whole heap.
 */
export class Heap {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  // The first page holds the modules' static data.
  private top = PAGE_BYTES;

  /** The exports of `assembly/<name>/index.ts`, working on this heap. */
  link<Kernels>(name: string): Kernels {
    const module =
      compiled.get(name) ??
      new WebAssembly.Module(readFileSync(new URL(`../dist/${name}.wasm`, import.meta.url)));
    compiled.set(name, module);
    return new WebAssembly.Instance(module, { env: { memory: this.memory } }).exports as Kernels;
  }

  /** A new array of zeros. It is padded, so a kernel may read or write one SIMD vector past its end. */
  allocate<Values extends View>(type: ViewType<Values>, length: number): Block<Values> {
    const address = this.top;
    const top = address + Math.ceil((length * type.BYTES_PER_ELEMENT + 16) / ALIGNMENT) * ALIGNMENT;
    if (top > MOST_BYTES) {
      throw new InputError(
        "This model needs more than the 4 GB that WebAssembly can address. Use fewer rows, columns or classes.",
      );
    }
    this.top = top;
    const { byteLength } = this.memory.buffer;
    // V8 takes each growth for a new allocation of the whole memory, and answers with a full garbage collection.
    // So the memory grows in large steps. Pages that are never touched cost nothing.
    if (top > byteLength)
      this.memory.grow(Math.ceil((Math.min(GROWTH * top, MOST_BYTES) - byteLength) / PAGE_BYTES));
    return { address, length, view: () => new type(this.memory.buffer, address, length) };
  }

  copy<Values extends View>(values: Values): Block<Values> {
    const block = this.allocate(values.constructor as ViewType<Values>, values.length);
    block.view().set(values);
    return block;
  }
}
