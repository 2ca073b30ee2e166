// The depth-first search from one cell.

import { lanesEqual, lowest, withoutLowest } from "../../bits.js";
import { letterOfCode } from "../../trie/list.boundary.js";
import {
  bitsOfLetters,
  bytesOfLetters,
  childOf,
  hasChild,
  highMasks,
  lanesWithChild,
  lettersOf,
  loadNode,
  wordLength,
} from "../../trie/node.js";
import { DEAD, OPTIONAL, WILD } from "../cell.boundary.js";
import { cut, isSpent, takeWord } from "./cuts.js";
import { ALL_WAYS, distanceOf, firstLetterOf, firstLettersOf, neighboursOf, tailAt, tails } from "./grid.js";
import { LONG, STEP_BYTES, STEP_CELL, STEP_LETTER } from "./solve.boundary.js";

/** Reports the word that some steps spell. */
declare function found(stepsAt: usize, length: u32, node: usize): void;

export let trail: usize = 0;
let minLength: u32 = 0;
let through: usize = 0;

/** The steps that the search may still take. Below zero it unwinds at once. */
export let stepsLeft: i32 = 0;

export function setStepsLeft(steps: i32): void {
  stepsLeft = steps;
}

/** A word counts only while the cell `throughAt` is DEAD, as a cell in use is. A cell of the border lets all count. */
export function setRules(shortest: u32, throughAt: usize, trailAt: usize): void {
  minLength = shortest;
  through = throughAt;
  trail = trailAt;
}

/** Takes the word of a path. A word that is too short is taken too, so that its branch can be cut. */
export function meetWord(node: usize, steps: usize, length: u32): void {
  if (length < minLength) takeWord(node);
  else if (load<u8>(through) === DEAD) {
    takeWord(node);
    found(steps, length, node);
  }
}

/** The ways from a cell that lead to a wildcard, or to a letter that can come next. */
function waysOn(node: usize, cell: usize): u32 {
  const around = neighboursOf(cell);
  const letters = firstLettersOf(around);
  const wild = lanesEqual(around, WILD);
  const loaded = highMasks ? loadNode<u64>(node) : loadNode<u32>(node);
  return (lanesWithChild(loaded, bytesOfLetters(letters), bitsOfLetters(letters)) | wild) & ALL_WAYS;
}

/** The path has just used all of `cell`, and stands at `node`. */
function goOn(node: usize, cell: usize, length: u32): void {
  if (wordLength(node)) inline.always(meetWord(node, trail, length));
  for (let ways = inline.always(waysOn(node, cell)); ways; ways = withoutLowest(ways)) {
    enter(node, cell + distanceOf(lowest(ways)), length);
  }
}

/** Adds `letter` of `cell` to the path, and then the rest of the cell's letters from `tail`. */
function spell(node: usize, letter: u32, cell: usize, tail: usize, length: u32): void {
  if (!inline.always(hasChild(node, letter)) || --stepsLeft < 0) return;
  const child = childOf(node, letter);
  const step = trail + length * STEP_BYTES;
  store<u32>(step, cell, STEP_CELL);
  store<u32>(step, letter, STEP_LETTER);
  const isOptional = load<u8>(tail) === OPTIONAL;
  const rest = tail + usize(isOptional);
  if (isOptional || !load<u8>(rest)) inline.always(goOn(child, cell, length + 1));
  if (load<u8>(rest)) spell(child, letterOfCode(load<u8>(rest)), cell, rest + 1, length + 1);
  if (inline.always(isSpent(child))) inline.always(cut(node, letter));
}

/** Adds a cell to a path of `length` letters, in each way that it can be read. */
export function enter(node: usize, cell: usize, length: u32): void {
  const first = u32(load<u8>(cell));
  assert(first !== DEAD, "a path uses a cell once");
  store<u8>(cell, DEAD);
  if (first === WILD) {
    for (let rest = lettersOf(node); rest; rest = withoutLowest(rest)) spell(node, lowest(rest), cell, tails, length);
  } else {
    spell(node, firstLetterOf(first), cell, first & LONG ? tailAt(cell) : tails, length);
  }
  store<u8>(cell, first);
}

/** Starts a path at a cell that can be read as starting with a letter, and reads it only so. */
export function startWith(root: usize, letter: u32, cell: usize): void {
  const first = u32(load<u8>(cell));
  store<u8>(cell, DEAD);
  spell(root, letter, cell, first & LONG ? tailAt(cell) : tails, 0);
  store<u8>(cell, first);
}
