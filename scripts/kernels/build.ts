// Compiles every kernels/**/*.kernel.ts into a TypeScript module.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, sep } from "node:path";
import { SLOT_BYTES } from "../../kernels/trie/trie.boundary.js";
import { bindingsOf } from "./bindings.js";
import { compileKernel, type Mode } from "./compile.js";

const SUFFIX = ".kernel.ts";
const CACHE_LINE = 64;

const aligned = (address: number): number => Math.ceil(address / CACHE_LINE) * CACHE_LINE;

/** Leaves a file alone if it would not change, so that a watcher runs only the tests of a kernel that did. */
function save(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

function kernelFiles(): string[] {
  const paths = readdirSync("kernels", { recursive: true, encoding: "utf8" });
  return paths.flatMap((path) => (path.endsWith(SUFFIX) ? `kernels/${path.replaceAll(sep, "/")}` : [])).sort();
}

/** kernels/boggle/score/score.kernel.ts is "boggle" and "score"; kernels/rack/rack.kernel.ts is "rack" alone. */
function nameParts(file: string): string[] {
  return [...new Set([file.split("/")[1], ...basename(file, SUFFIX).split("-")])];
}

/**
 * Kernels on one trie share its memory, so the static data of each starts where the compiler says that the last one's
 * ends. Arenas hand out what lies beyond. The first slot stays zero: it is the trie's empty node.
 */
export async function buildKernels(
  folder: string,
  mode: Mode,
  files: readonly string[] = kernelFiles(),
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  let start = aligned(SLOT_BYTES);
  for (const file of files) {
    const kernel = await compileKernel(file, start, mode);
    const parts = nameParts(file);
    const name = `${parts.map((part) => part[0].toUpperCase() + part.slice(1)).join("")}Kernel`;
    save(`${folder}/${parts.join("-")}.ts`, bindingsOf(name, kernel, mode === "debug" ? start : undefined));
    start = aligned(kernel.staticEnd);
  }
  const facts = [
    `export const STATIC_END: number = ${start};`,
    `export const IS_DEBUG: boolean = ${mode === "debug"};`,
  ];
  save(`${folder}/memory.ts`, `${facts.join("\n")}\n`);
}
