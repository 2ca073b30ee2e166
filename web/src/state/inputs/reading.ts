// What an input knows of the picture that it was read from. Its doubts are kept with it, and the picture only in memory.

import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { ReadPicture } from "../../engine/picture.js";
import { newId } from "../store/store.js";
import type { Field } from "./fields.js";
import { json } from "./fields.js";

const Place = v.pipe(v.number(), v.integer(), v.minValue(0));
const AreaRecord = v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() });
const DoubtRecord = v.object({
  part: v.picklist(["square", "premium", "rack"]),
  row: Place,
  column: Place,
  /** The doubt is open for as long as this is what the input has there. */
  read: v.string(),
  others: v.array(v.string()),
  reason: v.string(),
  area: AreaRecord,
});
const ReadingRecord = v.object({ id: v.optional(v.string()), area: AreaRecord, doubts: v.array(DoubtRecord) });

export type Doubt = v.InferOutput<typeof DoubtRecord>;
export type Spot = Pick<Doubt, "part" | "row" | "column">;
export type Reading = v.InferOutput<typeof ReadingRecord>;
export type Held = Pick<ReadPicture, "picture" | "width">;

export const READING: Field<Reading> = json(ReadingRecord);

/** Enough to undo a picture or two. */
const MOST_HELD = 3;
const held = new Map<string | undefined, Held>();

export const pictureOf = (reading: Reading | undefined): Held | undefined => held.get(reading?.id);

/** Holds on to a picture. `contentAt` says what the input has at a spot. */
export function readingOf({ picture, width, area, doubts }: ReadPicture, contentAt: (spot: Spot) => string): Reading {
  const id = newId();
  held.set(id, { picture, width });
  for (const oldest of [...held.keys()].slice(0, -MOST_HELD)) held.delete(oldest);
  return { id, area, doubts: doubts.map((doubt) => ({ ...doubt, others: [...doubt.others], read: contentAt(doubt) })) };
}

/** A link, Back or Forward brings every linked field, where a change names only some. Their board is not the picture's. */
export const lapsedReading = (now: { board?: unknown }, coming: { board?: unknown }): { reading?: undefined } =>
  "list" in coming && "board" in coming && String(now.board) !== String(coming.board) ? { reading: undefined } : {};

/** The picture that is being read. A later one takes its place. */
export const comingPicture: Signal<File | undefined> = signal();

export function givePicture(file: File | undefined): void {
  comingPicture.value = file;
}

export const isPicture = (given: File | string): given is File & { type: `image/${string}` } =>
  typeof given !== "string" && (given.type.startsWith("image/") || /\.(?:png|jpe?g)$/i.test(given.name));
