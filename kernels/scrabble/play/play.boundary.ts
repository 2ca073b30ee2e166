// What the caller of the playing kernel writes for it, and what it gets back. Tiles are as in position.boundary.ts.

import { FULL_RACK } from "../move.boundary.js";
import { TILE_ROOM } from "../position.boundary.js";

/** Equities and the values of leaves are whole thousandths of a point. */
export const EQUITY_UNIT: i32 = 1000;
/** The most tiles of a set that can be played with. */
export const MAX_TILES: u32 = 1000;
/** With an empty bag, a move that does not go out loses what its leave would cost at the end, and unless there is a last round this much more. */
export const STAYING_IN: i32 = 10;

// An evaluator says how a player values leaves. It starts with a u32 of its kind.

export const BY_POINTS: u32 = 0;
export const BY_MODEL: u32 = 1;
export const BY_TABLE: u32 = 2;

// The rest of an evaluator with a model is i16, in tenths of a point. docs/strategy.md says what each part means.

export const MODEL_UNIT: i32 = 10;
/** A leave's shape is the sum of its tiles' steps. */
export const VOWEL_STEP: u32 = 1;
export const CONSONANT_STEP: u32 = FULL_RACK + 1;
export const BLANK_STEP: u32 = CONSONANT_STEP * CONSONANT_STEP;
export const SHAPE_COUNT: u32 = BLANK_STEP * CONSONANT_STEP;
/** A leave's value changes once it and the bag are fewer tiles than this. */
export const LATE_TILES: u32 = 24;

// An opening is a lone tile to play through, or an empty square that hooks onto a word. Each counts in its kind for every trait that it has.

/** Through a cheap tile or another; and onto a hook, by the dearest tile that it takes. */
export const THROUGH_CHEAP: u32 = 0;
export const THROUGH_OTHER: u32 = 1;
export const HOOK_CHEAP: u32 = 2;
export const HOOK_MIDDLING: u32 = 3;
export const HOOK_DEAR: u32 = 4;
export const MIDDLING_POINTS: u32 = 3;
export const DEAR_POINTS: u32 = 8;

/** The free squares on its two sides are enough for a bingo, or for a word of some length. */
export const BINGO_LANE: u32 = 0;
export const SHORT_LANE: u32 = 1;
/** What a word from there can reach. */
export const NEAR_TRIPLE: u32 = 2;
export const FAR_TRIPLE: u32 = 3;
export const NEAR_DOUBLE: u32 = 4;
export const TWO_WORD_PREMIUMS: u32 = 5;
export const WORD_AND_LETTER: u32 = 6;
/** A hook's own square, if a tile can go beside it. The trait after each is for a triple or more. */
export const ON_LETTER_PREMIUM: u32 = 7;
export const ON_WORD_PREMIUM: u32 = 9;
export const TRAITS: u32 = 11;
export const NEAR_SQUARES: u32 = 4;
export const OPENING_COUNT: u32 = (HOOK_DEAR + 1) * TRAITS;
export const OPENING_ROOM: u32 = 64;

/** A positional player weighs so many of the best moves, if they are this near to the best in equity and the bag has more than a rack. */
export const SHORTLIST: u32 = 8;
export const SHORTLIST_WINDOW: i32 = 6 * EQUITY_UNIT;

/** Each is 0 if there is none. A leave's value starts to level off at this share of the ceiling. */
export const FLOOR: u32 = 4;
export const CEILING: u32 = 6;
export const KNEE_PERCENT: i32 = 60;
/** 1 if its player also weighs what a move opens. */
export const IS_POSITIONAL: u32 = 8;
export const STEPS: u32 = 16;
export const KEPT: u32 = STEPS + 2 * TILE_ROOM;
export const DRAWN: u32 = KEPT + 2 * TILE_ROOM;
export const REPEATS: u32 = DRAWN + 2 * TILE_ROOM;
export const LATE: u32 = REPEATS + 2 * TILE_ROOM;
export const OPENINGS: u32 = LATE + 2 * LATE_TILES;
export const SHAPES: u32 = OPENINGS + 2 * OPENING_ROOM;
/** Each of these is a row of TILE_ROOM for each tile. */
export const KEPT_PAIRS: u32 = SHAPES + 2 * SHAPE_COUNT;
export const DRAWN_PAIRS: u32 = KEPT_PAIRS + 2 * TILE_ROOM * TILE_ROOM;
export const MODEL_BYTES: u32 = DRAWN_PAIRS + 2 * TILE_ROOM * TILE_ROOM;

// An evaluator with a table has a prime for each tile, as a u16. A leave's key is the product of its tiles' primes, whatever
// their order. It lies in the first free slot from the key's remainder by the count of slots, wrapping round.
// The slots are an f64 for each key, or 0, and then an i32 for each value.

export const SLOT_COUNT: u32 = 4;
export const PRIMES: u32 = 16;
export const TABLE_KEYS: u32 = PRIMES + 2 * TILE_ROOM;

export function tableValuesAt(slots: u32): u32 {
  return TABLE_KEYS + 8 * slots;
}

export function tableBytes(slots: u32): u32 {
  return tableValuesAt(slots) + 4 * slots;
}

// The turns of a game are its moves, as in move.boundary.ts. Its result is three i32.

export const FIRST_SCORE: u32 = 0;
export const SECOND_SCORE: u32 = 4;
export const TURN_COUNT: u32 = 8;
export const RESULT_BYTES: u32 = 12;

// A rollout's outcome is two f64: what the player has gained on the other, in points, and the tiles not on the board.
// Those are 0 if the game is over, and negative if the other player is to move.

export const GAIN: u32 = 0;
export const TILES_LEFT: u32 = 8;
export const OUTCOME_BYTES: u32 = 16;

// A sample for training is 24 bytes: a leave, the tiles drawn to it, and as an f64 the best equity of the two in points, less
// what the model's floor adds to the leave. Samples come in groups that share a board.

export const SAMPLE_KEPT: u32 = 0;
export const SAMPLE_DRAWN: u32 = 8;
export const SAMPLE_EQUITY: u32 = 16;
export const SAMPLE_BYTES: u32 = 24;
export const GROUP_SAMPLES: u32 = 8;

// A turn for training is four i32: the tiles of its leave and the bag, the leave's value, the
// mover's lead after it, and the tiles not on the board after it. Then come the counts of the openings that it leaves, as u8.

export const TURN_TILES: u32 = 0;
export const TURN_VALUE: u32 = 4;
export const TURN_LEAD: u32 = 8;
export const TURN_OFF_BOARD: u32 = 12;
export const TURN_OPENINGS: u32 = 16;
export const TURN_BYTES: u32 = TURN_OPENINGS + OPENING_ROOM;
