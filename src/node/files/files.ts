import { isAscii } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LF } from "../../../kernels/ascii.boundary.js";
import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import type { ByteSource } from "../../text/source.js";

/** The path that stands for standard input. */
export const STDIN = "-";

const CHUNK_BYTES = 1 << 16;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  ENAMETOOLONG: "no such file",
  ERR_INVALID_ARG_VALUE: "no such file",
  EISDIR: "is a folder, not a file",
  EACCES: "no permission to read it",
  EPERM: "no permission to read it",
};

/** Runs a file operation, and turns its failure into an InputError that names the file. */
export function onFile<Result>(file: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw fileError(file, error);
  }
}

function fileError(file: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (error instanceof InputError || typeof code !== "string") return error;
  return new InputError("file", CAUSES[code] ?? `cannot be read (${code})`, { file });
}

export function folderError(file: string): InputError {
  return new InputError("file", CAUSES.EISDIR, { file });
}

/** The bytes of a file, or 0 for a pipe or standard input. */
export function sizeOf(path: string): number {
  const stats = path === STDIN ? undefined : onFile(path, () => statSync(path));
  return stats?.isFile() ? stats.size : 0;
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  const fd = path === STDIN ? 0 : onFile(path, () => openSync(path, "r"));
  let isStreamed = false;
  try {
    const stats = fstatSync(fd);
    if (stats.isDirectory()) throw folderError(path);
    if (!stats.isFile()) {
      // A pipe may keep us waiting, and threads need the event loop meanwhile.
      isStreamed = true;
      return yield* path === STDIN ? process.stdin : (await import("node:fs")).createReadStream(path, { fd });
    }
    // A chunk ends with a line if it can, so that a reader of lines need not copy it.
    for (let rest = Buffer.alloc(0); ; ) {
      const chunk = Buffer.allocUnsafeSlow(rest.length + CHUNK_BYTES);
      const count = readSync(fd, chunk, rest.copy(chunk), CHUNK_BYTES, null);
      const size = rest.length + count;
      if (size === 0) return;
      const end = (count === CHUNK_BYTES && chunk.lastIndexOf(LF) + 1) || size;
      rest = chunk.subarray(end, size);
      yield new Uint8Array(chunk.buffer, 0, end);
    }
  } catch (error) {
    throw fileError(path, error);
  } finally {
    if (fd !== 0 && !isStreamed) closeSync(fd);
  }
}

/** A path as a string. Node's own functions take a file URL or a Buffer too. */
export function checkPath(path: unknown): string {
  if (path instanceof URL && path.protocol === "file:") return fileURLToPath(path);
  return Buffer.isBuffer(path) ? path.toString() : checkString(path, "file", "a path");
}

/** One path, or an array of them. */
export function checkPaths(paths: unknown): string[] {
  return Array.from(Array.isArray(paths) ? paths : [paths], (path) => checkPath(path));
}

/** A file, or standard input for "-", as a source for any reader. It is opened when it is first read. */
export function fileSource(path: string): ByteSource {
  const name = checkPath(path);
  return { name, isAscii, chunks: { [Symbol.asyncIterator]: () => chunksOf(name) } };
}
