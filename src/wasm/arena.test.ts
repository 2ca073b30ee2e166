import fc from "fast-check";
import { expect, test } from "vitest";
import { IS_DEBUG } from "../generated/kernels/memory.js";
import { Arena } from "./arena.js";

const holds = (arena, start, size, byte) => arena.bytes.subarray(start, start + size).every((each) => each === byte);

/** Stands for the library being called again: it borrows for a while, and for good. */
function otherWork(arena) {
  arena.lend({ scratch: 200_000 }, ({ scratch }) => arena.bytes.fill(0xee, scratch, scratch + 200_000));
  const { table } = arena.reserve({ table: 500 });
  arena.bytes.fill(0xdd, table, table + 500);
}

test("this run uses the build that it is named for", ({ task }) => {
  expect(IS_DEBUG).toBe(task.file.projectName === "debug");
});

test("a callback that borrows again leaves its caller's areas alone", () => {
  const arena = new Arena();
  arena.lend({ first: 100, second: 100 }, ({ first, second }) => {
    arena.bytes.fill(1, first, first + 100).fill(2, second, second + 100);
    otherWork(arena);
    expect([holds(arena, first, 100, 1), holds(arena, second, 100, 2)]).toEqual([true, true]);
  });
});

test("iterators keep their areas between steps, and may end in any order", () => {
  const arena = new Arena();
  function* counter(from) {
    const scope = arena.mark();
    try {
      const { count } = arena.borrow(scope, { count: 1 });
      for (arena.bytes[count] = from; ; ) yield arena.bytes[count]++;
    } finally {
      arena.release(scope);
    }
  }
  const [one, other] = [counter(10), counter(20)];
  expect([one.next().value, other.next().value]).toEqual([10, 20]);
  otherWork(arena);
  expect([one.next().value, other.next().value]).toEqual([11, 21]);
  one.return();
  otherWork(arena);
  expect(other.next().value).toBe(22);
});

test("whatever is borrowed and released, areas in use keep their bytes", () => {
  const steps = fc.array(fc.tuple(fc.nat(4), fc.option(fc.nat(3000), { freq: 3 })), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(steps, (steps) => {
      const arena = new Arena();
      const scopes = Array.from({ length: 5 }, () => arena.mark());
      let used = [];
      for (const [byte, [owner, size]] of steps.entries()) {
        if (size === null) {
          arena.release(scopes[owner]);
          scopes[owner] = arena.mark();
          used = used.filter((area) => area.owner !== owner);
        } else {
          const { start } = arena.borrow(scopes[owner], { start: size });
          arena.bytes.fill(byte, start, start + size);
          used.push({ owner, start, size, byte });
        }
        expect(used.filter(({ start, size, byte }) => start % 64 || !holds(arena, start, size, byte))).toEqual([]);
      }
    }),
  );
});

test("what is released is used again, after a failure too", () => {
  const arena = new Arena();
  const first = arena.lend({ area: 1e6 }, ({ area }) => area);
  expect(() => arena.lend({ area: 1e6 }, () => JSON.parse(""))).toThrow(SyntaxError);
  expect(() => arena.reserve({ fits: 10, fitsNot: 2 ** 32 })).toThrow("there is no more memory");
  expect(arena.lend({ area: 1e6 }, ({ area }) => area)).toBe(first);
});

test("a scope that was released lends nothing", () => {
  const arena = new Arena();
  const scope = arena.mark();
  arena.release(scope);
  expect(() => arena.borrow(scope, { area: 1 })).toThrow("was released");
});
