// The anagram index: the words that some letters spell, found with one look-up. A set of letters is known by its hash,
// which is the sum of its letters' keys. So the hash of some tiles from the rack and some on the board is one addition.
// Two sets may share a hash, and lay.ts checks every word against the tiles.
//
// An index starts with the keys, a u32 for each letter, and two u32 for around.ts. For each letter it has two u64: the letters
// that make a word of two before it, and after it. Then it has a hash table for each length:
//   + 0    u32  its buckets    + 4   u32  the shift that takes a hash to its bucket    + 8   u32  how many words it has
//   + 16   a Bloom filter of its words' hashes, which is small enough to stay in the cache
//   + 24   a Bloom filter of its completions: for a word less one letter, that letter. A blank or a hook asks for those
// A bucket is a u32 of its first entry. The entries lie bucket by bucket. Each is the hash as a u32,
// and then a byte for each letter.

import { bitOf, lowest, wideBitOf, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET, MAX_SIDE } from "../../limits.boundary.js";
import { item, itemAt, setItem } from "../../table.js";
import { childOf, lettersOf, wordLength } from "../../trie/node.js";
import { scrambled } from "../random.js";
import {
  addHash,
  addLetter,
  FILTER_HEAD_BYTES,
  filterBytes,
  lettersIn,
  mayHold,
  slotOf,
  startFilter,
} from "./filters.js";

export const AROUND_TABLE: u32 = MAX_ALPHABET * 4;
export const AROUND_SHIFT: u32 = AROUND_TABLE + 4;
const PARTNERS: u32 = AROUND_TABLE + 16;
const HASH_TABLES: u32 = PARTNERS + 2 * MAX_ALPHABET * 8;
const BUCKETS: u32 = 0;
const SHIFT: u32 = 4;
const WORD_COUNT: u32 = 8;
export const WORDS: u32 = 16;
const COMPLETIONS: u32 = WORDS + FILTER_HEAD_BYTES;
const HASH_TABLE_BYTES: u32 = COMPLETIONS + FILTER_HEAD_BYTES;
export const indexHeadBytes: u32 = HASH_TABLES + (MAX_SIDE + 1) * HASH_TABLE_BYTES;

const BUCKET_BYTES: u32 = 4;
export const ENTRY_LETTERS: u32 = 4;

export function keyOf(index: usize, letter: u32): u32 {
  return item<u32>(index, letter);
}

function partnersAt(index: usize, letter: u32, isAfter: u32): usize {
  return itemAt<u64>(index + PARTNERS, 2 * letter + isAfter);
}

/** The letters that make a word of two letters with one, before or after it. */
export function partnersOf(index: usize, letter: u32, isAfter: u32): u64 {
  return load<u64>(partnersAt(index, letter, isAfter));
}

export function hashTableOf(index: usize, length: u32): usize {
  return index + HASH_TABLES + length * HASH_TABLE_BYTES;
}

export function bucketOf(hashTable: usize, hash: u32): usize {
  return load<usize>(hashTable, BUCKETS) + (hash >> load<u32>(hashTable, SHIFT)) * BUCKET_BYTES;
}

/** 0 if a hash table has no word with a hash. */
export function mayHave(hashTable: usize, hash: u32): u32 {
  return u32(inline.always(mayHold(hashTable + WORDS, hash)));
}

/** The slot that `completionsOf` reads. */
export function completionsAt(hashTable: usize, hash: u32): usize {
  return inline.always(slotOf<u64>(hashTable + COMPLETIONS, hash));
}

/** The letters that may make a word of a hash table with those of a hash. */
export function completionsOf(hashTable: usize, hash: u32): u64 {
  return inline.always(lettersIn(load<u64>(inline.always(completionsAt(hashTable, hash))), hash));
}

export function firstEntry(bucket: usize): usize {
  return load<usize>(bucket);
}

/** A hash table has one bucket to spare, where its entries end. */
export function entriesEnd(bucket: usize): usize {
  return firstEntry(bucket + BUCKET_BYTES);
}

export function entryBytes(length: u32): u32 {
  return ENTRY_LETTERS + length;
}

export function firstBucket(hashTable: usize): usize {
  return bucketOf(hashTable, 0);
}

export function lastBucket(hashTable: usize): usize {
  return bucketOf(hashTable, u32.MAX_VALUE);
}

// Building takes three walks of the trie: to count the words of each hash table, to size each bucket, and to fill it.

const spelled = memory.data(MAX_SIDE);
type Visit = (index: usize, hashTable: usize, hash: u32, length: u32) => void;

