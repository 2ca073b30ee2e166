// The best word of a small rack, without a walk of the trie. Seven tiles have 128 subsets, and the points of a word are those of
// the subset that it takes. So the answer is in the table of the dearest subset that spells anything.
//
// A word may be met with a blank where the rack has the real tile. It is then met again with that tile, and no lower.
//
// A choice is a subset with a number of blanks. The choices are numbered `blanks * subsets + subset`, and each has a u32 rank:
// as `rankOf` has it but with 16 in place of 1024, or 0 if the filter shows that it spells nothing.

import { bitOf, lanesOf, lowest, VECTOR_BYTES, withoutLowest } from "../bits.js";
import { item, itemAt, setItem } from "../table.js";
import { BINGO_TILES, INDEXED_BLANKS, INDEXED_TILES, TILE_BYTES, TILE_LETTER, TILE_POINTS } from "./rack.boundary.js";
import { filterOf, firstWord, hashShiftOf, LETTER_BITS, NO_TILES, NO_WORD, passes, primeOf } from "./rack-index.js";

/** A rack with more blanks has fewer subsets, so this is also the most choices. */
const SUBSETS: u32 = 1 << INDEXED_TILES;
const A_POINT: u32 = 16;
/** The rank of no tiles. Each tile takes 1 from it. */
const EMPTY_RANK: u32 = A_POINT - 1;
/** The choices that are compared at a time: four vectors, whose lanes pack into one. */
const GROUP: u32 = 16;

/** The caller writes the real tiles here. */
export const tiles: usize = memory.data(INDEXED_TILES * TILE_BYTES, 16);
/** For each subset, its u64 key, and the u32 rank that it would have without blanks. */
const keys = memory.data(SUBSETS * sizeof<u64>(), 16);
const bareRanks = memory.data(SUBSETS * sizeof<u32>(), 16);
const ranks = memory.data((SUBSETS + GROUP) * sizeof<u32>(), 16);

/** Each tile doubles the subsets: those so far, and the same with it. */
function listSubsets(count: u32): void {
  setItem<u64>(keys, 0, NO_TILES);
  setItem<u32>(bareRanks, 0, EMPTY_RANK);
  for (let tile: u32 = 0; tile < count; tile++) {
    const prime = primeOf(load<u32>(tiles + tile * TILE_BYTES, TILE_LETTER));
    const half = bitOf(tile);
    const more = load<u32>(tiles + tile * TILE_BYTES, TILE_POINTS) * A_POINT - 1;
    // Four at a time. While there are fewer, the next tile writes over those that are too many.
    for (let subset: u32 = 0; subset < half; subset += 4) {
      const key = itemAt<u64>(keys, subset);
      const rank = itemAt<u32>(bareRanks, subset);
      store<u64>(key + half * 8, load<u64>(key) * prime);
      store<u64>(key + half * 8, load<u64>(key, 8) * prime, 8);
      store<u64>(key + half * 8, load<u64>(key, 16) * prime, 16);
      store<u64>(key + half * 8, load<u64>(key, 24) * prime, 24);
      v128.store(rank + half * 4, i32x4.add(v128.load(rank), i32x4.splat(more)));
    }
  }
}

/** The filter's bytes are read one by one, and then four choices are ranked at once. Those past the last are written over. */
function rankChoices(subsets: u32, blanks: u32): void {
  const filter = filterOf(blanks);
  const shift = hashShiftOf(blanks);
  const first = itemAt<u32>(ranks, blanks * subsets);
  for (let subset: u32 = 0; subset < subsets; subset += 4) {
    const key = itemAt<u64>(keys, subset);
    const mayBeWords = i32x4(
      passes(filter, u32(load<u64>(key) >> shift)),
      passes(filter, u32(load<u64>(key, 8) >> shift)),
      passes(filter, u32(load<u64>(key, 16) >> shift)),
      passes(filter, u32(load<u64>(key, 24) >> shift)),
    );
    const four = i32x4.sub(v128.load(itemAt<u32>(bareRanks, subset)), i32x4.splat(blanks));
    v128.store(itemAt<u32>(first, subset), v128.and(four, i32x4.neg(mayBeWords)));
  }
}

