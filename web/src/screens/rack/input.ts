import { badLink } from "../../base/phrases.js";
import { FLAG, LIST, rackOf, TEXT, TILES, uncrossed, WORD_SEARCH, whole } from "../../state/inputs/fields.js";
import { defineInput } from "../../state/inputs/input.js";

export const MAX_LETTERS = 60;
export const MAX_BONUS = 15;
export const MAX_LENGTH = 15;

const LENGTH = whole(2, MAX_LENGTH, badLink("word length", "there is no limit"));

export const rackInput = defineInput("rack", {
  linked: {
    letters: rackOf(MAX_LETTERS, "an example is shown"),
    tiles: TILES,
    bonus: whole(0, MAX_BONUS, badLink("bonus position", "there is none")),
    bingo: FLAG,
    pattern: TEXT,
    min: LENGTH,
    max: LENGTH,
    list: LIST,
  },
  own: WORD_SEARCH,
  lapsing: (now, coming, isReceived) => (isReceived ? { find: undefined } : uncrossed(now, coming)),
});
