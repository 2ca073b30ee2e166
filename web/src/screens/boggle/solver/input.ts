import { COUNT, FLAG, WORD_SEARCH } from "../../../state/inputs/fields.js";
import { defineInput } from "../../../state/inputs/input.js";
import { DICE_FIELDS } from "../dice-fields.js";

export const solverInput = defineInput("boggle", {
  linked: DICE_FIELDS,
  own: { cursor: COUNT, heat: FLAG, ...WORD_SEARCH },
});
