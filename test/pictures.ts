// Draws screenshots in the manner of the phone games. No font here has a weight that the reader's letters were drawn in.

import { decode } from "@cwasm/jpeg-turbo";
import { createCanvas } from "@napi-rs/canvas";
import { loadFont } from "../scripts/letters.js";
import { seededRandom, shuffled } from "../src/base/random.js";
import { boardLayout } from "../src/scrabble/rules/layout.js";
import { tileSet } from "../src/tiles/tile-set.js";
import { formatFace } from "../src/tiles/typed-tiles.js";

const families = new Map();
function fontOf([name, weight], size) {
  if (!families.has(name + weight)) families.set(name + weight, loadFont(name, weight));
  return `${size}px ${families.get(name + weight)}`;
}

const WORDFEUD = {
  page: "#2b3242",
  gap: "#181b21",
  plain: "#2d3138",
  premiums: { d: "#70995f", t: "#33609c", D: "#c8781e", T: "#8c2f35" },
  label: "#fff",
  tile: "#f6f2ea",
  ink: "#111",
  font: ["noto-sans-mono", 500],
  letter: [0.43, 0.8, 0.76],
  value: [0.9, 0.36, 0.32],
};
const CROSSPLAY = {
  page: "#fff",
  gap: "#fff",
  plain: "#efeeec",
  premiums: { d: "#efe6c8", t: "#dde7cc", D: "#d9def0", T: "#efdaf0" },
  label: "#555",
  tile: "#4472c0",
  ink: "#fff",
  font: ["libre-franklin", 600],
  letter: [0.42, 0.82, 0.62],
  value: [0.92, 0.31, 0.3],
  merges: true,
  showsZero: true,
};
export const LOOKS = {
  wordfeud: WORDFEUD,
  "wordfeud by day": {
    ...WORDFEUD,
    page: "#d5dbe4",
    gap: "#fafafa",
    plain: "#dcdfe4",
    tile: "#fdf6e3",
    font: ["roboto", 500],
  },
  crossplay: CROSSPLAY,
  "crossplay by night": {
    ...CROSSPLAY,
    page: "#121212",
    gap: "#121212",
    plain: "#2a2a2c",
    premiums: { d: "#4d4426", t: "#34452a", D: "#2e3755", T: "#4e2c52" },
    label: "#ccc",
    font: ["roboto", 700],
  },
  wwf: {
    ...WORDFEUD,
    page: "#e8e8e4",
    gap: "#fff",
    plain: "#e9e9e6",
    premiums: { d: "#5a9fd8", t: "#9dbd66", D: "#dc6a60", T: "#eb9654" },
    tile: "#f0b050",
    ink: "#3b1d08",
    font: ["arimo", 600],
    letter: [0.46, 0.85, 0.78],
    value: [0.92, 0.26, 0.24],
    merges: true,
  },
};

export const squaresOf = (row) => row.match(/\[.+?\]|./gu) ?? [];

/** A board of joined tiles that spell nothing: one of each in the set, some more, and a blank. The rack has the other blank. */
export function scattered(tiles, seed, more = 20) {
  const random = seededRandom(seed);
  const all = tileSet(tiles).tiles.filter(({ count }) => count > 0);
  const bag = all.flatMap(({ face, count }) => Array(count - 1).fill(face));
  const draw = () => formatFace(bag.splice(random(bag.length), 1)[0].toUpperCase());
  const laid = [...all.map(({ face }) => formatFace(face.toUpperCase())), ...Array.from({ length: more }, draw), "e"];
  const board = Array.from({ length: 15 }, () => Array(15).fill("."));
  let [row, column] = [7, 7];
  for (const tile of laid) {
    while (board[row][column] !== ".") {
      const step = random(2) * 2 - 1;
      if (random(2)) row = Math.max(0, Math.min(14, row + step));
      else column = Math.max(0, Math.min(14, column + step));
    }
    board[row][column] = tile;
  }
  const rack = Array.from({ length: 6 }, draw).toSpliced(random(7), 0, "?").join("");
  return { rows: board.map((squares) => squares.join("")), rack, tiles };
}

/** Wordfeud's premiums in a random order. */
export function randomLayout(seed) {
  const signs = [...boardLayout("wordfeud").rows.join("")].toSpliced(112, 1);
  return shuffled(signs, seededRandom(seed)).toSpliced(112, 0, ".").join("").match(/.{15}/g);
}

function painter(width, height, page) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  const box = (colour, x, y, wide, high, radius = 0) => {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, y, wide, high, radius);
    context.fill();
  };
  const print = (colour, font, size, text, x, y, textAlign = "center") => {
    Object.assign(context, { fillStyle: colour, font: fontOf(font, size), textAlign });
    context.fillText(text, x, y);
  };
  box(page, 0, 0, width, height);
  return { canvas, box, print };
}

