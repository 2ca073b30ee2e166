// Makes a kernel report each use of memory before it happens. src/wasm/checks.ts judges the reports.
//
// WebAssembly checks only that an address lies in the memory, and AssemblyScript adds nothing for a raw load or store.
// So in the module's text, each such instruction becomes a call of a function that checks first:
//
//   (i32.load8_u offset=4 ADDRESS)   becomes   (call $checked:0 ADDRESS)
//
// Binaryen's own passes for this leave out the vector instructions that the kernels use most.

import binaryen from "assemblyscript/binaryen";

/** An instruction with its offset, alignment and lane, such as "v128.load32_lane offset=8 1". */
const ACCESS = /\(((?:[if](?:32|64)|v128)\.(?:load|store)\w*(?: [\w=]+)*|memory\.(?:fill|copy))(?=\n)/g;

const CHECK_IMPORT = '(import "env" "access" (func $access (param i32 i32 i32)))';

const get = (parameter: number): string => `(local.get ${parameter})`;
const check = (address: string, bytes: string, isWrite: boolean): string =>
  `(call $access ${address} ${bytes} (i32.const ${Number(isWrite)}))`;

function checkedBulk(instruction: string): string {
  const source = instruction === "memory.copy" ? check(get(1), get(2), false) : "";
  return `(param i32 i32 i32) ${check(get(0), get(2), true)} ${source} (${instruction} ${get(0)} ${get(1)} ${get(2)})`;
}

function checkedSingle(instruction: string): string {
  const [, type, verb, bits = type.slice(1), times = "1"] =
    /^(\w+)\.(load|store)(\d+)?(?:x(\d+))?/.exec(instruction) ?? [];
  const address = `(i32.add ${get(0)} (i32.const ${/offset=(\d+)/.exec(instruction)?.[1] ?? 0}))`;
  const bytes = `(i32.const ${(Number(bits) * Number(times)) / 8})`;
  const takesValue = verb === "store" || instruction.includes("_lane");
  return [
    `(param i32 ${takesValue ? type : ""}) ${verb === "load" ? `(result ${type})` : ""}`,
    check(address, bytes, verb === "store"),
    `(${instruction} ${get(0)} ${takesValue ? get(1) : ""})`,
  ].join(" ");
}

export function withBoundsChecks(wasm: Uint8Array): Uint8Array {
  const plain = binaryen.readBinaryWithFeatures(wasm, binaryen.Features.All);
  const instructions: string[] = [];
  const calls = plain.emitText().replace(ACCESS, (_whole, instruction: string) => {
    if (!instructions.includes(instruction)) instructions.push(instruction);
    return `(call $checked:${instructions.indexOf(instruction)}`;
  });
  const missed = /\((\w+\.(?:load|store|atomic)\S*)/.exec(calls);
  if (missed) throw new Error(`${missed[1]} has no bounds check`);
  const functions = instructions.map(
    (each, at) => `(func $checked:${at} ${each.startsWith("memory.") ? checkedBulk(each) : checkedSingle(each)})`,
  );
  const checked = binaryen.parseText(
    calls.replace("(module", `(module ${CHECK_IMPORT}`).replace(/\)\s*$/, () => `${functions.join("\n")})`),
  );
  // The functions' names go into the binary, so that a stack trace shows them.
  binaryen.setDebugInfo(true);
  const binary = checked.emitBinary();
  for (const module of [plain, checked]) module.dispose();
  return binary;
}
