// The plain twin of the proof kernel: the bound, written to be read.

import { JOINED_LATENESS, MOST_COMPARED } from "../../../kernels/boggle/proof/proof.boundary.js";
import { neighboursOf, type Size } from "../board.js";
import type { Rules } from "../rules.js";
import { readings } from "../solve/plain.js";
import { type BoardClass, boardAt, boardCount } from "./classes.js";

/** One way to lay one word: the face that it needs in each cell, or none. */
export interface Term {
  readonly faces: readonly (string | undefined)[];
  readonly points: number;
}

type Laid = readonly (readonly [cell: number, face: string])[];

/** Each way to lay the rest of a word after some of it. */
function* layings(size: Size, cells: readonly (readonly string[])[], rest: string, laid: Laid = []): Generator<Laid> {
  if (rest === "") return yield laid;
  for (const cell of laid.length > 0
    ? neighboursOf(size, laid[laid.length - 1][0]).sort((a, b) => a - b)
    : cells.keys()) {
    if (laid.some(([used]) => used === cell)) continue;
    for (const face of cells[cell]) {
      for (const letters of readings(face, rest))
        yield* layings(size, cells, rest.slice(letters.length), [...laid, [cell, face]]);
    }
  }
}

/** Of the ways to lay one row of faces, those that a board can have without another. Of equal ones, the last. */
function uncovered(ways: readonly Laid[], cells: readonly (readonly string[])[]): readonly Laid[] {
  if (ways.length > MOST_COMPARED) return ways;
  const covers = (one: Laid, other: Laid): boolean =>
    one.every(([cell], step) => cells[cell].length === 1 || cell === other[step][0]);
  return ways.filter(
    (way, at) => !ways.some((other, otherAt) => covers(other, way) && (otherAt > at || !covers(way, other))),
  );
}

/** Which ways to lay a word are joined: each cell's lateness, and the fewest faces that a joined way keeps. */
export interface Joining {
  readonly lateness: readonly number[];
  readonly leastSteps: number;
}

/** At each end in turn, ways that differ only there become one that leaves the step out, if their cells there are late enough. */
function joined(ways: readonly Laid[], { lateness, leastSteps }: Joining): Laid[] {
  let left: (Laid[number] | undefined)[][] = ways.map((way) => [...way]);
  for (const step of ways[0].length > 1 ? [0, ways[0].length - 1] : []) {
    const groups = new Map<string, typeof left>();
    for (const way of left) {
      const rest = way.with(step, undefined).join(" ");
      groups.set(rest, [...(groups.get(rest) ?? []), way]);
    }
    left = [...groups.values()].flatMap((group) => {
      const rest = group[0].with(step, undefined);
      const total = group.flatMap((way) => way[step]?.[0] ?? []).reduce((sum, cell) => sum + lateness[cell], 0);
      return total >= JOINED_LATENESS && rest.filter(Boolean).length >= leastSteps ? [rest] : group;
    });
  }
  return left.map((way) => way.filter((laid) => laid !== undefined));
}

/** The terms of a class, whose cells each hold one of some faces. Paths that spell a word alike on the same cells are one. */
export function plainTerms(
  size: Size,
  cells: readonly (readonly string[])[],
  words: Iterable<string>,
  rules: Rules,
  joining: Joining,
): Term[] {
  const spellingOf = (laid: Laid): string => laid.map(([, face]) => face).join();
  const facesOf = (laid: Laid): Term["faces"] => cells.map((_, cell) => laid.find(([used]) => used === cell)?.[1]);
  return [...new Set(words)].flatMap((word) => {
    const all = [...layings(size, cells, word)];
    // A tile that is Q or Qu can spell a word in several ways.
    return [...new Set(all.map(spellingOf))].flatMap((spelling) => {
      const ways = uncovered(
        all.filter((laid) => spellingOf(laid) === spelling),
        cells,
      );
      const distinct = new Map(
        joined(ways, joining)
          .map(facesOf)
          .map((faces) => [faces.join(), faces]),
      );
      return [...distinct.values()].map((faces) => ({ faces, points: rules.pointsFor([...word].length) }));
    });
  });
}

/**
 * No board of the class has more points than this, for any order of its cells. A board has at most the terms that skip the
 * first cell and those of its own face there, and each word on it is at least one of its terms.
 */
export function plainBound(terms: readonly Term[], [cell, ...later]: readonly number[]): number {
  if (cell === undefined || terms.length === 0) return terms.reduce((sum, { points }) => sum + points, 0);
  const boundWith = (face: string | undefined): number =>
    plainBound(
      terms.filter(({ faces }) => faces[cell] === face),
      later,
    );
  const needed = new Set(terms.flatMap(({ faces }) => faces[cell] ?? []));
  return boundWith(undefined) + Math.max(0, ...[...needed].map(boundWith));
}

export function boardsIn(boardClass: BoardClass): Uint8Array[] {
  return Array.from({ length: boardCount(boardClass) }, (_, number) =>
    boardAt(boardClass, number, new Uint8Array(boardClass.length)),
  );
}