/** Adds the bingo bonus, and clears the ranks of the choices that are too short or too long. A rank of 0 reads as 15 tiles. */
function applyRules(end: usize, shortest: u32, longest: u32, bingo: u32): void {
  const empty = i32x4.splat(EMPTY_RANK);
  const least = i32x4.splat(shortest);
  const most = i32x4.splat(longest);
  const bingoTiles = i32x4.splat(BINGO_TILES);
  const bonus = i32x4.splat(bingo * A_POINT);
  for (let at = ranks; at < end; at += VECTOR_BYTES) {
    const lengths = v128.andnot(empty, v128.load(at));
    const isBarred = v128.or(i32x4.lt_s(lengths, least), i32x4.gt_s(lengths, most));
    const ranked = i32x4.add(v128.load(at), v128.and(bonus, i32x4.eq(lengths, bingoTiles)));
    v128.store(at, v128.andnot(ranked, isBarred));
  }
}

function highestRank(end: usize): u32 {
  let four = i32x4.splat(0);
  for (let at = ranks; at < end; at += VECTOR_BYTES) four = i32x4.max_s(four, v128.load(at));
  const two = i32x4.max_s(four, v128.shuffle<u32>(four, four, 2, 3, 0, 1));
  return max(i32x4.extract_lane(two, 0), i32x4.extract_lane(two, 1));
}

function lanesWithRank(group: usize, rank: v128): u32 {
  const low = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(group), rank), i32x4.eq(v128.load(group, VECTOR_BYTES), rank));
  const high = i16x8.narrow_i32x4_s(
    i32x4.eq(v128.load(group, 2 * VECTOR_BYTES), rank),
    i32x4.eq(v128.load(group, 3 * VECTOR_BYTES), rank),
  );
  return lanesOf(i8x16.narrow_i16x8_s(low, high));
}

/** The first word of the choices of one rank, which are then cleared. They are gathered 64 at a time, to spare branches. */
function takeRank(choices: u32, count: u32, rank: u32): u64 {
  let first = NO_WORD;
  for (let start: u32 = 0; start < choices; start += 64) {
    let equals: u64 = 0;
    for (let part: u32 = 0; part < min<u32>(64, choices - start); part += GROUP) {
      equals |= u64(inline.always(lanesWithRank(itemAt<u32>(ranks, start + part), i32x4.splat(rank)))) << part;
    }
    for (; equals; equals = withoutLowest(equals)) {
      const choice = start + lowest(equals);
      first = min(first, firstWord(choice >> count, item<u64>(keys, choice & (bitOf(count) - 1))));
      setItem<u32>(ranks, choice, 0);
    }
  }
  return first;
}

/** Writes the best word of `count` real tiles and some blanks at `word`. Returns its length, or 0 if there is none. */
export function lookUpBest(word: usize, count: u32, blanks: u32, shortest: u32, longest: u32, bingo: u32): u32 {
  assert(count + blanks <= INDEXED_TILES && blanks <= INDEXED_BLANKS, "the tables have such words");
  assert(longest <= INDEXED_TILES, "a rank of 0 is too long");
  listSubsets(count);
  for (let used: u32 = 0; used <= blanks; used++) rankChoices(bitOf(count), used);
  const choices = (blanks + 1) << count;
  const end = itemAt<u32>(ranks, choices);
  for (let part: usize = 0; part < GROUP * sizeof<u32>(); part += VECTOR_BYTES) v128.store(end + part, i32x4.splat(0));
  applyRules(end, shortest, longest, bingo);
  for (let rank = highestRank(end); rank; rank = highestRank(end)) {
    let letters = takeRank(choices, count, rank);
    if (letters === NO_WORD) continue;
    const length = EMPTY_RANK & ~rank;
    for (let at = length; at > 0; letters >>= LETTER_BITS) store<u8>(word + --at, letters);
    return length;
  }
  return 0;
}
