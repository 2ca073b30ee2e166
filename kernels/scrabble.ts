// Finds Scrabble moves with the forward trie alone. The rack's prefixes are walked once for the whole board: `lay`
// carries the set of squares that a prefix has reached, from every start at once. Where the square reached holds a
// tile, scrabble-extend.ts goes on along that one line.
//
//   reached    a set of squares for each number of tiles laid: where the next letter goes
//   meetings   for each number of tiles laid, the tiles that some start meets after that many: 256 letters, u8 each,
//              and their 256 squares, u16 each. `meetingCounts` says how many there are.

import { bitsOfLetters, bytesOfLetters, childOf, lanesWithChild, lettersOf, wordLength } from "./node";
import {
  addTo,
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
import {
  AnyMove,
  addPath,
  addWord,
  BingoOnly,
  finish,
  isHopeless,
  isWanted,
  placeOf,
  setBelow,
  setPathSpace,
} from "./scrabble-extend";
import { FULL_RACK, NONE_LAID, offeredBy, rackSize, realCount, tileFor, withLetter } from "./scrabble-rack";
import { floor, setBandStart } from "./scrabble-record";

export { index } from "./below";
export { attach } from "./node";
export { cells, lineTiles, setBoard } from "./scrabble-band";
export { rack, setRack, values } from "./scrabble-rack";
export { cursor, setOutput } from "./scrabble-record";
export { sort } from "./scrabble-sort";

const reached = memory.data(9 * 64, 64);
const meetingCounts = memory.data(8 * 4, 16);
const MEETING_BYTES: u32 = 1024;
let meetings: usize = 0;

/** The workspace is 8 KiB of meetings, and then that of scrabble-extend.ts. */
export function setWorkspace(address: usize): void {
  meetings = address;
  setPathSpace(address + 8 * MEETING_BYTES);
}

/** Takes a word of new tiles alone at every place where it fits. */
function takeEverywhere(length: u32, laid: u64): void {
  const set = reached + (length << 6);
  let bytes: u64 = 0;
  for (let part: u32 = 0; part < SET_BYTES; part += 16) {
    const hits = v128.and(v128.load(set + part), v128.load(ends + (length << 6) + part));
    bytes |= u64(i8x16.bitmask(i8x16.ne(hits, i8x16.splat(0)))) << u64(part);
  }
  for (; bytes; bytes &= bytes - 1) {
    const byte = u32(ctz(bytes));
    for (let rest = u32(load<u8>(set + byte) & load<u8>(ends + (length << 6) + byte)); rest; rest &= rest - 1) {
      const end = (byte << 3) + ctz(rest);
      inline.always(addWord(placeOf(end - length, end, 0), laid));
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
  const met = meetings + count * MEETING_BYTES;
  const metCount = load<u32>(meetingCounts + (count << 2));
  const mask = i64x2(i64(letters), i64(letters >> 32));
  for (let first: u32 = 0; first < metCount; first += 16) {
    const next = v128.load(met + first);
    let rest = inline.always(lanesWithChild(mask, inline.always(bytesOfLetters(next)), bitsOfLetters(next)));
    for (rest &= (u32(1) << min(metCount - first, 16)) - 1; rest; rest &= rest - 1) {
      const at = first + ctz(rest);
      const square = u32(load<u16>(met + (at << 1), 256));
      const place = placeOf(square - count, square + 1, hand);
      inline.always(addPath<Kind>(childOf(node, load<u8>(met + at)), place, laid, isIn(set, square)));
    }
  }
  if (wordLength(node) > 1 && isWanted<Kind>(hand)) takeEverywhere(count, laid);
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
  memory.fill(meetingCounts, 0, 8 * 4);
  let isAny = false;
  for (let at: u32 = 0; at < startCount; at++) {
    const start = u32(load<u16>(starts + (at << 1))) >> 4;
    const gap = u32(load<u16>(starts + (at << 1))) & 15;
    if (most && bound(squares + (start << 4), least, most) < i32(floor)) continue;
    isAny = true;
    inline.always(addTo(reached, start));
    if (gap === NO_TILE) continue;
    const known = load<u32>(meetingCounts + (gap << 2));
    store<u8>(meetings + gap * MEETING_BYTES + known, tileAt(squares + ((start + gap) << 4)) - 1);
    store<u16>(meetings + gap * MEETING_BYTES + (known << 1), start + gap, 256);
    store<u32>(meetingCounts + (gap << 2), known + 1);
  }
  if (!isAny) return;
  lay<Kind>(root, 0, hand, NONE_LAID);
  finish<Kind>();
}

/**
 * Records the moves on the first `lineCount` lines. With a `table` of below.ts it seeks only the best: a rack with
 * blanks then tries its cheap searches first, so that their points rule out most starts of the dear one.
 */
export function search(root: usize, letterCount: u32, lineCount: u32, stride: u32, table: usize): void {
  setBelow(table);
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
