import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Kernels share a trie's memory, so each keeps its static data in its own slice of the first page: this many KiB. */
const KERNELS = {
  list: 4,
  trie: 4,
  "boggle-solve": 4,
  "boggle-score": 4,
  "boggle-strings": 4,
  "path-count": 4,
  rack: 4,
  line: 4,
  scrabble: 28,
};
const SOURCES: Record<string, string> = {
  list: "trie/list",
  trie: "trie/trie",
  "boggle-solve": "boggle/solve/solve",
  "boggle-score": "boggle/score/score",
  "boggle-strings": "boggle/paths/strings",
  "path-count": "boggle/paths/count",
  rack: "rack/rack",
  line: "line/line",
  scrabble: "scrabble/scrabble",
};
/** Address 0 is the trie's empty node. */
const FIRST_BYTE = 4096;

/** Compiles each kernel into a TypeScript module that holds its WebAssembly as base64. */
export async function buildKernels(folder: string): Promise<void> {
  let end = FIRST_BYTE;
  for (const [name, size] of Object.entries(KERNELS)) {
    const flags =
      "-O3 --enable simd --runtime stub --noAssert --disableWarning 112,201 --importMemory --noExportMemory --use abort=";
    const slice = ["--memoryBase", String(end), "--lowMemoryLimit", String(end + 1024 * size)];
    end += 1024 * size;
    const { error, stderr } = await asc.main(
      [`kernels/${SOURCES[name]}.kernel.ts`, ...flags.split(" "), ...slice, "--outFile", "kernel.wasm"],
      {
        writeFile(_name: string, wasm: Uint8Array | string): void {
          const base64 = Buffer.from(wasm).toString("base64");
          writeFileSync(`${folder}/${name}.ts`, `export const wasm: string = "${base64}";\n`);
        },
      },
    );
    if (error) throw new Error(`kernels/${SOURCES[name]}.kernel.ts does not compile\n${stderr}`);
  }
}
