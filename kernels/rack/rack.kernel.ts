// Finds the words of a rack, depth first and so in alphabetical order. It skips every branch that cannot rank above the
// floor, which the caller raises as words are found.
//
// A letter takes a real tile while the rack has one, and a blank only after that. No other choice can score more, so
// each word is tried once.

import { lowest, wideBitOf, withoutLowest } from "../bits.js";
import { MAX_ALPHABET, MAX_WORD_LETTERS } from "../limits.boundary.js";
import { belowBits, lettersBelow } from "../trie/below.js";
import { childOf, lettersOf, wordLength } from "../trie/node.js";
import { BINGO_TILES, rankOf, STOCK_BYTES, STOCK_COUNT, STOCK_POINTS, stockOf } from "./rack.boundary.js";
import { addLane, clearLanes, closeLanes, rowBytes, worthLeft } from "./worth.js";

export { index } from "../trie/below.js";
export { attach } from "../trie/node.js";
export { fillTable } from "./rack-index.js";
export { lookUpBest, tiles } from "./subsets.js";

/** Reports the first `length` letters of `word`, and returns the rank that a word must now beat. */
declare function found(length: u32, points: i32): i32;

const EVERY_LETTER: u64 = u64(-1);

export const rack: usize = memory.data(MAX_ALPHABET * STOCK_BYTES, 16);
/** u8 a letter of the word so far. */
export const word: usize = memory.data(MAX_WORD_LETTERS);

/** The table of below.ts, or 0 for a search that goes without. */
let below: usize = 0;
let minLength: u32 = 0;
let maxLength: u32 = 0;
/** The position that counts double, from 1. */
let bonusAt: u32 = 0;
let bingo: i32 = 0;
/** The letters of the whole rack, and the points of its dearest tile. */
let owned: u64 = 0;
let dearest: i32 = 0;
let floor: i32 = 0;

function countIn(stock: usize): u32 {
  return load<u32>(stock, STOCK_COUNT);
}

function setCount(stock: usize, count: u32): void {
  store<u32>(stock, count, STOCK_COUNT);
}

function pointsIn(stock: usize): i32 {
  return load<i32>(stock, STOCK_POINTS);
}

/** If a blank would stand on the bonus position, it changes places with a real tile of its letter, where the rack has one. */
function bonusFor(letter: u32, stock: usize, position: u32): i32 {
  return position === bonusAt && owned & wideBitOf(letter) ? pointsIn(stock) : 0;
}

/** The most that the bonuses can still add to a word of `length` tiles. */
function bonusesToCome(length: u32): i32 {
  return (length < bonusAt ? dearest : 0) + (maxLength >= BINGO_TILES ? bingo : 0);
}

function offer(node: usize, length: u32, points: i32): void {
  const total = points + (length >= BINGO_TILES ? bingo : 0);
  if (rankOf(total, length) > floor && wordLength(node) && length >= minLength) floor = found(length, total);
}

/** The letters that some tiles can play. `letters` are those of the real ones. */
function playable(letters: u64, blanks: u32): u64 {
  return blanks ? EVERY_LETTER : letters;
}

/** Tries each letter that can follow a word of `depth` tiles. `left` is the letters of which a real tile is left. */
function visit(node: usize, depth: u32, points: i32, left: u64, blanks: u32, row: usize): void {
  const length = depth + 1;
  const toCome = bonusesToCome(length);
  for (let rest = lettersOf(node) & playable(left, blanks); rest; rest = withoutLowest(rest)) {
    // 1. Lay the tile. A blank scores nothing.
    const letter = lowest(rest);
    const child = childOf(node, letter);
    const stock = stockOf(rack, letter);
    const count = countIn(stock);
    const spent = select<i32>(pointsIn(stock), 0, count !== 0);
    const total = points + spent + bonusFor(letter, stock, length);

    // 2. Leave the branch if even all of its tiles that occur further down would not rank it.
    const further = below ? lettersBelow(below, child) : u32(EVERY_LETTER);
    const bound = total + toCome + inline.always(worthLeft(row, letter, spent, further));
    if (rankOf(bound, length) <= floor) continue;

    // 3. Report the word, if it is one. That may raise the floor, and a longer word ranks lower, so test the bound again.
    store<u8>(word + depth, letter);
    inline.always(offer(child, length, total));
    if (length === maxLength || rankOf(bound, length + 1) <= floor) continue;

    // 4. Go on, unless no tile that is left occurs further down.
    const stillLeft = left & ~(u64(count === 1) << u64(letter));
    const blanksLeft = blanks - u32(count === 0);
    if (!(further & belowBits(playable(stillLeft, blanksLeft)))) continue;
    setCount(stock, count - u32(count !== 0));
    visit(child, length, total, stillLeft, blanksLeft, row + rowBytes);
    setCount(stock, count);
  }
}

/** `longest` is at least 1, and at most the rack's size. `bonus` is 0 for none. */
export function setRules(shortest: u32, longest: u32, bonus: u32, bingoPoints: i32, belowAt: usize): void {
  assert(longest >= 1, "the search stops at a length that it reaches");
  below = belowAt;
  minLength = shortest;
  maxLength = longest;
  bonusAt = bonus;
  bingo = bingoPoints;
}

function readRack(letterCount: u32, firstRow: usize): void {
  owned = 0;
  dearest = 0;
  clearLanes();
  for (let letter: u32 = 0; letter < letterCount; letter++) {
    const stock = stockOf(rack, letter);
    if (!countIn(stock)) continue;
    owned |= wideBitOf(letter);
    dearest = max(dearest, pointsIn(stock));
    addLane(firstRow, letter, countIn(stock) * pointsIn(stock));
  }
  closeLanes();
}

/** Reports the words that rank above the floor. */
export function search(root: usize, letterCount: u32, blanks: u32, worthAt: usize): void {
  readRack(letterCount, worthAt);
  floor = -1;
  visit(root, 0, 0, owned, blanks, worthAt);
}
