// Finds the words of a rack, in alphabetical order, and skips every branch that cannot rank above the floor.
// A word's rank is `points << 10 | 1023 - length`: more points first, then fewer tiles.
//
// The caller writes 8 bytes a letter at `rack`: how many the rack has, and the points of one.
//   below    the table of below.ts, for the words that are short enough
//   worth    a row for each depth, one i32 lane for each distinct letter of the rack: the points of its tiles left
//   word     u8 a letter of the word so far
//
// The bound of a branch is the points so far, plus the worth of those tiles left that occur below it.

import { childOf, letterBit, lettersOf, wordLength } from "../trie/node";

export { index } from "../trie/below";
export { attach } from "../trie/node";

/** Reports the first `length` letters of `word`, and returns the rank that a word must now beat. */
declare function found(length: u32, points: i32): i32;

const BINGO_TILES: u32 = 7;
const MAX_LENGTH: u32 = 1023;

export const rack: usize = memory.data(64 * 8, 16);
export const word: usize = memory.data(1024);
/** For each lane, its letter's bit in `below`; for each letter, its lane. */
const laneBits = memory.data(64 * 4, 16);
const laneOf = memory.data(64 * 4, 16);
/** Read at `oneLane - 4 * lane`, this has all ones in that lane alone. */
const oneLane = memory.data(128 * 4 + 16, 16) + 256;

let below: usize = 0;
let rowBytes: usize = 0;
let owned: u64 = 0;
let floor: i32 = 0;
let minLength: u32 = 0;
let maxLength: u32 = 0;
let bonusAt: u32 = 0;
let dearest: i32 = 0;
let bingo: i32 = 0;

function rank(points: i32, length: u32): i32 {
  return (points << 10) | i32(MAX_LENGTH - length);
}

/** Writes the next row of worth, less one tile, and returns the worth of its letters that are in `letters`. */
function worthLeft(row: usize, lane: usize, spent: i32, letters: u32): i32 {
  const zero = i32x4.splat(0);
  let sum = zero;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const left = i32x4.sub(v128.load(row + at), v128.and(i32x4.splat(spent), v128.load(oneLane + at - lane)));
    v128.store(row + rowBytes + at, left);
    sum = i32x4.add(sum, v128.andnot(left, i32x4.eq(v128.and(i32x4.splat(letters), v128.load(laneBits + at)), zero)));
  }
  sum = i32x4.add(sum, v128.shuffle<u32>(sum, sum, 2, 3, 0, 1));
  return i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
}

function visit(node: usize, depth: u32, points: i32, have: u64, blanks: u32, row: usize): void {
  const length = depth + 1;
  const hoped = (length < bonusAt ? dearest : 0) + (maxLength >= BINGO_TILES ? bingo : 0);
  for (let rest = lettersOf(node) & (blanks ? u64(-1) : have); rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const child = childOf(node, letter);
    const tile = rack + (letter << 3);
    const count = load<u32>(tile);
    const spent = select<i32>(load<i32>(tile, 4), 0, count !== 0);
    // On the bonus position a blank changes places with a real tile of its letter, if the rack has one.
    const total = points + spent + (length === bonusAt && owned & letterBit(letter) ? load<i32>(tile, 4) : 0);
    const further = load<u32>(below + (child >> 1));
    const bound = total + hoped + worthLeft(row, load<u32>(laneOf + (letter << 2)), spent, further);
    if (rank(bound, length) <= floor) continue;

    store<u8>(word + depth, letter);
    const scored = total + (length >= BINGO_TILES ? bingo : 0);
    if (rank(scored, length) > floor && wordLength(child) && length >= minLength) floor = found(length, scored);
    if (length === maxLength || rank(bound, length + 1) <= floor) continue;
    const haveLeft = have & ~(u64(count === 1) << u64(letter));
    const blanksLeft = blanks - u32(count === 0);
    if (!(further & (blanksLeft ? u32(-1) : u32(haveLeft) | u32(haveLeft >> 32)))) continue;
    store<u32>(tile, count - u32(count !== 0));
    visit(child, length, total, haveLeft, blanksLeft, row + rowBytes);
    store<u32>(tile, count);
  }
}

/** `bonus` is the position that counts double, from 1; `longest` is at least 1 and at most the rack's size. */
export function setRules(shortest: u32, longest: u32, bonus: u32, bingoPoints: i32, table: usize): void {
  below = table;
  minLength = shortest;
  maxLength = longest;
  bonusAt = bonus;
  bingo = bingoPoints;
}

/** Reports the words that rank above the floor. `worth` has room for 256 bytes a tile, and one row more. */
export function search(root: usize, letterCount: u32, blanks: u32, worth: usize): void {
  store<i32>(oneLane, -1);
  owned = 0;
  dearest = 0;
  let lanes: usize = 0;
  for (let letter: u32 = 0; letter < letterCount; letter++) {
    const count = load<i32>(rack + (letter << 3));
    if (!count) continue;
    const points = load<i32>(rack + (letter << 3), 4);
    owned |= letterBit(letter);
    dearest = max(dearest, points);
    store<u32>(laneOf + (letter << 2), lanes);
    store<u32>(laneBits + lanes, 1 << (letter & 31));
    store<i32>(worth + lanes, count * points);
    lanes += 4;
  }
  rowBytes = (lanes + 15) & ~15;
  for (; lanes < rowBytes; lanes += 4) store<u32>(laneBits + lanes, 0);
  floor = -1;
  visit(root, 0, 0, owned, blanks, worth);
}
