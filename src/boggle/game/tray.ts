// A tray of dice: dealing one, perhaps with a word in it, and changing it a little.

import { type Random, shuffled } from "../../base/random.js";
import { type Board, BoardBuilder, neighboursOf, type Size } from "../board.js";

export type Faces = readonly string[];

export interface Die {
  readonly faces: Faces;
  readonly up: string;
  /** Part of the word that the board must contain. */
  readonly isFixed: boolean;
}

const SPELLING_STEPS = 200_000;

export function boardOf(tray: readonly Die[], { rows, columns }: Size): Board {
  const builder = new BoardBuilder(rows, columns);
  for (const { up } of tray) builder.add(up);
  return builder.board;
}

const rolled = (faces: Faces, random: Random): Die => ({ faces, up: faces[random(faces.length)], isFixed: false });

/** Dice that spell a word, in order, or undefined if none are found. */
export function spell(word: string, dice: readonly Faces[]): Die[] | undefined {
  let steps = 0;
  const from = (rest: string, left: readonly Faces[]): Die[] | undefined => {
    if (rest === "") return [];
    for (const faces of left) {
      for (const up of new Set(faces)) {
        if (!rest.startsWith(up) || steps++ > SPELLING_STEPS) continue;
        const further = from(
          rest.slice(up.length),
          left.filter((other) => other !== faces),
        );
        if (further) return [{ faces, up, isFixed: true }, ...further];
      }
    }
    return undefined;
  };
  return from(word, dice);
}

/** A random path of so many cells. A long one takes the most hemmed-in cell first, or it would mostly get stuck. */
function randomPath(size: Size, length: number, random: Random): number[] {
  const cells = size.rows * size.columns;
  for (;;) {
    const path = [random(cells)];
    const freeAround = (cell: number): number[] => neighboursOf(size, cell).filter((other) => !path.includes(other));
    while (path.length < length) {
      const ways = shuffled(freeAround(path[path.length - 1]), random);
      if (2 * length > cells) ways.sort((a, b) => freeAround(a).length - freeAround(b).length);
      if (ways.length === 0) break;
      path.push(ways[0]);
    }
    if (path.length === length) return path;
  }
}

export function deal(dice: readonly Faces[], size: Size, spelled: readonly Die[], random: Random): Die[] {
  if (spelled.length === 0) return shuffled(dice, random).map((faces) => rolled(faces, random));
  const path = randomPath(size, spelled.length, random);
  const others = deal(
    dice.filter((faces) => !spelled.some((die) => die.faces === faces)),
    size,
    [],
    random,
  );
  let next = 0;
  return dice.map((_, cell) => spelled[path.indexOf(cell)] ?? others[next++]);
}

/** The tray with one die rolled again, or two changed over. */
export function nudged(tray: readonly Die[], random: Random): Die[] {
  const result = [...tray];
  const [a, b] = [random(tray.length), random(tray.length)];
  if (tray[a].isFixed) return result;
  if (tray[b].isFixed || random(2)) result[a] = rolled(tray[a].faces, random);
  else [result[a], result[b]] = [tray[b], tray[a]];
  return result;
}
