// Takes out of the trie what a search need not find again, and puts it all back afterwards.
//
// A word that is found is taken: its length is cleared. A branch with no word left is cut: its bit is cleared in its
// parent's mask. On a large board most short words are soon found, so most paths then end at their second or third cell.
//
//   a cut     u32   bits 0-5 the letter, and bits 6-31 the slot of its parent
//   a taking  u32   the node, then u32 its word's length

import { lowest, wideBitOf, withoutLowest } from "../../bits.js";
import { itemAt } from "../../table.js";
import { childOf, lettersOf, setLetters, setWordLength, wordLength } from "../../trie/node.js";
import { nodeAt, slotOf } from "../../trie/trie.boundary.js";
import { WILD } from "../cell.boundary.js";
import { CUT_BYTES, SUPPLY_ENTRIES, TAKEN_BYTES } from "./solve.boundary.js";

const CUT_SLOT_SHIFT: u32 = 6;
const CUT_LETTER_MASK: u32 = 63;
const TAKEN_NODE: usize = 0;
const TAKEN_LENGTH: usize = 4;

/** How many of each letter the board has, and how many wildcards. The caller writes it before `cutUnspellable`. */
export const supply: usize = memory.data(SUPPLY_ENTRIES * sizeof<u32>());

let cuts: usize = 0;
let cutsEnd: usize = 0;
let taken: usize = 0;
let takenEnd: usize = 0;

export function startLogs(cutsAt: usize, takenAt: usize): void {
  assert(cutsEnd === cuts && takenEnd === taken, "the last search has put the trie back");
  cuts = cutsAt;
  cutsEnd = cutsAt;
  taken = takenAt;
  takenEnd = takenAt;
}

export function takeWord(node: usize): void {
  store<u32>(takenEnd, node, TAKEN_NODE);
  store<u32>(takenEnd, wordLength(node), TAKEN_LENGTH);
  takenEnd += TAKEN_BYTES;
  setWordLength(node, 0);
}

export function cut(node: usize, letter: u32): void {
  inline.always(setLetters(node, inline.always(lettersOf(node)) & ~wideBitOf(letter)));
  store<u32>(cutsEnd, (slotOf(node) << CUT_SLOT_SHIFT) | letter);
  cutsEnd += CUT_BYTES;
}

function undoCut(entry: u32): void {
  const node = nodeAt(entry >> CUT_SLOT_SHIFT);
  setLetters(node, lettersOf(node) | wideBitOf(entry & CUT_LETTER_MASK));
}

/** Whether no word is left at a node or under it. */
export function isSpent(node: usize): bool {
  return lettersOf(node) === 0 && wordLength(node) === 0;
}

/** Cuts the words that need more of some letter than the board has. */
export function cutUnspellable(node: usize): void {
  for (let rest = lettersOf(node); rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    const own = itemAt<u32>(supply, letter);
    const source = load<u32>(own) ? own : itemAt<u32>(supply, WILD);
    const left = load<u32>(source);
    if (left) {
      store<u32>(source, left - 1);
      cutUnspellable(childOf(node, letter));
      store<u32>(source, left);
    }
    if (!left || isSpent(childOf(node, letter))) inline.always(cut(node, letter));
  }
}

export function restore(): void {
  while (cutsEnd > cuts) {
    cutsEnd -= CUT_BYTES;
    undoCut(load<u32>(cutsEnd));
  }
  while (takenEnd > taken) {
    takenEnd -= TAKEN_BYTES;
    setWordLength(load<u32>(takenEnd, TAKEN_NODE), load<u32>(takenEnd, TAKEN_LENGTH));
  }
}
