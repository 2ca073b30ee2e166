import { LineAnswerRecord } from "../../base/line-answer.js";
import { json, TEXT, TILES } from "../../state/inputs/fields.js";
import { defineInput } from "../../state/inputs/input.js";

/** A `text`, or a `file`'s name with its `answer`. It is too long, and too private, for a link. */
export const lineInput = defineInput("line", {
  linked: {},
  own: { tiles: TILES, text: TEXT, file: TEXT, answer: json(LineAnswerRecord) },
});
