// Walks the rack's prefixes once for the whole board. A prefix carries the set of squares that it has reached, from
// every start at once. Like extend.ts, it takes a batch at a time, with few branches on the trie.
//
// A prefix is 96 bytes:
//   + 0   u32  its node's link    + 4   u32  its hand    + 8   u64  the letters laid    + 16   u64  its node's letters
//   + 32  the set of squares where its next letter goes
//
// The space has a level for each number of tiles laid:
//   MET_LETTERS, MET_SQUARES   the tiles that some start meets after that many: u8 and u16 each
//   CHORES                     16 bytes for each prefix that has work to do: u64 a bit for each piece, u32 the prefix
//   BATCH                      the prefixes

import { lanesOf, lowest, membersBelow, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { letterOfCode } from "../../trie/list.boundary.js";
import { bitsOfLetters, bytesOfLetters, lanesWithChild, lettersOf, linkOf } from "../../trie/node.js";
import { childAt, lengthAt } from "../../trie/trie.boundary.js";
import { FULL_RACK } from "../move.boundary.js";
import { bandSquare, codeAt, endsOf, fitsOf, gapAt, NO_TILE, startAt, startCount } from "./band.js";
import { addPath, addWord } from "./extend.js";
import { NONE_LAID, offeredBy, tileFor, withLetter } from "./hand.js";
import { reachOf } from "./path.js";
import { addTo, BAND_SQUARES, isIn, SET_BYTES } from "./square-set.js";

const LINK: u32 = 0;
const HAND: u32 = 4;
const LAID: u32 = 8;
const NEXT_LETTERS: u32 = 16;
const SET: u32 = 32;
const PREFIX_BYTES: u32 = SET + SET_BYTES;

const CHORE_PREFIX: u32 = 8;
const CHORE_BYTES: u32 = 16;

const CAPACITY: u32 = 64;
/** An empty square comes before each tile that is met. */
const MOST_MET: u32 = BAND_SQUARES / 2;
const MET_LETTERS: u32 = 0;
const MET_SQUARES: u32 = MOST_MET;
const CHORES: u32 = MET_SQUARES + 2 * MOST_MET;
const BATCH: u32 = CHORES + CHORE_BYTES * (CAPACITY + 4);
const LEVEL_BYTES: u32 = BATCH + PREFIX_BYTES * CAPACITY;
const LEVELS: u32 = FULL_RACK + 1;
export const layBytes: u32 = LEVELS * LEVEL_BYTES;

const metCounts = memory.data(LEVELS * 4, 16);
/** The set of squares where one word ends. */
const endsOfWord = memory.data(SET_BYTES, 16);
let space: usize = 0;

export function setPrefixSpace(address: usize): void {
  space = address;
}

/** Lists a prefix if it has any work. Returns the list's new end. */
function addChore(chore: usize, prefix: usize, work: u64): usize {
  store<u64>(chore, work);
  store<u32>(chore, prefix, CHORE_PREFIX);
  return chore + u32(work !== 0) * CHORE_BYTES;
}

/** Takes a chore's first piece of work from it. Returns the chore that has the next. */
function takeWork(chore: usize, work: u64): usize {
  store<u64>(chore, withoutLowest(work));
  return chore + u32(withoutLowest(work) === 0) * CHORE_BYTES;
}

/** A prefix's letters, in the lanes where `loadNode` would put them. */
function nodeOf(prefix: usize): v128 {
  const letters = v128.load64_zero(prefix, NEXT_LETTERS);
  return v128.shuffle<u32>(letters, letters, 0, 2, 1, 2);
}

/** Hands on the prefixes that can go through 16 of the tiles that lie `count` squares from a start. */
function meet(level: usize, end: usize, count: u32, first: u32, valid: u32): void {
  const letters = v128.load(level + first, MET_LETTERS);
  const bytes = inline.always(bytesOfLetters(letters));
  const bits = bitsOfLetters(letters);
  let last = level + CHORES;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    last = inline.always(
      addChore(last, prefix, u64(inline.always(lanesWithChild(nodeOf(prefix), bytes, bits)) & valid)),
    );
  }
  for (let chore = level + CHORES; chore < last; ) {
    const work = load<u64>(chore);
    const prefix = load<u32>(chore, CHORE_PREFIX);
    const met = first + lowest(work);
    const square = u32(item<u16>(level + MET_SQUARES, met));
    const node = childAt(load<u32>(prefix, LINK), item<u8>(level + MET_LETTERS, met));
    const reach = reachOf(square - count, square + 1, load<u32>(prefix, HAND));
    chore = inline.always(takeWork(chore, work));
    inline.always(addPath(node, reach, load<u64>(prefix, LAID), isIn(prefix + SET, square)));
  }
}

