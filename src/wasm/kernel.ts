/** What a kernel imports besides its memory: the callback through which it reports results. */
export type Report = (...values: number[]) => number | undefined;

const PAGE_BYTES = 65536;
const ALIGNMENT = 64;

/** One compiled kernel. It compiles on first use, so a program pays only for the games that it plays. */
export class Kernel<Exports> {
  readonly #name: string;
  readonly #base64: string;
  #module: WebAssembly.Module | undefined;

  constructor(name: string, base64: string) {
    this.#name = name;
    this.#base64 = base64;
  }

  start(arena: Arena, found?: Report): Exports {
    this.#module ??= new WebAssembly.Module(fromBase64(this.#base64));
    const imports: WebAssembly.Imports = {
      env: { memory: arena.memory },
      [`${this.#name.replace("boggle-", "")}.kernel`]: found ? { found } : {},
    };
    return new WebAssembly.Instance(this.#module, imports).exports as Exports;
  }
}

function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * A WebAssembly memory that is handed out from the bottom up, and freed as a whole when nothing refers to it.
 * The first page holds the kernels' static data. Growing replaces `bytes` and `words`, so do not keep them.
 */
export class Arena {
  readonly memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 1 });
  bytes: Uint8Array = new Uint8Array(this.memory.buffer);
  words: Uint32Array = new Uint32Array(this.memory.buffer);
  #top: number = PAGE_BYTES;

  /** The address of `size` bytes that stay reserved. They hold zeros unless they were borrowed before. */
  reserve(size: number): number {
    const [address] = this.borrow(size);
    this.#top = address + aligned(size);
    return address;
  }

  /** The addresses of areas of these sizes, which are valid until the next `reserve` or `borrow`. */
  borrow(...sizes: number[]): number[] {
    const addresses: number[] = [];
    let end = this.#top;
    for (const size of sizes) {
      addresses.push(end);
      end += aligned(size);
    }
    if (end > this.bytes.length) {
      this.memory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
      this.bytes = new Uint8Array(this.memory.buffer);
      this.words = new Uint32Array(this.memory.buffer);
    }
    return addresses;
  }
}

function aligned(size: number): number {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}
