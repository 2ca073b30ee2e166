// The real screenshots of the reference data, and how a reading differs from their answers.

import { readFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { Doubt } from "../src/picture/reading.js";
import { dataFile, rowsOf } from "./measure.js";

interface Answer {
  readonly rules: string;
  readonly rows: readonly string[];
  readonly rack: string;
}

export interface Screenshot extends Answer {
  readonly name: string;
  readonly path: string;
  /** The built-in list of its language. */
  readonly list: string;
}

export interface Compared {
  readonly place: string;
  readonly right: string | undefined;
  readonly read: string | undefined;
  readonly isDoubt: boolean;
}

const LISTS: Readonly<Record<string, string>> = { en: "english", nl: "dutch", sv: "swedish", fr: "french" };

export function screenshots(): Screenshot[] {
  const [, ...rows] = rowsOf(dataFile("screenshots/index.tsv"));
  return rows.map(([name, game, language]) => {
    const path = dataFile(`screenshots/${name}`);
    const [board, rack] = readFileSync(path.replace(/\.\w+$/, ".txt"), "utf8").split(/^rack:/m);
    const rules = rack === undefined ? "boggle" : game;
    return { name, path, list: LISTS[language], rules, rows: board.trim().split("\n"), rack: rack?.trim() ?? "" };
  });
}

/** A picture at half its size, as a JPEG of quality 60. */
export async function shrunk(path: string): Promise<Uint8Array> {
  const image = await loadImage(readFileSync(path));
  const canvas = createCanvas(Math.round(image.width / 2), Math.round(image.height / 2));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode("jpeg", 60);
}

/** Each square and rack tile of the answer, with what was read there. */
export function compared(shot: Screenshot, reading: Answer & { readonly doubts: readonly Doubt[] }): Compared[] {
  const line = (part: string, row: number, ...texts: string[]): Compared[] => {
    const [right, read] = texts.map((text) => text.match(/\[.+?\]|./gu) ?? []);
    return Array.from({ length: Math.max(right.length, read.length) }, (_, column) => ({
      place: `${shot.name} ${part} ${row + 1},${column + 1}`,
      right: right[column],
      read: read[column],
      isDoubt: reading.doubts.some((doubt) => doubt.part === part && doubt.row === row && doubt.column === column),
    }));
  };
  const squares = shot.rows.flatMap((right, row) => line("square", row, right, reading.rows[row] ?? ""));
  return [...squares, ...line("rack", 0, shot.rack, reading.rack)];
}
