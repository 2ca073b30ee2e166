// Walks the rack's prefixes once for the whole board. A prefix carries the set of squares that it has reached, from
// every start at once. Like extend.ts, it takes a batch at a time, with few branches on the trie.
//
// A prefix is 96 bytes:
//   0  u32  its node's link    4  u32  its hand    8  u64  the letters laid    16  u64  its node's letters
//   32 the set of squares where its next letter goes
//
// For each number of tiles laid, the space has:
//   0        the tiles that some start meets after that many: 256 letters, u8 each, and their squares, u16 each
//   LIST     16 bytes for each prefix that has work to do: u64 a bit for each piece of work, then the prefix
//   BATCH    the prefixes

import { bitsOfLetters, bytesOfLetters, lanesWithChild, linkOf } from "../trie/node.js";
import { childAt, lengthAt } from "../trie/trie.boundary.js";
import { addTo, ends, fits, isIn, NO_TILE, SET_BYTES, squares, tileAt } from "./band.js";
import { addPath, addWord, isWanted, lettersFor, placeOf } from "./extend.js";
import { NONE_LAID, offeredBy, tileFor, withLetter } from "./rack.js";

const PREFIX_BYTES: u32 = 96;
const SET: u32 = 32;
const CAPACITY: u32 = 64;
const LIST: u32 = 768;
const BATCH: u32 = LIST + 16 * (CAPACITY + 4);
const LEVEL_BYTES: u32 = BATCH + PREFIX_BYTES * CAPACITY;
export const layBytes: u32 = 8 * LEVEL_BYTES;

const meetingCounts = memory.data(8 * 4, 16);
/** The squares where one word ends. */
const endsOfWord = memory.data(64, 16);
let space: usize = 0;

export function setPrefixSpace(address: usize): void {
  space = address;
}

export function clearStarts(): void {
  for (let part: u32 = 0; part < SET_BYTES; part += 16) v128.store(space + BATCH + part, i32x4.splat(0), SET);
  v128.store(meetingCounts, i32x4.splat(0));
  v128.store(meetingCounts, i32x4.splat(0), 16);
}

/** `gap` is the empty squares before the first tile, or NO_TILE. */
export function addStart(start: u32, gap: u32): void {
  inline.always(addTo(space + BATCH + SET, start));
  if (gap === NO_TILE) return;
  const level = space + gap * LEVEL_BYTES;
  const known = load<u32>(meetingCounts + (gap << 2));
  store<u8>(level + known, tileAt(squares + ((start + gap) << 4)) - 1);
  store<u16>(level + (known << 1), start + gap, 256);
  store<u32>(meetingCounts + (gap << 2), known + 1);
}

/** Lists a prefix if it has any work. Returns the list's new end. */
function listed(item: usize, prefix: usize, work: u64): usize {
  store<u64>(item, work);
  store<u32>(item, prefix, 8);
  return item + (u32(work !== 0) << 4);
}

/** Takes an item's first piece of work from it. Returns the item that has the next. */
function takeWork(item: usize, work: u64): usize {
  store<u64>(item, work & (work - 1));
  return item + (u32((work & (work - 1)) === 0) << 4);
}

/** Hands on the prefixes that can go through 16 of the tiles that lie `count` squares from a start. */
function meet<Kind>(level: usize, end: usize, count: u32, first: u32, valid: u32): void {
  const bytes = inline.always(bytesOfLetters(v128.load(level + first)));
  const bits = bitsOfLetters(v128.load(level + first));
  let last = level + LIST;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    const letters = v128.load64_zero(prefix, 16);
    const node = v128.shuffle<u32>(letters, letters, 0, 2, 1, 2);
    last = inline.always(listed(last, prefix, u64(inline.always(lanesWithChild(node, bytes, bits)) & valid)));
  }
  for (let item = level + LIST; item < last; ) {
    const work = load<u64>(item);
    const prefix = load<u32>(item, 8);
    const at = first + u32(ctz(work));
    const square = u32(load<u16>(level + (at << 1), 256));
    const node = childAt(load<u32>(prefix), load<u8>(level + at));
    const place = placeOf(square - count, square + 1, load<u32>(prefix, 4));
    item = inline.always(takeWork(item, work));
    inline.always(addPath<Kind>(node, place, load<u64>(prefix, 8), isIn(prefix + SET, square)));
  }
}