function walk(index: usize, node: usize, hash: u32, length: u32, visit: Visit): void {
  if (wordLength(node)) visit(index, hashTableOf(index, length), hash, length);
  for (let rest = length < MAX_SIDE ? lettersOf(node) : 0; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    setItem<u8>(spelled, length, u8(letter));
    walk(index, childOf(node, letter), hash + keyOf(index, letter), length + 1, visit);
  }
}

function countWord(_index: usize, hashTable: usize, _hash: u32, _length: u32): void {
  store<u32>(hashTable, load<u32>(hashTable, WORD_COUNT) + 1, WORD_COUNT);
}

function sizeBucket(_index: usize, hashTable: usize, hash: u32, length: u32): void {
  const bucket = bucketOf(hashTable, hash);
  store<u32>(bucket, firstEntry(bucket) + entryBytes(length));
}

function addPartner(index: usize, place: u32): void {
  const partners = partnersAt(index, item<u8>(spelled, 1 - place), place);
  store<u64>(partners, load<u64>(partners) | wideBitOf(item<u8>(spelled, place)));
}

/** A bucket is filled from its end backwards, which leaves it pointing at its first entry. */
function placeWord(index: usize, hashTable: usize, hash: u32, length: u32): void {
  const bucket = bucketOf(hashTable, hash);
  const entry = firstEntry(bucket) - entryBytes(length);
  store<usize>(bucket, entry);
  store<u32>(entry, hash);
  addHash(hashTable + WORDS, hash);
  for (let at: u32 = 0; at < length; at++) {
    const letter = item<u8>(spelled, at);
    store<u8>(entry + at, letter, ENTRY_LETTERS);
    inline.always(addLetter(hashTable + COMPLETIONS, hash - keyOf(index, letter), letter));
    if (length === 2) addPartner(index, at);
  }
}

/** A power of two, of more than the words. */
function bucketCount(hashTable: usize): u32 {
  return bitOf(32 - clz(load<u32>(hashTable, WORD_COUNT) | 1));
}

/** About a third of the letters repeat one of their own word, or of an anagram. */
function completionCount(hashTable: usize, length: u32): u32 {
  return (load<u32>(hashTable, WORD_COUNT) * length * 2) / 3;
}

/** Writes the head of an index. Returns the bytes that the rest needs. */
export function planIndex(indexAt: usize, root: usize): u32 {
  memory.fill(indexAt, 0, indexHeadBytes);
  for (let letter: u32 = 0; letter < MAX_ALPHABET; letter++) setItem<u32>(indexAt, letter, u32(scrambled(letter)));
  walk(indexAt, root, 0, 0, countWord);
  let bytes: u32 = 0;
  for (let length: u32 = 0; length <= MAX_SIDE; length++) {
    const hashTable = hashTableOf(indexAt, length);
    const words = load<u32>(hashTable, WORD_COUNT);
    bytes += filterBytes(words) + filterBytes(completionCount(hashTable, length));
    bytes += (bucketCount(hashTable) + 1) * BUCKET_BYTES + words * entryBytes(length);
  }
  // An empty bucket at the very end points just past the entries, where queries.ts reads a byte.
  return bytes + 1;
}

export function fillIndex(indexAt: usize, root: usize, bodyAt: usize): void {
  let buckets = bodyAt;
  for (let length: u32 = 0; length <= MAX_SIDE; length++) {
    const hashTable = hashTableOf(indexAt, length);
    buckets = startFilter<u32>(hashTable + WORDS, buckets, load<u32>(hashTable, WORD_COUNT));
    buckets = startFilter<u64>(hashTable + COMPLETIONS, buckets, completionCount(hashTable, length));
  }
  let entries = buckets;
  for (let length: u32 = 0; length <= MAX_SIDE; length++) {
    const hashTable = hashTableOf(indexAt, length);
    store<usize>(hashTable, entries, BUCKETS);
    store<u32>(hashTable, clz(bucketCount(hashTable)) + 1, SHIFT);
    entries += (bucketCount(hashTable) + 1) * BUCKET_BYTES;
  }
  memory.fill(buckets, 0, entries - buckets);
  walk(indexAt, root, 0, 0, sizeBucket);
  for (let bucket = buckets, end = entries; bucket < end; bucket += BUCKET_BYTES) {
    entries += firstEntry(bucket);
    store<usize>(bucket, entries);
  }
  walk(indexAt, root, 0, 0, placeWord);
}
