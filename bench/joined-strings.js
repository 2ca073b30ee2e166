// The baseline of the strings row: recursion that joins strings and buffers its output. Plain `node` runs it.
import { writeSync } from "node:fs";

const letters = process.argv[2];
const side = Math.sqrt(letters.length);
const STEPS = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];
const neighbours = Array.from(letters, (_, cell) =>
  STEPS.map(([down, right]) => [Math.floor(cell / side) + down, (cell % side) + right])
    .filter((place) => place.every((at) => at >= 0 && at < side))
    .map(([row, column]) => row * side + column),
);
const used = new Uint8Array(letters.length);
let buffer = "";

/** @param {number} cell @param {string} before */
function visit(cell, before) {
  const text = before + letters[cell];
  buffer += `${text}\n`;
  if (buffer.length > 65536) {
    writeSync(1, buffer);
    buffer = "";
  }
  used[cell] = 1;
  for (const next of neighbours[cell]) if (!used[next]) visit(next, text);
  used[cell] = 0;
}

for (let cell = 0; cell < letters.length; cell++) visit(cell, "");
writeSync(1, buffer);
