import { expect, test } from "vitest";
import { compile, hasRelaxedSimd } from "./compile.js";

/** Exports `f(index)`, which is lane 0 of a padded swizzle of sixteen 7s by that index. */
const SWIZZLE = "0061736d0100000001060160017f017f03020100070501016600000a120110004107fd0f2000fd0ffd8e00fd16000b";

function swizzleWith(lookups: readonly number[]): (index: number) => number {
  return new WebAssembly.Instance(compile(SWIZZLE, lookups)).exports.f as (index: number) => number;
}

test("Node has relaxed SIMD from version 22", () => {
  expect(hasRelaxedSimd()).toBe(Number.parseInt(process.versions.node, 10) >= 22);
});

test("a lookup is relaxed where the engine allows, which shows on x86 only for an index out of range", () => {
  const indexes = [0, 15, 16, 128, 255];
  const outOfRange = hasRelaxedSimd() && process.arch === "x64" ? 7 : 0;
  expect(indexes.map(swizzleWith([]))).toEqual([7, 7, 0, 0, 0]);
  expect(indexes.map(swizzleWith([SWIZZLE.indexOf("fd8e00") / 2]))).toEqual([7, 7, outOfRange, 0, 0]);
});