/** Takes a prefix that is a word, at every place where it fits. It visits only the bytes of the set that have squares. */
function takeWord(prefix: usize, count: u32): void {
  let bytes: u64 = 0;
  for (let part: u32 = 0; part < SET_BYTES; part += VECTOR_BYTES) {
    const hits = v128.and(v128.load(prefix + part, SET), v128.load(endsOf(count) + part));
    v128.store(endsOfWord + part, hits);
    bytes |= u64(lanesOf(i8x16.ne(hits, i8x16.splat(0)))) << u64(part);
  }
  while (bytes) {
    const byte = lowest(bytes);
    const rest = u32(load<u8>(endsOfWord + byte));
    const square = byte * 8 + lowest(rest);
    store<u8>(endsOfWord + byte, withoutLowest(rest));
    bytes &= bytes - u64(withoutLowest(rest) === 0);
    inline.always(addWord(reachOf(square - count, square, 0), load<u64>(prefix, LAID)));
  }
}

function takeWords(level: usize, end: usize, count: u32): void {
  let last = level + CHORES;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    last = inline.always(addChore(last, prefix, u64(lengthAt(load<u32>(prefix, LINK)) !== 0)));
  }
  for (let chore = level + CHORES; chore < last; chore += CHORE_BYTES) {
    inline.always(takeWord(load<u32>(chore, CHORE_PREFIX), count));
  }
}

function writePrefix(prefix: usize, node: usize, hand: u32, laid: u64): void {
  store<u32>(prefix, linkOf(node), LINK);
  store<u32>(prefix, hand, HAND);
  store<u64>(prefix, laid, LAID);
  store<u64>(prefix, inline.always(lettersOf(node)), NEXT_LETTERS);
}

/** Keeps the squares of one vector that take a letter, and moves them one square on. */
function advance(prefix: usize, fit: usize, next: usize, part: u32): v128 {
  const reached = i32x4.shl(v128.and(v128.load(prefix + part, SET), v128.load(fit + part)), 1);
  v128.store(next + part, reached, SET);
  return reached;
}

/** Writes the prefix that is one letter longer. Returns whether it fits anywhere. */
function lengthen(prefix: usize, letter: u32, next: usize): bool {
  const hand = load<u32>(prefix, HAND);
  const tile = inline.always(tileFor(hand, letter));
  const laid = inline.always(withLetter(load<u64>(prefix, LAID), letter, tile));
  inline.always(writePrefix(next, childAt(load<u32>(prefix, LINK), letter), hand ^ tile, laid));
  const fit = fitsOf(letter);
  const first = inline.always(advance(prefix, fit, next, 0));
  const second = inline.always(advance(prefix, fit, next, VECTOR_BYTES));
  const third = inline.always(advance(prefix, fit, next, 2 * VECTOR_BYTES));
  const fourth = inline.always(advance(prefix, fit, next, 3 * VECTOR_BYTES));
  return v128.any_true(v128.or(v128.or(first, second), v128.or(third, fourth)));
}

/** Takes a batch of prefixes of `count` tiles. */
function lay(level: usize, end: usize, count: u32): void {
  // Step 1. Some go on through a tile of the board, and some are whole words.
  const metCount = item<u32>(metCounts, count);
  for (let first: u32 = 0; first < metCount; first += VECTOR_BYTES) {
    meet(level, end, count, first, membersBelow(min(metCount - first, VECTOR_BYTES)));
  }
  if (count > 1) takeWords(level, end, count);

  // Step 2. Each grows by every letter that both the trie and its hand have.
  let last = level + CHORES;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    last = inline.always(addChore(last, prefix, load<u64>(prefix, NEXT_LETTERS) & offeredBy(load<u32>(prefix, HAND))));
  }
  const nextLevel = level + LEVEL_BYTES;
  for (let chore = level + CHORES; chore < last; ) {
    let next = nextLevel + BATCH;
    do {
      const work = load<u64>(chore);
      next += PREFIX_BYTES & -u32(inline.always(lengthen(load<u32>(chore, CHORE_PREFIX), lowest(work), next)));
      chore = inline.always(takeWork(chore, work));
    } while (chore < last && next < nextLevel + LEVEL_BYTES);
    if (next > nextLevel + BATCH) lay(nextLevel, next, count + 1);
  }
}

/** Notes that a start meets the tile on a square after `gap` empty ones. */
function addMeeting(square: u32, gap: u32): void {
  const level = space + gap * LEVEL_BYTES;
  const known = item<u32>(metCounts, gap);
  setItem<u8>(level + MET_LETTERS, known, u8(letterOfCode(codeAt(bandSquare(square)))));
  setItem<u16>(level + MET_SQUARES, known, u16(square));
  setItem<u32>(metCounts, gap, known + 1);
}

/** Searches from all the starts of the band, with the empty prefix. */
export function layFromStarts(root: usize, hand: u32): void {
  const prefix = space + BATCH;
  writePrefix(prefix, root, hand, NONE_LAID);
  memory.fill(prefix + SET, 0, SET_BYTES);
  memory.fill(metCounts, 0, LEVELS * 4);
  for (let index: u32 = 0; index < startCount; index++) {
    inline.always(addTo(prefix + SET, startAt(index)));
    if (gapAt(index) !== NO_TILE) addMeeting(startAt(index) + gapAt(index), gapAt(index));
  }
  lay(space, prefix + PREFIX_BYTES, 0);
}
