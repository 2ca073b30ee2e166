// A model of what leaves are worth. docs/strategy.md says how its parts add up, and docs/formats.md gives its file.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { LATE_TILES, OPENING_COUNT } from "../../../kernels/scrabble/play/play.boundary.js";
import { described, type Fields, isArrayOf, isRecord, isString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { BLANK } from "../../tiles/typed-tiles.js";

const MODEL_FORMAT = "tilewise-leaves";
const MODEL_VERSION = 2;
/** A shape counts blanks up to this many. */
export const MOST_BLANKS = 2;
/** The kernel holds a model's numbers as i16. */
const MOST_WEIGHT = 32_767;

/** All its values are whole tenths of a point. A list of tiles is in the order of `faces`. */
export interface LeaveModel {
  readonly format: "tilewise-leaves";
  readonly version: 1 | 2;
  /** How it was made, for people to read. */
  readonly origin: string;
  /** The tiles that it was trained for, each as FACE:COUNT:POINTS. A model may lack this. */
  readonly tiles?: string;
  /** The last is the blank, "?". */
  readonly faces: readonly string[];
  readonly vowels: readonly string[];
  /** What each tile is worth when it is kept, and when it is drawn. */
  readonly kept: readonly number[];
  readonly drawn: readonly number[];
  /** What two tiles add when both are kept, and when one or both are drawn. Row n has tile n with tiles 0 to n. */
  readonly keptPairs: readonly (readonly number[])[];
  readonly drawnPairs: readonly (readonly number[])[];
  /** What a leave adds by its count of blanks, then of vowels, and then of consonants. */
  readonly shapes: readonly (readonly (readonly number[])[])[];
  /** What a leave gains late in the game, by the tiles of the leave and the bag together. */
  readonly late: readonly number[];
  /** For each tile, what each pair of its further copies adds, when three or more are kept. Version 1 lacks this and the next three. */
  readonly repeats?: readonly number[];
  /** The most that the tiles of a leave can cost, and the most that a leave can be worth. 0 is no limit. */
  readonly floor?: number;
  readonly ceiling?: number;
  /** What the board is worth to one who has just moved, for the root of its count of each sort of opening. */
  readonly openings?: readonly number[];
  /** What it is worth to be the one to move. */
  readonly turn: number;
  /** The standard deviation of the rest of a game's spread, over the root of the tiles that are not on the board. */
  readonly swing: number;
}

export const listOf = <Item>(length: number, itemAt: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => itemAt(index));

export const pairsOf = (size: number, pair: (one: number, other: number) => number): number[][] =>
  listOf(size, (one) => listOf(one + 1, (other) => pair(one, other)));

export const pairIn = (pairs: LeaveModel["keptPairs"], one: number, other: number): number =>
  pairs[Math.max(one, other)][Math.min(one, other)];

/** A value for each shape of up to six tiles. */
export function shapesOf(shape: (blanks: number, vowels: number, consonants: number) => number): number[][][] {
  return listOf(MOST_BLANKS + 1, (blanks) =>
    listOf(FULL_RACK - blanks, (vowels) => listOf(FULL_RACK - blanks - vowels, (rest) => shape(blanks, vowels, rest))),
  );
}

export function shapeIn({ shapes }: LeaveModel, blanks: number, vowels: number, consonants: number): number {
  return shapes[Math.min(blanks, MOST_BLANKS)][vowels]?.[consonants] ?? 0;
}

/** Points as a number of a model. Adding 0 turns -0 into 0. */
export const tenths = (points: number): number =>
  Math.max(-MOST_WEIGHT, Math.min(Math.round(10 * points), MOST_WEIGHT)) + 0;

/** A model to which all leaves are alike. */
export function emptyModel(faces: readonly string[], vowels: readonly string[]): LeaveModel {
  return {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    origin: "",
    faces,
    vowels,
    kept: faces.map(() => 0),
    drawn: faces.map(() => 0),
    keptPairs: pairsOf(faces.length, () => 0),
    drawnPairs: pairsOf(faces.length, () => 0),
    shapes: shapesOf(() => 0),
    late: listOf(LATE_TILES, () => 0),
    repeats: faces.map(() => 0),
    floor: 0,
    ceiling: 0,
    openings: listOf(OPENING_COUNT, () => 0),
    turn: 0,
    swing: 1,
  };
}

const NUMBERS = [
  "kept",
  "drawn",
  "keptPairs",
  "drawnPairs",
  "shapes",
  "late",
  "repeats",
  "floor",
  "ceiling",
  "openings",
  "turn",
  "swing",
] as const;

/** Whether a value has numbers in their range just where another has. */
function isShapedLike(value: unknown, like: unknown): boolean {
  if (!Array.isArray(like)) return Number.isInteger(value) && Math.abs(value as number) <= MOST_WEIGHT;
  return (
    Array.isArray(value) && value.length === like.length && like.every((each, at) => isShapedLike(value[at], each))
  );
}

function modelFault(model: Fields): string | undefined {
  if (model.version !== 1 && model.version !== MODEL_VERSION) {
    return `the model has version ${described(model.version)}, and this Tilewise reads versions 1 and ${MODEL_VERSION}`;
  }
  const { faces, vowels, origin, tiles = "" } = model;
  if (
    !isArrayOf(faces, isString) ||
    faces.at(-1) !== BLANK ||
    new Set(faces).size < faces.length ||
    faces.length > LIMITS.alphabet + 1
  ) {
    return `the model's "faces" must be up to ${LIMITS.alphabet} different tiles, and then "${BLANK}"`;
  }
  if (!isArrayOf(vowels, (vowel) => faces.includes(vowel as string)))
    return `the model's "vowels" must be some of its faces`;
  if (!isString(origin)) return `the model's "origin" must be text`;
  if (!isString(tiles)) return `the model's "tiles" must be text`;
  const like = emptyModel(faces, []);
  const whole: Fields =
    model.version === 1 ? { repeats: like.repeats, openings: like.openings, floor: 0, ceiling: 0, ...model } : model;
  const wrong = NUMBERS.find((field) => !isShapedLike(whole[field], like[field]));
  if (wrong)
    return `the model's "${wrong}" lacks numbers, has too many, or has one that is not whole and within ±${grouped(MOST_WEIGHT)}`;
  if ((model as unknown as LeaveModel).shapes[0][0][0] !== 0)
    return `the model's "shapes" must start with 0, for the empty leave`;
  const negative = ["floor", "ceiling"].find((field) => (whole[field] as number) < 0);
  if (negative) return `the model's "${negative}" must not be below 0`;
  return (model.swing as number) > 0 ? undefined : `the model's "swing" must be above 0`;
}

const checked = new WeakSet<object>();

export function checkModel(model: unknown, file?: string): LeaveModel {
  if (!isRecord(model) || model.format !== MODEL_FORMAT) {
    const advice = [{ action: "make one", call: "trainLeaves" }] as const;
    throw new InputError("leaves", `this is no model of leaves, whose "format" is "${MODEL_FORMAT}"`, { file, advice });
  }
  const fault = checked.has(model) ? undefined : modelFault(model);
  if (fault) throw new InputError("leaves", fault, { file });
  checked.add(model);
  return model as unknown as LeaveModel;
}

/** A model as `parseLeaves` reads it: JSON, with a line for each field. */
export function formatLeaves(model: LeaveModel): string {
  const fields = Object.entries(checkModel(model)).map(
    ([name, value]) => `${JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}
