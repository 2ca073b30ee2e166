import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { buildKernels } from "../scripts/kernels/build.js";
import { scratch } from "./run.js";

mkdirSync(join(scratch, "generated"));
symlinkSync(resolve("src/wasm"), join(scratch, "wasm"), "junction");

/** Builds the two toy kernels, and starts them on one arena. */
async function toys(mode) {
  const folder = join(scratch, "generated", mode);
  await buildKernels(folder, mode, ["test/toy/large.kernel.ts", "test/toy/probe.kernel.ts"]);
  const memory = await import(join(folder, "memory.ts"));
  vi.resetModules();
  vi.doMock("../src/generated/kernels/memory.js", () => memory);
  const { Arena } = await import("../src/wasm/arena.js");
  const arena = new Arena();
  return {
    arena,
    source: readFileSync(join(folder, "toy-probe.ts"), "utf8"),
    large: (await import(join(folder, "toy-large.ts"))).startToyLargeKernel(arena),
    probe: (await import(join(folder, "toy-probe.ts"))).startToyProbeKernel(arena, { report: (value) => value + 1 }),
  };
}

describe("a release build", () => {
  const built = {};
  beforeAll(async () => void Object.assign(built, await toys("release")));

  test("gives each kernel the static data that it needs, past the first page", () => {
    const { arena, large, probe } = built;
    large.fill(5);
    const { area } = arena.reserve({ area: 1000 });
    arena.bytes.fill(9, area, area + 1000);
    expect([large.isFilled(5), large.isFilled(9), probe.read(probe.own), probe.read(0)]).toEqual([true, false, 7, 0]);
    expect(area).toBeGreaterThan(100_000);
    expect(area).toBeLessThan(100_500);
  });

  test("the real kernels work beyond such data too", async () => {
    const { createLexicon } = await import("../src/lexicon/formats/word-list.js");
    const { solveBoard } = await import("../src/boggle/solve/solve.js");
    const lexicon = createLexicon(["cat", "act", "dog"]);
    expect([lexicon.spelled().trie.root > 100_000, solveBoard(lexicon, "ca/ts").points]).toEqual([true, 2]);
  });

  test("types its exports, and takes many arguments by name", () => {
    const { arena, probe, source } = built;
    expect(source).toContain("copy(named: { to: number; from: number; skip: number; bytes: number }): void;");
    expect(source).toContain("readonly own: number;\n  calls: number;");
    expect(source).toContain("callbacks: { report(value: number): number; }");
    const areas = arena.reserve({ from: 8, to: 4 });
    arena.bytes.fill(0xff, areas.from + 4, areas.from + 8);
    probe.copy({ ...areas, skip: 4, bytes: 4 });
    probe.calls = 10;
    expect([probe.read(areas.to), probe.calls, probe.twice(-4)]).toEqual([2 ** 32 - 1, 11, -6]);
  });
});

describe("a debug build", () => {
  const built = {};
  beforeAll(async () => void Object.assign(built, await toys("debug")));

  test("stops at an assertion that fails, and names it", () => {
    expect(built.probe.twice(4)).toBe(10);
    expect(() => built.probe.twice(-4)).toThrow(/probe\.kernel\.ts:\d+: assertion failed: the value is not negative/);
  });

  test("stops at each kind of access that leaves its area", () => {
    const { arena, probe } = built;
    const { from, to } = arena.reserve({ from: 64, to: 64 });
    const accesses = [
      [(past) => probe.read(from + 60 + past), 'ToyProbeKernel reads 4 bytes at byte 61 of "from", which has 64'],
      [(past) => probe.writeAfter(to + 55 + past), 'writes 1 bytes at byte 64 of "to"'],
      [(past) => probe.readLane(from + 56 + past), "reads 8 bytes at byte 57"],
      [(past) => probe.copy({ to, from, skip: past, bytes: 64 }), "reads 64 bytes at byte 1"],
      [(past) => probe.copy({ to: to + past, from, skip: 0, bytes: 64 }), "writes 64 bytes at byte 1"],
    ];
    for (const [access, message] of accesses) {
      access(0);
      expect(() => access(1)).toThrow(message);
    }
  });

  test("keeps a kernel from another's static data, the empty node and an area that was released", () => {
    const { arena, probe } = built;
    expect([probe.read(probe.own), probe.read(0)]).toEqual([7, 0]);
    expect(() => probe.read(5000)).toThrow("outside its static data");
    expect(() => probe.copy({ to: 0, from: probe.own, skip: 0, bytes: 4 })).toThrow("writes 4 bytes at address 0");
    const address = arena.lend({ brief: 64 }, ({ brief }) => {
      probe.read(brief);
      return brief;
    });
    expect(() => probe.read(address)).toThrow("reads 4 bytes");
  });
});
