import { COUNT, FLAG, WORD_SEARCH } from "../../../state/inputs/fields.js";
import { defineInput } from "../../../state/inputs/input.js";
import { DICE_FIELDS, hasOtherDice } from "../dice-fields.js";

export const solverInput = defineInput("boggle", {
  linked: DICE_FIELDS,
  own: { cursor: COUNT, heat: FLAG, ...WORD_SEARCH },
  lapsing: (now, coming) => (hasOtherDice(now, coming) ? { find: undefined } : undefined),
});
