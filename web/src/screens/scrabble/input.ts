// The input of the Board screen. A review lies beside the user's own position in it, and never replaces that.

import type { Game } from "tilewise/scrabble";
import * as v from "valibot";
import type { Cursor } from "../../base/board.js";
import { badLink } from "../../base/phrases.js";
import type { Words } from "../../base/words.js";
import type { Field, ValuesOf } from "../../state/inputs/fields.js";
import {
  COUNT,
  FLAG,
  json,
  LIST,
  oneOf,
  rackOf,
  SCRABBLE_RULES,
  SET_ASIDE,
  TEXT,
  whole,
} from "../../state/inputs/fields.js";
import { defineInput } from "../../state/inputs/input.js";
import { linkTo } from "../../state/inputs/link.js";
import type { Reading } from "../../state/inputs/reading.js";
import { lapsedReading, READING } from "../../state/inputs/reading.js";
import type { Reviewed } from "./review-words.js";
import { wordsOfReview } from "./review-words.js";

export const MAX_RACK = 40;

/** The mover's and the other's. One that is undefined is not known. */
export type Scores = readonly [number | undefined, number | undefined];

const SCORES: Field<Scores> = {
  parse(text): Scores | undefined {
    const [whole, ...both] = /^(-?\d{1,4})?\/(-?\d{1,4})?$/.exec(text) ?? [];
    const [own, other] = both.map((score) => (score === undefined ? score : Number(score)));
    return whole === undefined ? whole : [own, other];
  },
  format: (scores) => scores.join("/"),
  fault: badLink("score", "it is left empty"),
};

const CURSOR: Field<Cursor> = {
  parse(text): Cursor | undefined {
    const [, row, column, way] = /^(\d+) (\d+) (\w+)$/.exec(text) ?? [];
    return way === undefined ? way : { row: Number(row), column: Number(column), isDown: way === "down" };
  },
  format: ({ row, column, isDown }) => `${row} ${column} ${isDown ? "down" : "across"}`,
};

const POSITION = {
  /** The rows of a CGP. How they are read depends on the layout and the tiles. */
  board: TEXT,
  /** The tiles of the player to move, and those that the other is known to hold. */
  rack: rackOf(MAX_RACK, "it is empty"),
  other: rackOf(MAX_RACK, "it is empty"),
  /** Whether the user is the one who waits. */
  theirs: FLAG,
  ...SCRABBLE_RULES,
  scores: SCORES,
  /** The turns left, if it should be a last round. */
  left: whole(0, 2, badLink("count of turns", "it is worked out")),
  by: oneOf(["points", "equity"], badLink("ranking", "moves go by points")),
  list: LIST,
};

export type PositionValues = ValuesOf<typeof POSITION & typeof SET_ASIDE> & {
  readonly cursor?: Cursor;
  readonly reading?: Reading;
};

/** A position out of the review, with the tiles and the list of its game. */
export const exploredInput = defineInput("explore", {
  linked: POSITION,
  own: { cursor: CURSOR, gameTiles: SCRABBLE_RULES.tiles, gameList: TEXT },
});

export function exploredWords(reviewed: Reviewed): Words {
  const words = wordsOfReview(reviewed, exploredInput.now.gameTiles);
  return { ...words, list: reviewed.playedWith ?? exploredInput.now.gameList ?? words.list };
}

function exploredLink(reviewed: Reviewed): string {
  const { gameTiles: tiles } = exploredInput.now;
  return linkTo("board", exploredInput.linked, { ...exploredInput.history.now, tiles }, exploredWords(reviewed).list);
}

export const boardInput = defineInput("board", {
  linked: { ...POSITION, turn: COUNT, explore: FLAG, puzzle: FLAG },
  own: {
    cursor: CURSOR,
    ...SET_ASIDE,
    reading: READING,
    /** The record under review, which the library checks. */
    game: json(
      v.custom<Game>((game) =>
        v.is(v.object({ pragmas: v.array(v.object({ name: v.string(), value: v.string() })) }), game),
      ),
    ),
    /** The list of a game that was played here. */
    playedWith: TEXT,
  },
  lapsing: lapsedReading,
  otherLink: (now) => (now.game && now.turn !== undefined && now.explore ? exploredLink(now) : undefined),
});

export const NO_REVIEW = {
  game: undefined,
  playedWith: undefined,
  turn: undefined,
  explore: undefined,
  puzzle: undefined,
};