/** A phone's screen with a board and a rack. `cover` is [row, column, rows, columns] of a grey box over the board. */
export function drawBoard({ look, rows, rack = "", tiles, layout, width = 720, cover }) {
  const style = LOOKS[look];
  const game = look.split(" ")[0];
  const premiums = layout ?? boardLayout(game).rows;
  const points = new Map(tileSet(tiles ?? game).tiles.map(({ face, points }) => [face, points]));
  const { canvas, box, print } = painter(width, 2 * width, style.page);
  const pitch = (0.98 * width) / rows.length;
  const [left, top] = [0.01 * width, 0.43 * width];
  const drawTile = (text, x, y, side, inset) => {
    const letters = text.replace(/[[\]?]/g, "");
    const isBlank = letters === letters.toLowerCase();
    box(
      style.tile,
      x + inset * side,
      y + inset * side,
      (1 - 2 * inset) * side,
      (1 - 2 * inset) * side,
      inset * 2 * side,
    );
    const [across, down, size] = style.letter;
    print(
      style.ink,
      style.font,
      (letters.length > 1 ? 0.7 : 1) * size * side,
      letters.toUpperCase(),
      x + across * side,
      y + down * side,
    );
    const value = isBlank ? (style.showsZero ? "0" : "") : String(points.get(letters.toLowerCase()));
    print(
      style.ink,
      ["roboto", 500],
      style.value[2] * side,
      value,
      x + style.value[0] * side,
      y + style.value[1] * side,
      "right",
    );
  };
  print(style.premiums.t, ["roboto", 700], 0.05 * width, "Your turn: 12 letters left", width / 2, 0.2 * width);
  box(style.gap, left, top, pitch * rows.length, pitch * rows.length);
  for (const [row, squares] of rows.entries()) {
    for (const [column, tile] of squaresOf(squares).entries()) {
      const [x, y, premium] = [left + column * pitch, top + row * pitch, premiums[row][column]];
      box(
        style.premiums[premium] ?? style.plain,
        x + 0.04 * pitch,
        y + 0.04 * pitch,
        0.92 * pitch,
        0.92 * pitch,
        0.1 * pitch,
      );
      const label =
        { d: "2L", t: "3L", D: "2W", T: "3W" }[premium] ?? (2 * row + 1 === rows.length && row === column ? "X" : "");
      print(style.label, ["roboto", 700], (label === "X" ? 0.8 : 0.43) * pitch, label, x + pitch / 2, y + 0.68 * pitch);
      if (tile !== ".") drawTile(tile, x, y, pitch, style.merges ? 0 : 0.035);
    }
  }
  for (const [at, tile] of squaresOf(rack).entries()) {
    if (tile !== " ") drawTile(tile, (at * width) / 7, 1.55 * width, width / 7, 0.04);
  }
  if (cover) box("#808080", left + cover[1] * pitch, top + cover[0] * pitch, cover[3] * pitch, cover[2] * pitch);
  return canvas;
}

/** A grid of letters, each with a value, and the first with a badge. A "#" leaves a hole. */
export function drawGrid({ rows, isDark = false, font = ["roboto", 700], width = 600 }) {
  const { canvas, box, print } = painter(width, 2 * width, isDark ? "#101018" : "#4f8f58");
  const pitch = (0.86 * width) / squaresOf(rows[0]).length;
  const [left, top, ink] = [0.07 * width, 0.7 * width, isDark ? "#f4f4f4" : "#161616"];
  print("#fff", font, 0.09 * width, "SCORE 1200", width / 2, 0.3 * width);
  for (const [row, faces] of rows.entries()) {
    for (const [column, face] of squaresOf(faces).entries()) {
      if (face === "#") continue;
      const [x, y, text] = [left + column * pitch, top + row * pitch, face.replace(/[[\]]/g, "")];
      box(isDark ? "#3a3f58" : "#ecd09a", x + 0.06 * pitch, y + 0.06 * pitch, 0.88 * pitch, 0.88 * pitch, 0.1 * pitch);
      print(
        ink,
        font,
        (text.length > 1 ? 0.46 : 0.56) * pitch,
        text[0].toUpperCase() + text.slice(1),
        x + pitch / 2,
        y + 0.7 * pitch,
      );
      print(ink, font, 0.15 * pitch, String(1 + ((row + column) % 9)), x + 0.82 * pitch, y + 0.24 * pitch);
    }
  }
  box("#c22", left - 0.02 * pitch, top - 0.02 * pitch, 0.32 * pitch, 0.32 * pitch, pitch);
  print("#fff", font, 0.14 * pitch, "TW", left + 0.14 * pitch, top + 0.19 * pitch);
  return canvas;
}

/** Part of a canvas, given in shares of its width, or all of it. */
export function pixelsOf(canvas, [x, y, width, height] = [0, 0, 1, canvas.height / canvas.width]) {
  const side = (share) => Math.round(share * canvas.width);
  return canvas.getContext("2d").getImageData(side(x), side(y), side(width), side(height));
}

export const asJpeg = (canvas, quality = 60) => decode(canvas.encodeSync("jpeg", quality));
