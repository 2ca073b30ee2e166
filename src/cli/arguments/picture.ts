// A screenshot in place of a position or a board. It loads the reader, so import it only when a picture comes.

import { InputError } from "../../base/input-error.js";
import { atPlace } from "../../base/notice.js";
import { formatBoard } from "../../boggle/formats/board-text.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { decodePicture } from "../../node/files/load-picture.js";
import type { Pixels } from "../../picture/pixels.js";
import { lookAt } from "../../picture/reader/read.js";
import type { Doubt, PictureReading } from "../../picture/reading.js";
import { formatGrid, rulesLine } from "../../scrabble/formats/grid.js";
import type { RulesChoice } from "../../scrabble/rules/rules.js";
import { squareName } from "../../scrabble/rules/square.js";
import { languageOf } from "../../tiles/languages.js";
import { type TileSet, tileSet } from "../../tiles/tile-set.js";
import { STDERR, warn, write } from "../output/output.js";
import type { Arguments } from "./command.js";
import type { Given } from "./file-argument.js";
import { hasListFor } from "./word-lists.js";

type Asked = RulesChoice & { readonly listFor?: (args: Arguments, tiles: TileSet) => Promise<Lexicon> };

/** Reads a picture. The word list is loaded only if it may settle a doubt. */
export async function readingOf(
  args: Arguments,
  pixels: Pixels,
  file: string | undefined,
  { listFor, ...rules }: Asked,
): Promise<PictureReading> {
  const readWith = lookAt(pixels, { ...rules, file });
  const first = readWith();
  if (first.kind === "grid") return first;
  const tiles = first.position.tileSet;
  if (rules.listTiles && !rules.tiles && languageOf(tileSet(rules.listTiles)) !== languageOf(tiles)) {
    warn(
      atPlace(
        { file },
        `its tiles are the ${tiles.name} ones, but the word list goes with the ${rules.listTiles} ones`,
      ),
    );
  }
  const isOpen = first.doubts.some(
    ({ part, read, others }) => part === "square" && others.some((other) => other.toLowerCase() !== read.toLowerCase()),
  );
  return isOpen && listFor && hasListFor(args, tiles) ? readWith(await listFor(args, tiles)) : first;
}

/** What was read, as the other commands read it. Squares in doubt are in round brackets. */
export function writtenOut(reading: PictureReading): string {
  if (reading.kind === "grid") return `${formatBoard(reading.board).replaceAll("/", "\n")}\n`;
  const { position, rack, doubts } = reading;
  const grid = formatGrid(position, { marked: doubts.filter(({ part }) => part !== "rack") });
  return `${grid}${rack && `Rack: ${rack}\n`}${rulesLine(position)}\n`;
}

function placeOf({ part, row, column }: Doubt, { kind }: PictureReading): string {
  if (part === "rack") return `tile ${column + 1} of the rack`;
  return kind === "grid" ? `row ${row + 1}, column ${column + 1}` : squareName({ row, column });
}

export function warnOfDoubts(reading: PictureReading, file: string | undefined): void {
  for (const doubt of reading.doubts) {
    const read = doubt.read === "." ? (doubt.part === "premium" ? "plain" : "empty") : doubt.read;
    warn(atPlace({ file }, read ? `${placeOf(doubt, reading)} is read as ${read}, but ${doubt.reason}` : doubt.reason));
  }
}

/** What JSON says of a reading. */
export function fieldsOf(reading: PictureReading): object {
  const { rules, rows, rack, layout } = reading;
  const doubts = reading.doubts.map(({ area, ...doubt }) => doubt);
  return {
    rules,
    rows,
    rack,
    layout,
    doubts,
    ...(reading.kind === "position" && { tiles: reading.position.tileSet.name }),
  };
}

function wrongKind({ kind }: PictureReading, file: string | undefined): InputError {
  const [seen, command] = kind === "grid" ? ["a grid of letters", "boggle"] : ["a crossword board", "scrabble moves"];
  return new InputError("picture", `the picture has ${seen}; give it to tilewise ${command}`, { file });
}

/** A picture as text, of the kind that a command takes. What was read goes to standard error, to be checked by eye. */
export async function pictureAsText(
  args: Arguments,
  given: Given,
  kind: PictureReading["kind"],
  asked: Asked = {},
): Promise<Given> {
  const { file } = given;
  const reading = await readingOf(args, await decodePicture(given.picture as Uint8Array, file), file, asked);
  if (reading.kind !== kind) throw wrongKind(reading, file);
  const text = writtenOut(reading);
  // These two draw the board themselves.
  if (args.has("json") || !["scrabble moves", "scrabble score"].includes(args.command)) write(text, STDERR);
  warnOfDoubts(reading, file);
  args.assumed.picture = fieldsOf(reading);
  return { ...given, text };
}
