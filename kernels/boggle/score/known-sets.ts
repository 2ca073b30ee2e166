// Sets of the known board's paths, with a bit for each, so that 64 paths are tested at once.
//
// The paths that spell words come first. Those of one word lie side by side, and the place after them is the word's own. Each
// block of 64 places has words of one length. Place 0 belongs to no word.

import { BYTE_BITS, lanesOf, VECTOR_BYTES } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import { highMasks, wordLength } from "../../trie/node.js";
import { MASK_LETTERS, MAX_LENGTH, sideEntryOf } from "../../trie/trie.boundary.js";
import { LETTERS, NODE, noPath, OPEN, PATH_BYTES, pathsEnd, SAME_WORD, USED } from "./known-paths.js";
import { MAX_CELLS } from "./score.boundary.js";
import { CAPACITY } from "./work.js";

export const BLOCK_PLACES: u32 = 64;
export const BLOCK_BYTES: u32 = sizeof<u64>();
/** Each path may have a word of its own, and the places are padded for each length and at the end. */
const MOST_PLACES: u32 = 2 * CAPACITY + (MAX_LENGTH + 3) * BLOCK_PLACES;

// The numbers of the sets.

/** For each cell, the paths that use it. */
export const USING: u32 = 0;
/** For each cell, the paths that could step into it. */
export const BESIDE: u32 = USING + MAX_CELLS;
/** For each letter, the paths whose node has it. */
export const GOING_ON: u32 = BESIDE + MAX_CELLS;
/** The paths that spell a word. */
export const SPELLING: u32 = GOING_ON + MAX_ALPHABET;
/** For near.ts to fill: the paths that use a changed cell, and the words that have another path. */
export const BROKEN: u32 = SPELLING + 1;
export const KEPT: u32 = BROKEN + 1;
const SET_COUNT: u32 = KEPT + 1;

/** u32 a place: its path. */
const ORDER: usize = 0;
/** u32 a place: the node of its path. */
const NODES: usize = ORDER + MOST_PLACES * sizeof<u32>();
/** u64 a place: the cells of its path. */
const CELLS: usize = NODES + MOST_PLACES * sizeof<u32>();
/** u8 a block: the length of its words. */
const LENGTHS: usize = CELLS + MOST_PLACES * sizeof<u64>();
const SETS: usize = LENGTHS + MOST_PLACES / BLOCK_PLACES;
export const KNOWN_SETS_BYTES: usize = SETS + (SET_COUNT * MOST_PLACES) / BYTE_BITS;

let area: usize = 0;
/** A side table of the trie, with each word's place. */
let wordPlaces: usize = 0;
/** Its size, until it is first needed and cleared. */
let unclearedBytes: usize = 0;
/** The size of a set, and of its blocks that have words. */
export let setBytes: u32 = 0;
export let wordBytes: u32 = 0;
const gathered = memory.data(VECTOR_BYTES, 16);

export function placeSets(at: usize, sideTable: usize, sideTableBytes: usize): void {
  area = at;
  wordPlaces = sideTable;
  unclearedBytes = sideTableBytes;
}

export function setNumbered(number: u32): usize {
  return area + SETS + number * setBytes;
}

export function nodeIn(place: u32): usize {
  return load<u32>(area + place * sizeof<u32>(), NODES);
}

export function usedIn(place: u32): u64 {
  return load<u64>(area + place * sizeof<u64>(), CELLS);
}

/** The word's own place, or 0 if it is not on the known board. */
export function placeOfWord(node: usize): u32 {
  return load<u32>(sideEntryOf(wordPlaces, node));
}

function setPlaceOfWord(node: usize, place: u32): void {
  store<u32>(sideEntryOf(wordPlaces, node), place);
}

function pathAt(place: u32): usize {
  return item<u32>(area + ORDER, place);
}

export function lengthIn(block: u32): u32 {
  return load<u8>(area + block, LENGTHS);
}

export function isIn(set: usize, place: u32): bool {
  return ((load<u8>(set + place / BYTE_BITS) >> (place % BYTE_BITS)) & 1) !== 0;
}

