// Finds Scrabble moves with the forward trie alone. The rack's prefixes are walked once for the whole board: `lay`
// carries the set of squares that a prefix has reached, from every start at once. Where the square reached holds a
// tile, `extend` goes on along that one line.
//
//   reached    a set of squares for each number of tiles laid: where the next letter goes
//   met        u64 for each number of tiles laid: the letters on the board that some start meets after that many
//   meetings   u16 for each number of tiles and letter: a square + 1 with that tile; `others` links to further ones

import { childOf, hasChild, letterBit, lettersOf, wordLength } from "./node";
import {
  addTo,
  allowedAt,
  BAND,
  ends,
  fits,
  isIn,
  loadBand,
  NO_TILE,
  SET_BYTES,
  squares,
  startCount,
  starts,
  tileAt,
} from "./scrabble-band";
import { bound } from "./scrabble-bound";
import { FULL_RACK, offeredBy, rackSize, realCount, realsOf, tileFor, withLetter } from "./scrabble-rack";
import { floor, record, setBandStart } from "./scrabble-record";

export { index } from "./below";
export { attach } from "./node";
export { cells, setBoard } from "./scrabble-band";
export { rack, setRack, values } from "./scrabble-rack";
export { cursor, setOutput } from "./scrabble-record";
export { sort } from "./scrabble-sort";

const reached = memory.data(9 * 64, 64);
const met = memory.data(8 * 8, 16);
const meetings = memory.data(8 * 64 * 2, 16);
const others = memory.data(512 * 2);

/** The kinds of search, as types: each gets its own compiled code. */
type AnyMove = u8;
type BingoOnly = u16;

let below: usize = 0;
let wordStart: usize = 0;
let fullHand: u32 = 0;

/** Whether a hand's real tiles do not all occur under a node, so that no word there can use them up. */
function isHopeless<Kind>(node: usize, hand: u32): bool {
  return sizeof<Kind>() === sizeof<BingoOnly>() && (realsOf(hand) & ~load<u32>(below + (node >> 1))) !== 0;
}

function isWanted<Kind>(hand: u32): bool {
  return sizeof<Kind>() === sizeof<BingoOnly>() ? hand === 0 : hand !== fullHand;
}

function extend<Kind>(from: usize, at: usize, hand: u32, laid: u64): void {
  let node = from;
  let square = at;
  for (; tileAt(square); square += 16) {
    if (!inline.always(hasChild(node, tileAt(square) - 1))) return;
    node = childOf(node, tileAt(square) - 1);
  }
  if (wordLength(node) && isWanted<Kind>(hand)) record(wordStart, square, laid);
  for (let rest = inline.always(lettersOf(node)) & allowedAt(square) & offeredBy(hand); rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const child = childOf(node, letter);
    const tile = inline.always(tileFor(hand, letter));
    if (inline.always(isHopeless<Kind>(child, hand ^ tile))) continue;
    extend<Kind>(child, square + 16, hand ^ tile, inline.always(withLetter(laid, letter, tile)));
  }
}

/** Records a word of new tiles alone at every place where it fits. */
function recordEverywhere(length: u32, laid: u64): void {
  for (let part: u32 = 0; part < SET_BYTES; part += 8) {
    const at = (length << 6) + part;
    for (let rest = load<u64>(reached + at) & load<u64>(ends + at); rest; rest &= rest - 1) {
      const end = squares + (((part << 3) + u32(ctz(rest))) << 4);
      record(end - (length << 4), end, laid);
    }
  }
}

function advance(set: usize, fit: usize, part: u32): v128 {
  const next = i32x4.shl(v128.and(v128.load(set + part), v128.load(fit + part)), 1);
  v128.store(set + part, next, 64);
  return next;
}

function lay<Kind>(node: usize, count: u32, hand: u32, laid: u64): void {
  const set = reached + (count << 6);
  const letters = inline.always(lettersOf(node));
  for (let rest = letters & load<u64>(met + (count << 3)); rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const child = childOf(node, letter);
    if (inline.always(isHopeless<Kind>(child, hand))) continue;
    for (let after = u32(load<u16>(meetings + (count << 7) + (letter << 1))); after; ) {
      const start = after - 1 - count;
      if (inline.always(isIn(set, after - 1))) {
        wordStart = squares + (start << 4);
        extend<Kind>(child, squares + (after << 4), hand, laid);
      }
      after = load<u16>(others + (start << 1));
    }
  }
  if (wordLength(node) > 1 && isWanted<Kind>(hand)) recordEverywhere(count, laid);
  for (let rest = letters & offeredBy(hand); rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const child = childOf(node, letter);
    const tile = inline.always(tileFor(hand, letter));
    if (inline.always(isHopeless<Kind>(child, hand ^ tile))) continue;
    const fit = fits + (letter << 6);
    const any = v128.or(
      v128.or(inline.always(advance(set, fit, 0)), inline.always(advance(set, fit, 16))),
      v128.or(inline.always(advance(set, fit, 32)), inline.always(advance(set, fit, 48))),
    );
    if (v128.any_true(any)) lay<Kind>(child, count + 1, hand ^ tile, inline.always(withLetter(laid, letter, tile)));
  }
}

/** Searches with a hand. If `most` is not 0, only from the starts where `least` to `most` tiles could reach the floor. */
function searchBand<Kind>(root: usize, hand: u32, least: u32, most: u32): void {
  memory.fill(reached, 0, SET_BYTES);
  memory.fill(met, 0, 8 * 8);
  let isAny = false;
  for (let at: u32 = 0; at < startCount; at++) {
    const start = u32(load<u16>(starts + (at << 1))) >> 4;
    const gap = u32(load<u16>(starts + (at << 1))) & 15;
    if (most && bound(squares + (start << 4), least, most) < i32(floor)) continue;
    isAny = true;
    inline.always(addTo(reached, start));
    if (gap === NO_TILE) continue;
    const letter = tileAt(squares + ((start + gap) << 4)) - 1;
    const letters = load<u64>(met + (gap << 3));
    const meeting = meetings + (gap << 7) + (letter << 1);
    store<u16>(others + (start << 1), letters & letterBit(letter) ? load<u16>(meeting) : 0);
    store<u16>(meeting, start + gap + 1);
    store<u64>(met + (gap << 3), letters | letterBit(letter));
  }
  fullHand = hand;
  if (isAny) lay<Kind>(root, 0, hand, 0);
}

/**
 * Records the moves on the first `lineCount` lines. With a `table` of below.ts it seeks only the best: a rack with
 * blanks then tries its cheap searches first, so that their points rule out most starts of the dear one.
 */
export function search(root: usize, letterCount: u32, lineCount: u32, stride: u32, table: usize): void {
  below = table;
  const hand = (u32(1) << rackSize) - 1;
  for (let first: u32 = 0; first < lineCount * stride; first += BAND) {
    loadBand(root, first, lineCount, letterCount);
    setBandStart(first);
    if (!table || realCount === rackSize) {
      searchBand<AnyMove>(root, hand, 0, 0);
      continue;
    }
    if (rackSize === FULL_RACK) searchBand<BingoOnly>(root, hand, FULL_RACK, FULL_RACK);
    if (!floor) searchBand<AnyMove>(root, (1 << realCount) - 1, 0, 0);
    searchBand<AnyMove>(root, hand, 1, min(rackSize, FULL_RACK - 1));
  }
}
