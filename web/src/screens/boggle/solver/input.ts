import { COUNT, FLAG, WORD_SEARCH } from "../../../state/inputs/fields.js";
import { defineInput } from "../../../state/inputs/input.js";
import { lapsedReading, READING } from "../../../state/inputs/reading.js";
import { DICE_FIELDS, hasOtherDice } from "../dice-fields.js";

export const solverInput = defineInput("boggle", {
  linked: DICE_FIELDS,
  own: { cursor: COUNT, heat: FLAG, reading: READING, ...WORD_SEARCH },
  lapsing: (now, coming) =>
    hasOtherDice(now, coming) ? { find: undefined, ...lapsedReading(now, coming) } : undefined,
});
