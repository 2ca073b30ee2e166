import { badLink } from "../../base/phrases.js";
import { FLAG, LIST, oneOf, TEXT, TILES, uncrossed, whole } from "../../state/inputs/fields.js";
import { defineInput } from "../../state/inputs/input.js";

export const MAX_LENGTH = 15;
export const MAX_RANK = 9_999_999;

const unread = (part: string): string => badLink(part, "it is left out");
const LENGTH = whole(2, MAX_LENGTH, unread("word length"));
const RANK = whole(1, MAX_RANK, unread("rank"));

export const searchInput = defineInput("words", {
  linked: {
    pattern: TEXT,
    anagram: TEXT,
    within: TEXT,
    only: TEXT,
    has: TEXT,
    without: TEXT,
    min: LENGTH,
    max: LENGTH,
    vowels: whole(0, MAX_LENGTH, unread("count of vowels")),
    base: FLAG,
    sort: oneOf(["points", "probability", "commonness"] as const, unread("order")),
    from: RANK,
    top: RANK,
    tiles: TILES,
    list: LIST,
  },
  own: {},
  lapsing: (now, coming, isReceived) => (isReceived ? undefined : uncrossed(now, coming)),
});
