// Lays a word on a spot, in every way that a subset of the rack can, and scores each.

import { bitOf, lowest, wideBitOf, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { FULL_RACK, headOf, tilesIn, withBlanks } from "../move.boundary.js";
import { pointsIn, wordPremiumIn } from "../position.boundary.js";
import {
  allowedOn,
  bonusFor,
  cellOn,
  crossedOn,
  crossPointsOn,
  pointsOfLetter,
  SQUARE_BYTES,
  squareAt,
  tilesOn,
} from "../position.js";
import { weightOf } from "./line.js";
import { blanksOf, holdersOf } from "./subsets.js";

/** Is given each move that is found: its head, points and letters, and the subset that it lays. */
export type Take = (head: u32, points: u32, letters: u64, used: u32) => void;

function takeNothing(_head: u32, _points: u32, _letters: u64, _used: u32): void {}

export let position: usize = 0;
export let subsets: usize = 0;
let take: Take = takeNothing;

// The spot in hand.
let head: u32 = 0;
/** What its move scores if the new tiles are worth nothing. */
let basePoints: i32 = 0;
/** For each empty square, its place in the word as a u32, and how often its tile counts as a u32. */
const places = memory.data(FULL_RACK * 4);
const weights = memory.data(FULL_RACK * 4);

let used: u32 = 0;
/** The letters that the blanks of `used` may stand for. */
let blankLetters: u64 = 0;

export function startLaying(positionAt: usize, subsetsAt: usize, taker: Take): void {
  position = positionAt;
  subsets = subsetsAt;
  take = taker;
}

/** The places of a spot that do not take every letter. */
export function checkedOn(line: u32, span: u32): u32 {
  return span & (tilesOn(position, line) | crossedOn(position, line));
}

function weighSpot(line: u32, span: u32): void {
  const start = lowest(span);
  const firstSquare = squareAt(position, line, start);
  const tiles = tilesOn(position, line) >> start;
  const crossed = crossedOn(position, line) >> start;
  let wordPremium: u32 = 1;
  let tilePoints: u32 = 0;
  let crossPoints: u32 = 0;
  let count: u32 = 0;
  for (let place: u32 = 0; place < popcnt(span); place++) {
    const square = firstSquare + place * SQUARE_BYTES;
    const isEmpty = ~(tiles >> place) & 1;
    wordPremium *= select<u32>(wordPremiumIn(cellOn(square)), 1, isEmpty);
    tilePoints += pointsIn(cellOn(square));
    crossPoints += crossPointsOn(square) * wordPremiumIn(cellOn(square));
    if (isEmpty) setItem<u32>(places, count++, place);
  }
  for (let tile: u32 = 0; tile < count; tile++) {
    const place = item<u32>(places, tile);
    const cell = cellOn(firstSquare + place * SQUARE_BYTES);
    setItem<u32>(weights, tile, inline.always(weightOf(cell, (crossed >> place) & 1, wordPremium)));
  }
  head = headOf(line, start, count);
  basePoints = tilePoints * wordPremium + crossPoints + bonusFor(position, count);
}

/** Lays a word's tiles from the nth on, out of `hand`. Where a blank could stand in for a tile, it tries both. */
function layTiles(word: usize, from: u32, handLeft: u32, pointsSoFar: u32, lettersSoFar: u64, blanksSoFar: u32): void {
  let hand = handLeft;
  let points = pointsSoFar;
  let letters = lettersSoFar;
  let blanks = blanksSoFar;
  for (let tile = from; tile < tilesIn(head); tile++) {
    const letter = u32(load<u8>(word + item<u32>(places, tile)));
    letters = (letters << 8) | u64(letter);
    blanks <<= 1;
    const blank = hand & blanksOf(subsets);
    if (blank && blankLetters & wideBitOf(letter)) {
      layTiles(word, tile + 1, hand ^ bitOf(lowest(blank)), points, letters, blanks | 1);
    }
    const real = hand & holdersOf(subsets, letter);
    if (!real) return;
    hand ^= bitOf(lowest(real));
    points += item<u32>(weights, tile) * pointsOfLetter(position, letter);
  }
  take(withBlanks(head, blanks, popcnt(blanks)), points, letters, used);
}

/** `span` is the spot's places on its line, and `letters` are what the subset's blanks may stand for. */
export function layWord(line: u32, span: u32, word: usize, subset: u32, letters: u64): void {
  let fits: u64 = 1;
  for (let rest = inline.always(checkedOn(line, span)); rest; rest = withoutLowest(rest)) {
    fits &= allowedOn(squareAt(position, line, lowest(rest))) >> u64(load<u8>(word + lowest(rest) - lowest(span)));
  }
  if (!fits) return;
  used = subset;
  blankLetters = letters;
  weighSpot(line, span);
  layTiles(word, 0, subset, basePoints, 0, 0);
}
