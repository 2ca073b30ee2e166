import { DICE_RULES, oneOf, SCRABBLE_RULES, SET_ASIDE, TEXT } from "../../state/inputs/fields.js";
import { defineInput } from "../../state/inputs/input.js";

export const COMPUTER_LEVELS = ["beginner", "casual", "equity", "expert"] as const;
export const MINUTES = ["1", "2", "3", "4", "5", "10"] as const;

/** The choices for the next round and the next game. */
export const playInput = defineInput("play", {
  linked: {},
  own: {
    dice: DICE_RULES,
    minutes: oneOf(MINUTES),
    opponent: oneOf([...COMPUTER_LEVELS, "friend"]),
    first: oneOf(["you", "computer"]),
    name0: TEXT,
    name1: TEXT,
    ...SCRABBLE_RULES,
    ...SET_ASIDE,
  },
});
