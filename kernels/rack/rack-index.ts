// An index of the short words by their letters, whatever the order. It has a table for each number of blanks, which gives the
// first word in the alphabet that some real tiles spell with just so many blanks.
//
// Each letter has a prime, and the key of some tiles is the product of theirs: so CAT and ACT share a key, and nothing else has
// it, since seven such primes fit a u64. The product starts from an odd number with well-mixed bits, which keeps keys distinct and
// makes their top bits a hash.
//
// Each is a hash table, which holds zeros at first. A filter follows its slots, with eight bits for each: one is set for the
// hash of every key. It is small enough to stay in the cache, and turns most absent keys away. A slot is:
//   + 0   u64   the key, or 0
//   + 8   u64   the word: a letter a byte, with the last in the low byte. So of two words of a length, the lesser comes first

import { bitOf, lowest, withoutLowest } from "../bits.js";
import { MAX_ALPHABET } from "../limits.boundary.js";
import { item, setItem } from "../table.js";
import { childOf, lettersOf, wordLength } from "../trie/node.js";
import { INDEXED_BLANKS, INDEXED_TILES, TABLE_SLOT_BYTES } from "./rack.boundary.js";

export const NO_TILES: u64 = 0x9e3779b97f4a7c15;
/** In place of a word. It comes after every word. */
export const NO_WORD: u64 = u64(-1);
export const LETTER_BITS: u32 = 8;

const KEY: usize = 0;
const WORD: usize = 8;
const FILTER_SHIFT: u32 = 3;
const BIT_IN_BYTE: u32 = 7;

const primes = memory.data(MAX_ALPHABET * sizeof<u16>());
/** u32 for each number of blanks: the address of its table, and how many bits number a slot of it. */
const tables = memory.data((INDEXED_BLANKS + 1) * sizeof<u32>());
const slotBits = memory.data((INDEXED_BLANKS + 1) * sizeof<u32>());

/** How many more keys the table that is being filled may take. */
let room: i32 = 0;

export function primeOf(letter: u32): u64 {
  return item<u16>(primes, letter);
}

function listPrimes(): void {
  for (let number: u32 = 2, count: u32 = 0; count < MAX_ALPHABET; number++) {
    let divisor: u32 = 2;
    while (number % divisor) divisor++;
    if (divisor === number) setItem<u16>(primes, count++, u16(number));
  }
}

export function filterOf(blanks: u32): usize {
  return item<u32>(tables, blanks) + (TABLE_SLOT_BYTES << item<u32>(slotBits, blanks));
}

/** A key shifted down by this is its bit in the filter. */
export function hashShiftOf(blanks: u32): u64 {
  return 64 - FILTER_SHIFT - item<u32>(slotBits, blanks);
}

/** 1 if the table may have a key with this hash, and else 0. */
export function passes(filter: usize, hash: u32): u32 {
  return (u32(load<u8>(filter + (hash >> FILTER_SHIFT))) >> (hash & BIT_IN_BYTE)) & 1;
}

/** The slot of a key, or the empty one where it would go. */
function slotOf(blanks: u32, key: u64): usize {
  const last = bitOf(item<u32>(slotBits, blanks)) - 1;
  let number = u32(key >> hashShiftOf(blanks)) >> FILTER_SHIFT;
  let slot = item<u32>(tables, blanks) + number * TABLE_SLOT_BYTES;
  while (load<u64>(slot, KEY) !== key && load<u64>(slot, KEY) !== 0) {
    number = (number + 1) & last;
    slot = item<u32>(tables, blanks) + number * TABLE_SLOT_BYTES;
  }
  return slot;
}

export function firstWord(blanks: u32, key: u64): u64 {
  const slot = inline.always(slotOf(blanks, key));
  return load<u64>(slot, KEY) ? load<u64>(slot, WORD) : NO_WORD;
}

/** Words come in alphabetical order, so the first under a key stays. */
function insert(blanks: u32, key: u64, word: u64): void {
  const slot = inline.always(slotOf(blanks, key));
  if (load<u64>(slot, KEY) || --room < 0) return;
  store<u64>(slot, key, KEY);
  store<u64>(slot, word, WORD);
  const hash = u32(key >> hashShiftOf(blanks));
  const byte = filterOf(blanks) + (hash >> FILTER_SHIFT);
  store<u8>(byte, load<u8>(byte) | bitOf(hash & BIT_IN_BYTE));
}

/** Indexes a word under each way to make `spare` of its first `length` letters blanks. `key` has the later ones. */
function insertEachWay(blanks: u32, word: u64, rest: u64, length: u32, spare: u32, key: u64): void {
  let letters = rest;
  let product = key;
  for (let left = length; left > 0; left--) {
    const letter = u8(letters);
    letters >>= LETTER_BITS;
    if (spare) insertEachWay(blanks, word, letters, left - 1, spare - 1, product);
    product *= primeOf(letter);
  }
  if (!spare) inline.always(insert(blanks, product, word));
}

function insertUnder(node: usize, blanks: u32, word: u64, length: u32): void {
  if (wordLength(node)) insertEachWay(blanks, word, word, length, blanks, NO_TILES);
  for (let rest = length < INDEXED_TILES && room >= 0 ? lettersOf(node) : 0; rest; rest = withoutLowest(rest)) {
    insertUnder(childOf(node, lowest(rest)), blanks, (word << LETTER_BITS) | lowest(rest), length + 1);
  }
}

/** Fills the table for so many blanks, which has 2 ** `bits` slots. Returns false if over three quarters of them are needed. */
export function fillTable(root: usize, blanks: u32, tableAt: usize, bits: u32): bool {
  listPrimes();
  setItem<u32>(tables, blanks, tableAt);
  setItem<u32>(slotBits, blanks, bits);
  room = (bitOf(bits) / 4) * 3;
  insertUnder(root, blanks, 0, 0);
  return room >= 0;
}
