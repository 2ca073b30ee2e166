// Unpacks gzip with the platform's own code. In Node that is zlib's stream: its DecompressionStream reads ahead without
// bound, and refuses a file that is padded with zeros in some releases and not in others.

import { InputError } from "../base/input-error.js";

type Bytes = AsyncIterable<Uint8Array>;

const CHUNK_BYTES = 1 << 16;

async function* inBrowser(chunks: Bytes): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const stored = new ReadableStream<BufferSource>({
    async pull(controller): Promise<void> {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(value as Uint8Array<ArrayBuffer>);
    },
    cancel: async () => void (await iterator.return?.()),
  });
  const reader = stored.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

export function gunzip(chunks: Bytes): Bytes {
  // Asked for and not imported, so that a bundle for the browser has nothing of Node's to leave out.
  const node = globalThis.process;
  if (!node?.getBuiltinModule) return inBrowser(chunks);
  const unpacking = node.getBuiltinModule("node:zlib").createGunzip({ chunkSize: CHUNK_BYTES });
  return node.getBuiltinModule("node:stream").pipeline(chunks, unpacking, () => undefined);
}

export function damagedGzip(file: string | undefined): InputError {
  return new InputError("file", "the gzip data is damaged or cut short", { file });
}
