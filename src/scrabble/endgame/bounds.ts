// What can be proven of an endgame whose search was stopped.

import { FULL_WIDTH } from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import { pointsOfFaces } from "../rules/bag.js";
import { BLOCK, PREMIUMS } from "../rules/layout.js";
import type { Position } from "../rules/position.js";
import type { EndgameProber } from "./prober.js";

export interface Bounds {
  readonly least: number;
  readonly most: number;
}

/** The further a goal is from the value, the easier it is to prove. */
const MARGINS = [100, 40, 15, 5];

/** Bounds that need no search. A tile makes at most two words, and none scores more than the best line would with every tile on it. */
function looseBounds({ board, layout, racks, tileSet, bingo }: Position): Bounds {
  const rows = board.map((row, y) => row.map((tile, x) => ({ tile, square: layout.rows[y][x] })));
  const lines = [...rows, ...rows[0].map((_, x) => rows.map((row) => row[x]))];
  const held = racks.map((rack) => pointsOfFaces(rack, tileSet));
  const worths = lines.map((line) => {
    const premiums = line.flatMap(({ tile, square }) => (tile || square === BLOCK ? [] : PREMIUMS[square]));
    const laid = pointsOfFaces(
      line.flatMap(({ tile }) => (tile && !tile.isBlank ? tile.face : [])),
      tileSet,
    );
    const points = laid + (held[0] + held[1]) * Math.max(0, ...premiums.map(({ letter }) => letter));
    return premiums.reduce((product, { word }) => product * word, points);
  });
  const gainOf = (seat: number): number => 2 * racks[seat].length * Math.max(...worths) + bingo + 2 * held[1 - seat];
  return { least: -gainOf(1), most: gainOf(0) };
}

/** Closes in on a guess from both sides, with some nodes for each. The prober stands at the position. */
export function boundsOf(
  prober: EndgameProber,
  position: Position,
  guess: number,
  known: Bounds,
  nodes: number,
): Bounds {
  const loose = looseBounds(position);
  let [least, most] = [Math.max(known.least, loose.least), Math.min(known.most, loose.most)];
  for (const side of [-1, 1]) {
    for (let [at, left] = [0, nodes]; at < MARGINS.length && left > 0; ) {
      const goal = guess + side * MARGINS[at];
      const result = least < goal && goal <= most ? prober.probeAll(goal, FULL_WIDTH, left) : undefined;
      left -= result?.nodes ?? 0;
      if (result?.isProven) [least, most] = result.value >= goal ? [result.value, most] : [least, result.value];
      if (!result || result.isDone) at++;
    }
  }
  return { least, most };
}
