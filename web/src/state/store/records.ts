// The present format of everything that the app keeps of a user's work. docs/app.md describes it.

import * as v from "valibot";
import { CARD } from "../../base/cards.js";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Time = v.pipe(Count, v.maxValue(8.64e15));
const InputRecord = v.record(v.string(), v.string());

const HistoryRecord = v.object({
  past: v.array(InputRecord),
  now: InputRecord,
  future: v.array(InputRecord),
  at: Time,
});

/** A tile of the rack. Once laid, it has a place and the letter that it stands for. */
const DraftTileRecord = v.object({
  face: v.string(),
  laid: v.optional(v.object({ row: Count, column: Count, face: v.string() })),
});

const GameRecord = v.object({
  /** The library's game in play, which the library checks. */
  game: v.looseObject({ players: v.array(v.string()), acts: v.array(v.unknown()) }),
  list: v.string(),
  computer: v.optional(v.object({ seat: Count, level: v.picklist(["beginner", "casual", "equity", "expert"]) })),
  started: Time,
  scores: v.array(v.number()),
  isOver: v.boolean(),
  resigned: v.optional(Count),
  /** The rack as the player has arranged it, after so many acts. */
  draft: v.optional(v.object({ acts: Count, tiles: v.array(DraftTileRecord) })),
});

const RoundRecord = v.object({
  board: v.string(),
  rules: v.picklist(["classic", "big", "super"]),
  list: v.string(),
  seconds: Count,
  daily: v.optional(v.string()),
  beat: v.optional(Count),
  started: Time,
  msLeft: Count,
  /** The page whose clock is running. */
  runner: v.optional(v.string()),
  found: v.array(v.object({ word: v.string(), points: Count })),
});

/** The words that are struck from the list with the record's id. */
const StruckRecord = v.array(v.pipe(v.string(), v.regex(/^[^\s|]+$/)));

const DeckRecord = v.object({
  name: v.string(),
  list: v.string(),
  tiles: v.string(),
  started: Time,
  /** Each is a line of text, since 30,000 of those are read and written many times faster than objects. base/cards.ts reads them. */
  cards: v.array(v.pipe(v.string(), v.regex(CARD))),
});

const SCHEMAS = {
  deck: DeckRecord,
  input: HistoryRecord,
  game: GameRecord,
  round: RoundRecord,
  setting: v.string(),
  struck: StruckRecord,
};

export type Kind = keyof typeof SCHEMAS;
export type Kept<Of extends Kind> = v.InferOutput<(typeof SCHEMAS)[Of]>;
/** A screen's input as it is stored: the parameters of its link, and what else it holds. */
export type Texts = Readonly<Partial<Record<string, string>>>;
export type DraftTile = v.InferOutput<typeof DraftTileRecord>;

/** A record's key is its kind, a slash and its id. */
export function splitKey(key: string): [kind: Kind, id: string] {
  const slash = key.indexOf("/");
  return [key.slice(0, slash) as Kind, key.slice(slash + 1)];
}

export function isSound(key: string, value: unknown): boolean {
  const [kind] = splitKey(key);
  return Object.hasOwn(SCHEMAS, kind) && v.is(SCHEMAS[kind], value);
}
