// Board files as the Boggle assignments of two courses read them.
//
//   pitt        4          a square; lower case; "qu" is one cell, and a bare q is q
//   princeton   4 4        rows and columns; A to Z in capitals; "Qu" is the only Q

import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { type Board, checkBoard, type Size } from "../board.js";

export type CourseFormat = "pitt" | "princeton";

const FACES = { pitt: /^(?:\p{L}|qu)$/u, princeton: /^(?:[a-pr-z]|qu)$/ };

export function checkCourseFormat(name: string): CourseFormat {
  if (name === "pitt" || name === "princeton") return name;
  throw new InputError(
    "option",
    `the format must be pitt or princeton, not ${quoted(checkString(name, "option", "a format"))}`,
  );
}

/** Throws unless a format can hold any board of this size and these faces. */
export function checkCourseFits(format: CourseFormat, { rows, columns }: Size, faces: readonly string[]): void {
  if (format === "pitt" && rows !== columns) {
    throw new InputError("board", `the pitt format holds square boards, not one of ${rows}×${columns}`);
  }
  const odd = faces.find((face) => !FACES[format].test(face));
  if (odd === undefined) return;
  const held = format === "pitt" ? "single letters and Qu" : "A to Z, with Qu for Q";
  throw new InputError("board", `the ${format} format cannot hold the face ${quoted(odd)}; it has ${held}`);
}

/** A board file that the course's programs read, and that `parseBoard` reads back as the same board. */
export function formatCourseBoard(board: Board, format: CourseFormat): string {
  const { rows, columns, faces, cells } = checkBoard(board);
  checkCourseFits(
    checkCourseFormat(format),
    board,
    [...new Set(cells)].map((face) => faces[face]),
  );
  const written = faces.map((face) => (format === "pitt" ? face : (face[0].toUpperCase() + face.slice(1)).padEnd(2)));
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), (face) => written[face])
      .join(" ")
      .trimEnd(),
  );
  return [format === "pitt" ? rows : `${rows} ${columns}`, ...lines, ""].join("\n");
}