/** Gives a place to a path, and returns the next. */
function put(place: u32, path: usize): u32 {
  setItem<u32>(area + ORDER, place, path);
  setItem<u32>(area + NODES, place, load<u32>(path, NODE));
  setItem<u64>(area + CELLS, place, load<u64>(path, USED));
  return place + 1;
}

function padded(from: u32, step: u32): u32 {
  let place = from;
  while (place % step) place = put(place, noPath);
  return place;
}

function forgetWords(): void {
  memory.fill(wordPlaces, 0, unclearedBytes);
  unclearedBytes = 0;
  for (let place: u32 = 0; place < wordBytes * BYTE_BITS; place++) setPlaceOfWord(nodeIn(place), 0);
}

/** Chains the paths of each word. Until the word has its place, its entry holds the last of them. */
function chainWords(): void {
  for (let path = noPath + PATH_BYTES; path < pathsEnd; path += PATH_BYTES) {
    const node = load<u32>(path, NODE);
    if (!wordLength(node)) continue;
    store<u32>(path, placeOfWord(node), SAME_WORD);
    setPlaceOfWord(node, path);
  }
}

/** Returns the next place. */
function placeWords(): u32 {
  let place = put(0, noPath);
  let length: u32 = 0;
  for (let last = noPath + PATH_BYTES; last < pathsEnd; last += PATH_BYTES) {
    const node = load<u32>(last, NODE);
    if (placeOfWord(node) !== last) continue;
    if (wordLength(node) !== length) place = padded(place, BLOCK_PLACES);
    length = wordLength(node);
    for (let path = last; path; path = load<u32>(path, SAME_WORD)) place = put(place, path);
    store<u8>(area + place / BLOCK_PLACES, length, LENGTHS);
    setPlaceOfWord(node, place);
    place = put(place, noPath);
  }
  return padded(place, BLOCK_PLACES);
}

function placeOthers(from: u32): u32 {
  let place = from;
  for (let path = noPath + PATH_BYTES; path < pathsEnd; path += PATH_BYTES) {
    put(place, path);
    place += u32(wordLength(load<u32>(path, NODE)) === 0);
  }
  return padded(place, VECTOR_BYTES * BYTE_BITS);
}

/** Turns a field of the paths into a set for each of its bits. The top bits of a byte from each of 16 paths are 16 places of one set. */
function fillSets(firstSet: u32, field: usize, members: u32): void {
  for (let place: u32 = 0; place < setBytes * BYTE_BITS; place += VECTOR_BYTES) {
    for (let byte: u32 = 0; byte * BYTE_BITS < members; byte++) {
      for (let lane: u32 = 0; lane < VECTOR_BYTES; lane++)
        store<u8>(lane, load<u8>(pathAt(place + lane) + field + byte), gathered);
      let bytes = v128.load(gathered);
      let at = setNumbered(firstSet + (byte + 1) * BYTE_BITS) + place / BYTE_BITS;
      for (let bit: u32 = 0; bit < BYTE_BITS; bit++, bytes = i8x16.add(bytes, bytes)) {
        at -= setBytes;
        store<u16>(at, lanesOf(bytes));
      }
    }
  }
}

function fillSpelling(): void {
  for (let at: u32 = 0; at < wordBytes; at += BLOCK_BYTES) {
    let block: u64 = 0;
    for (let bit: u32 = 0; bit < BLOCK_PLACES; bit++) block |= u64(pathAt(at * BYTE_BITS + bit) !== noPath) << bit;
    store<u64>(setNumbered(SPELLING) + at, block);
  }
}

/** Makes the sets of the paths that were just listed. */
export function makeSets(cellCount: u32): void {
  forgetWords();
  chainWords();
  const count = placeWords();
  wordBytes = count / BYTE_BITS;
  setBytes = placeOthers(count) / BYTE_BITS;
  fillSets(USING, USED, cellCount);
  fillSets(BESIDE, OPEN, cellCount);
  fillSets(GOING_ON, LETTERS, highMasks ? MAX_ALPHABET : MASK_LETTERS);
  fillSpelling();
}
