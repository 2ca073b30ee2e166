// Hands leave values to the playing kernel. kernels/scrabble/play/play.boundary.ts gives the layout of an evaluator.

import {
  BLANK_STEP,
  BY_MODEL,
  BY_POINTS,
  BY_TABLE,
  CEILING,
  CONSONANT_STEP,
  DRAWN,
  DRAWN_PAIRS,
  FLOOR,
  IS_POSITIONAL,
  KEPT,
  KEPT_PAIRS,
  LATE,
  MODEL_BYTES,
  OPENINGS,
  PRIMES as PRIMES_AT,
  REPEATS,
  SHAPE_COUNT,
  SHAPES,
  SLOT_COUNT,
  STEPS,
  TABLE_KEYS,
  tableBytes,
  tableValuesAt,
  VOWEL_STEP,
} from "../../../kernels/scrabble/play/play.boundary.js";
import { TILE_ROOM } from "../../../kernels/scrabble/position.boundary.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import type { Arena, Scope } from "../../wasm/arena.js";
import { kernelTiles } from "../moves/position-writer.js";
import type { Leaves } from "./leaves.js";
import { type LeaveModel, listOf, pairIn, shapeIn } from "./model.js";
import { type LeaveTable, PRIMES } from "./table.js";

function writeModel(arena: Arena, evaluator: number, model: LeaveModel, faces: readonly string[]): void {
  const numbers = new Int16Array(arena.memory.buffer, evaluator, MODEL_BYTES / 2).fill(0);
  const write = (at: number, values: readonly number[]): void => numbers.set(values, at / 2);
  const tiles = faces.map((face) => model.faces.indexOf(face));
  write(
    STEPS,
    faces.map((face) => (face === BLANK ? BLANK_STEP : model.vowels.includes(face) ? VOWEL_STEP : CONSONANT_STEP)),
  );
  const writeByTile = (at: number, values: readonly number[] = []): void =>
    write(
      at,
      tiles.map((tile) => values[tile] ?? 0),
    );
  writeByTile(KEPT, model.kept);
  writeByTile(DRAWN, model.drawn);
  writeByTile(REPEATS, model.repeats);
  write(LATE, model.late);
  write(CEILING, [model.ceiling ?? 0]);
  write(OPENINGS, model.openings ?? []);
  write(FLOOR, [model.floor ?? 0]);
  const shapeAt = (sum: number): number =>
    shapeIn(model, Math.floor(sum / BLANK_STEP), sum % CONSONANT_STEP, Math.floor((sum % BLANK_STEP) / CONSONANT_STEP));
  write(SHAPES, listOf(SHAPE_COUNT, shapeAt));
  for (const [row, one] of tiles.entries()) {
    write(
      KEPT_PAIRS + 2 * TILE_ROOM * row,
      tiles.map((other) => pairIn(model.keptPairs, one, other)),
    );
    write(
      DRAWN_PAIRS + 2 * TILE_ROOM * row,
      tiles.map((other) => pairIn(model.drawnPairs, one, other)),
    );
  }
  arena.words[evaluator / 4] = BY_MODEL;
}

function writeTable(arena: Arena, evaluator: number, table: LeaveTable, faces: readonly string[]): void {
  const { buffer } = arena.memory;
  const slots = table.keys.length;
  arena.words[evaluator / 4] = BY_TABLE;
  arena.words[(evaluator + SLOT_COUNT) / 4] = slots;
  new Uint16Array(buffer, evaluator + PRIMES_AT).set(faces.map((face) => PRIMES[table.faces.indexOf(face)]));
  new Float64Array(buffer, evaluator + TABLE_KEYS, slots).set(table.keys);
  new Int32Array(buffer, evaluator + tableValuesAt(slots), slots).set(table.values);
}

/** A table, a rough model and one of version 1 do not. */
export const weighsOpenings = (leaves: Leaves | undefined): boolean =>
  leaves?.format === "tilewise-leaves" && leaves.openings?.some((weight) => weight !== 0) === true;

/** The address of an evaluator, which lasts as long as its scope. With no leaves, it goes by points. */
export function writeEvaluator(
  arena: Arena,
  scope: Scope,
  leaves: Leaves | undefined,
  set: TileSet,
  isPositional: boolean = false,
): number {
  const { evaluator } = arena.borrow(scope, {
    evaluator: leaves?.format === "table" ? tableBytes(leaves.keys.length) : MODEL_BYTES,
  });
  if (!leaves) arena.words[evaluator / 4] = BY_POINTS;
  else if (leaves.format === "table") writeTable(arena, evaluator, leaves, kernelTiles(set));
  else writeModel(arena, evaluator, leaves, kernelTiles(set));
  arena.words[(evaluator + IS_POSITIONAL) / 4] = Number(isPositional && weighsOpenings(leaves));
  return evaluator;
}
