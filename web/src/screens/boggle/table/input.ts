import * as v from "valibot";
import { COUNT, json } from "../../../state/inputs/fields.js";
import { defineInput } from "../../../state/inputs/input.js";
import { DICE_FIELDS } from "../dice-fields.js";

/** A player, with their words as typed. */
const PlayerRecord = v.object({ name: v.string(), words: v.string() });

export type TablePlayer = v.InferOutput<typeof PlayerRecord>;

export const tableInput = defineInput("table", {
  linked: DICE_FIELDS,
  own: { cursor: COUNT, players: json<readonly TablePlayer[]>(v.array(PlayerRecord)) },
});
