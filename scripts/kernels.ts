import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

/** Kernels share a trie's memory, so each keeps its static data in its own slice of the first page. */
const KERNELS = ["list", "trie", "boggle-solve", "boggle-score", "boggle-strings", "path-count", "rack", "line"];
const STATIC_BYTES = 4096;

/** Compiles each kernel into a TypeScript module that holds its WebAssembly as base64. */
export async function buildKernels(folder: string): Promise<void> {
  for (const [index, name] of KERNELS.entries()) {
    const flags =
      "-O3 --enable simd --runtime stub --noAssert --disableWarning 112,201 --importMemory --noExportMemory --use abort=";
    const base = String((index + 1) * STATIC_BYTES);
    const { error, stderr } = await asc.main(
      [`kernels/${name}.ts`, ...flags.split(" "), "--memoryBase", base, "--outFile", "kernel.wasm"],
      {
        writeFile(_name: string, wasm: Uint8Array | string): void {
          const base64 = Buffer.from(wasm).toString("base64");
          writeFileSync(`${folder}/${name}.ts`, `export const wasm: string = "${base64}";\n`);
        },
      },
    );
    if (error) throw new Error(`kernels/${name}.ts does not compile\n${stderr}`);
  }
}
