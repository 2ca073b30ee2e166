// Runs the AssemblyScript compiler on one kernel, and collects what it reports.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Program } from "assemblyscript";
import asc from "assemblyscript/asc";
import type binaryen from "assemblyscript/binaryen";
import { withBoundsChecks } from "./bounds-checks.js";
import { type Portable, withoutRelaxed } from "./relaxed.js";
import { type Signatures, signaturesOf } from "./signatures.js";

/** A profile build is a release build that keeps its functions' names. A debug build asserts, and checks bounds. */
export type Mode = "release" | "profile" | "debug";

export interface Compiled extends Signatures, Portable {
  /** The address after its static data. */
  readonly staticEnd: number;
}

const FLAGS =
  "--enable simd,relaxed-simd --runtime stub --importMemory --noExportMemory --disableWarning=201 --disableWarning=112";
const RELEASE_FLAGS = "-O3 --noAssert --use abort=";
const MODE_FLAGS: Readonly<Record<Mode, string>> = {
  release: RELEASE_FLAGS,
  profile: `${RELEASE_FLAGS} --debug`,
  debug: "-O0 --debug",
};

/** TypeScript, which imports the boundary files too, wants ".js" after an import's path. AssemblyScript wants nothing. */
function readSource(path: string, folder: string): string | null {
  if (!path.endsWith(".ts") || !existsSync(resolve(folder, path))) return null;
  return readFileSync(resolve(folder, path), "utf8").replace(/(from "[^"]+)\.js"/g, '$1"');
}

/** Binaryen's own types still have the former names of these two. */
interface CompiledModule extends binaryen.Module {
  getNumDataSegments(): number;
  getDataSegmentInfo(segment: binaryen.DataSegmentRef): { offset: number; data: ArrayBuffer };
}

function endOfData(module: CompiledModule, start: number): number {
  const ends = Array.from({ length: module.getNumDataSegments() }, (_, index) => {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    return offset + data.byteLength;
  });
  return Math.max(start, ...ends);
}

/** Compiles a kernel with its static data from `staticStart` on. */
export async function compileKernel(file: string, staticStart: number, mode: Mode): Promise<Compiled> {
  let program: Program;
  let report: Omit<Compiled, keyof Portable> | undefined;
  let wasm: Uint8Array | undefined;
  const reporter = {
    afterInitialize(initialized: Program): void {
      program = initialized;
    },
    afterCompile(module: CompiledModule): void {
      report = { ...signaturesOf(program, module, file), staticEnd: endOfData(module, staticStart) };
    },
  };
  const flags = `${FLAGS} ${MODE_FLAGS[mode]} --memoryBase ${staticStart} --outFile kernel.wasm`;
  const { error, stderr } = await asc.main([file, ...flags.split(" ")], {
    readFile: readSource,
    writeFile(_name: string, contents: Uint8Array | string): void {
      wasm = contents as Uint8Array;
    },
    transforms: [reporter as unknown as asc.Transform],
  });
  if (error || !report || !wasm) throw new Error(`${file} does not compile: ${error?.message}\n${stderr}`);
  return { ...report, ...withoutRelaxed(mode === "debug" ? withBoundsChecks(wasm) : wasm) };
}