/** Takes the prefixes that are words, at every place where they fit. */
function takeWords(level: usize, end: usize, count: u32): void {
  const endings = ends + (count << 6);
  let last = level + LIST;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    const isWord = u32(lengthAt(load<u32>(prefix)) !== 0);
    last = inline.always(listed(last, prefix, u64(isWord)));
  }
  for (let item = level + LIST; item < last; item += 16) {
    const prefix = load<u32>(item, 8);
    let bytes: u64 = 0;
    for (let part: u32 = 0; part < SET_BYTES; part += 16) {
      const hits = v128.and(v128.load(prefix + part, SET), v128.load(endings + part));
      v128.store(endsOfWord + part, hits);
      bytes |= u64(i8x16.bitmask(i8x16.ne(hits, i8x16.splat(0)))) << u64(part);
    }
    while (bytes) {
      const byte = u32(ctz(bytes));
      const rest = u32(load<u8>(endsOfWord + byte));
      const square = (byte << 3) + ctz(rest);
      store<u8>(endsOfWord + byte, rest & (rest - 1));
      bytes &= bytes - u64((rest & (rest - 1)) === 0);
      inline.always(addWord(placeOf(square - count, square, 0), load<u64>(prefix, 8)));
    }
  }
}

function advance(prefix: usize, fit: usize, next: usize, part: u32): v128 {
  const reached = i32x4.shl(v128.and(v128.load(prefix + part, SET), v128.load(fit + part)), 1);
  v128.store(next + part, reached, SET);
  return reached;
}

function writePrefix<Kind>(prefix: usize, node: usize, hand: u32, laid: u64): void {
  store<u32>(prefix, linkOf(node));
  store<u32>(prefix, hand, 4);
  store<u64>(prefix, laid, 8);
  store<u64>(prefix, inline.always(lettersFor<Kind>(node, hand)), 16);
}

function lay<Kind>(level: usize, end: usize, count: u32): void {
  const meetings = load<u32>(meetingCounts + (count << 2));
  for (let first: u32 = 0; first < meetings; first += 16) {
    meet<Kind>(level, end, count, first, (u32(1) << min(meetings - first, 16)) - 1);
  }
  if (count > 1 && isWanted<Kind>(load<u32>(level + BATCH, 4))) takeWords(level, end, count);

  let last = level + LIST;
  for (let prefix = level + BATCH; prefix < end; prefix += PREFIX_BYTES) {
    last = inline.always(listed(last, prefix, load<u64>(prefix, 16) & offeredBy(load<u32>(prefix, 4))));
  }
  const nextLevel = level + LEVEL_BYTES;
  for (let item = level + LIST; item < last; ) {
    let next = nextLevel + BATCH;
    do {
      const work = load<u64>(item);
      const prefix = load<u32>(item, 8);
      const letter = u32(ctz(work));
      const hand = load<u32>(prefix, 4);
      const tile = inline.always(tileFor(hand, letter));
      const laid = inline.always(withLetter(load<u64>(prefix, 8), letter, tile));
      inline.always(writePrefix<Kind>(next, childAt(load<u32>(prefix), letter), hand ^ tile, laid));
      const fit = fits + (letter << 6);
      const any = v128.or(
        v128.or(inline.always(advance(prefix, fit, next, 0)), inline.always(advance(prefix, fit, next, 16))),
        v128.or(inline.always(advance(prefix, fit, next, 32)), inline.always(advance(prefix, fit, next, 48))),
      );
      next += PREFIX_BYTES & -u32(v128.any_true(any));
      item = inline.always(takeWork(item, work));
    } while (item < last && next < nextLevel + LEVEL_BYTES);
    if (next > nextLevel + BATCH) lay<Kind>(nextLevel, next, count + 1);
  }
}

export function layFromStarts<Kind>(root: usize, hand: u32): void {
  writePrefix<Kind>(space + BATCH, root, hand, NONE_LAID);
  lay<Kind>(space, space + BATCH + PREFIX_BYTES, 0);
}
