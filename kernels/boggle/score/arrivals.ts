// The paths that can step into the one cell whose letter is to change, kept in a chain for each letter that it could then be.
// An arrival is three u32: the node that the letter leads to, the cells that were free before, and the next of its chain or 0.

import { lowest, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import { childOf, lettersOf } from "../../trie/node.js";
import { FREE, HALF_BYTES, NODES, OPEN, SMALL_END, wideEntry } from "./lists.js";
import { addStep } from "./odd-cells.js";
import { CAPACITY } from "./work.js";

const NODE: usize = 0;
const FREE_BEFORE: usize = 4;
const NEXT_ARRIVAL: usize = 8;
const ARRIVAL_BYTES: usize = 12;
const ARRIVALS: usize = SMALL_END;
const ARRIVALS_LIMIT: usize = ARRIVALS + CAPACITY * ARRIVAL_BYTES;
export const ARRIVALS_END: usize = ARRIVALS_LIMIT + MAX_ALPHABET * ARRIVAL_BYTES;

const chains = memory.data(MAX_ALPHABET * sizeof<u32>(), 16);
let arrivalsEnd: usize = 0;

export function clearArrivals(work: usize): void {
  memory.fill(chains, 0, MAX_ALPHABET * sizeof<u32>());
  arrivalsEnd = work + ARRIVALS;
}

export function addArrivals(node: usize, free: u32): void {
  let arrival = arrivalsEnd;
  for (let rest = inline.always(lettersOf(node)); rest; rest = withoutLowest(rest), arrival += ARRIVAL_BYTES) {
    store<u32>(arrival, childOf(node, lowest(rest)), NODE);
    store<u32>(arrival, free, FREE_BEFORE);
    store<u32>(arrival, item<u32>(chains, lowest(rest)), NEXT_ARRIVAL);
    setItem<u32>(chains, lowest(rest), arrival);
  }
  arrivalsEnd = arrival;
}

/** Adds those of the paths up to `end` that touch the cell, which is given as its bit. Returns false if they do not fit. */
export function noteArrivals(work: usize, end: usize, hole: u32): bool {
  for (let at = work; at < end; at += HALF_BYTES) {
    if (!(load<u16>(at, OPEN) & hole)) continue;
    if (arrivalsEnd > work + ARRIVALS_LIMIT) return false;
    inline.always(addArrivals(load<u32>(wideEntry(work, at), NODES), load<u16>(at, FREE)));
  }
  return true;
}

/** Makes a live path of each arrival by a letter, and returns their end. */
export function startArrivals(work: usize, letter: u32, cell: u32): usize {
  let end = work;
  for (let arrival = item<u32>(chains, letter); arrival; arrival = load<u32>(arrival, NEXT_ARRIVAL)) {
    end = inline.always(addStep(end, load<u32>(arrival, NODE), load<u32>(arrival, FREE_BEFORE), cell));
  }
  return end;
}
