// The anagram index: the words that some letters spell, found with one look-up. A set of letters is known by its hash,
// which is the sum of its letters' keys. So the hash of some tiles from the rack and some on the board is one addition.
// Two sets may share a hash, and fit.ts checks every word against the tiles.
//
// An index starts with the keys, a u32 for each letter, and two u32 for around.ts. Then it has a hash table for each length:
//   + 0   u32  its buckets    + 4   u32  the shift that takes a hash to its bucket    + 8   u32  how many words it has
// A bucket has about two words, and is 8 bytes:
//   + 0   u32  a filter, with two bits set for each of its words    + 4   u32  its first entry
// The entries lie bucket by bucket. Each is the hash as a u32, and then a byte for each letter.
//
// The short words, which most searches ask for, are together and stay in the cache.

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET, MAX_SIDE } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import { childOf, lettersOf, wordLength } from "../../trie/node.js";
import { scrambled } from "../random.js";

export const AROUND_TABLE: u32 = MAX_ALPHABET * 4;
export const AROUND_SHIFT: u32 = AROUND_TABLE + 4;
const HASH_TABLES: u32 = AROUND_TABLE + 16;
const HASH_TABLE_BYTES: u32 = 16;
const BUCKETS: u32 = 0;
const SHIFT: u32 = 4;
const WORD_COUNT: u32 = 8;
export const indexHeadBytes: u32 = HASH_TABLES + (MAX_SIDE + 1) * HASH_TABLE_BYTES;

const BUCKET_BYTES: u32 = 8;
const FILTER: u32 = 0;
const FIRST_ENTRY: u32 = 4;
export const ENTRY_LETTERS: u32 = 4;
const SECOND_BIT_SHIFT: u32 = 5;

export function keyOf(index: usize, letter: u32): u32 {
  return item<u32>(index, letter);
}

export function hashTableOf(index: usize, length: u32): usize {
  return index + HASH_TABLES + length * HASH_TABLE_BYTES;
}

export function bucketOf(hashTable: usize, hash: u32): usize {
  return load<usize>(hashTable, BUCKETS) + (hash >> load<u32>(hashTable, SHIFT)) * BUCKET_BYTES;
}

function filterBits(hash: u32): u32 {
  return bitOf(hash) | bitOf(hash >> SECOND_BIT_SHIFT);
}

/** False if a bucket has no word with a hash. It is true in error about once in 70 times. */
export function mayHave(bucket: usize, hash: u32): bool {
  const filter = load<u32>(bucket, FILTER);
  return ((filter >> hash) & (filter >> (hash >> SECOND_BIT_SHIFT)) & 1) !== 0;
}

export function firstEntry(bucket: usize): usize {
  return load<usize>(bucket, FIRST_ENTRY);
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
type Visit = (hashTable: usize, hash: u32, length: u32) => void;

function walk(index: usize, node: usize, hash: u32, length: u32, visit: Visit): void {
  if (wordLength(node)) visit(hashTableOf(index, length), hash, length);
  for (let rest = length < MAX_SIDE ? lettersOf(node) : 0; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    setItem<u8>(spelled, length, u8(letter));
    walk(index, childOf(node, letter), hash + keyOf(index, letter), length + 1, visit);
  }
}

function countWord(hashTable: usize, _hash: u32, _length: u32): void {
  store<u32>(hashTable, load<u32>(hashTable, WORD_COUNT) + 1, WORD_COUNT);
}

function sizeBucket(hashTable: usize, hash: u32, length: u32): void {
  const bucket = bucketOf(hashTable, hash);
  store<u32>(bucket, load<u32>(bucket, FILTER) | filterBits(hash), FILTER);
  store<u32>(bucket, firstEntry(bucket) + entryBytes(length), FIRST_ENTRY);
}

/** A bucket is filled from its end backwards, which leaves it pointing at its first entry. */
function placeWord(hashTable: usize, hash: u32, length: u32): void {
  const bucket = bucketOf(hashTable, hash);
  const entry = firstEntry(bucket) - entryBytes(length);
  store<usize>(bucket, entry, FIRST_ENTRY);
  store<u32>(entry, hash);
  for (let at: u32 = 0; at < length; at++) store<u8>(entry + at, item<u8>(spelled, at), ENTRY_LETTERS);
}

/** A power of two, of at least half the words. */
function bucketCount(hashTable: usize): u32 {
  return bitOf(31 - clz(load<u32>(hashTable, WORD_COUNT) | 2));
}

/** Writes the head of an index. Returns the bytes that the rest needs. */
export function planIndex(indexAt: usize, root: usize): u32 {
  memory.fill(indexAt, 0, indexHeadBytes);
  for (let letter: u32 = 0; letter < MAX_ALPHABET; letter++) setItem<u32>(indexAt, letter, u32(scrambled(letter)));
  walk(indexAt, root, 0, 0, countWord);
  let bytes: u32 = 0;
  for (let length: u32 = 0; length <= MAX_SIDE; length++) {
    const hashTable = hashTableOf(indexAt, length);
    bytes += (bucketCount(hashTable) + 1) * BUCKET_BYTES + load<u32>(hashTable, WORD_COUNT) * entryBytes(length);
  }
  return bytes;
}

export function fillIndex(indexAt: usize, root: usize, bodyAt: usize): void {
  let entries = bodyAt;
  for (let length: u32 = 0; length <= MAX_SIDE; length++) {
    const hashTable = hashTableOf(indexAt, length);
    store<usize>(hashTable, entries, BUCKETS);
    store<u32>(hashTable, clz(bucketCount(hashTable)) + 1, SHIFT);
    entries += (bucketCount(hashTable) + 1) * BUCKET_BYTES;
  }
  memory.fill(bodyAt, 0, entries - bodyAt);
  walk(indexAt, root, 0, 0, sizeBucket);
  for (let bucket = bodyAt, end = entries; bucket < end; bucket += BUCKET_BYTES) {
    entries += firstEntry(bucket);
    store<usize>(bucket, entries, FIRST_ENTRY);
  }
  walk(indexAt, root, 0, 0, placeWord);
}
