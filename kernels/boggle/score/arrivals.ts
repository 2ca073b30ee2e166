// The paths that can step into the hole, which is the one cell whose letter is to change. They are kept in a chain for each letter
// that it could then be. An arrival is:
//   + 0    u64   the cells that the path had used before
//   + 8    u32   the node that the letter leads to
//   + 12   u32   the next of its chain, or 0

import { lowest, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import { item, setItem } from "../../table.js";
import { childOf, lettersOf } from "../../trie/node.js";
import { CAPACITY } from "./work.js";

const USED: usize = 0;
const NODE: usize = 8;
const NEXT: usize = 12;
const ARRIVAL_BYTES: usize = 16;
/** No chain is longer than a list of paths. */
export const ARRIVALS_BYTES: usize = CAPACITY * ARRIVAL_BYTES;

const chains = memory.data(MAX_ALPHABET * sizeof<u32>(), 16);
let end: usize = 0;
let limit: usize = 0;

export function clearArrivals(area: usize): void {
  memory.fill(chains, 0, MAX_ALPHABET * sizeof<u32>());
  end = area;
  limit = area + ARRIVALS_BYTES - MAX_ALPHABET * ARRIVAL_BYTES;
}

/** Returns false if there may be no room. */
export function addArrivals(node: usize, used: u64): bool {
  if (end > limit) return false;
  let arrival = end;
  for (let rest = inline.always(lettersOf(node)); rest; rest = withoutLowest(rest), arrival += ARRIVAL_BYTES) {
    store<u64>(arrival, used, USED);
    store<u32>(arrival, childOf(node, lowest(rest)), NODE);
    store<u32>(arrival, firstArrival(lowest(rest)), NEXT);
    setItem<u32>(chains, lowest(rest), arrival);
  }
  end = arrival;
  return true;
}

export function firstArrival(letter: u32): usize {
  return item<u32>(chains, letter);
}

export function arrivalAfter(arrival: usize): usize {
  return load<u32>(arrival, NEXT);
}

export function nodeReached(arrival: usize): usize {
  return load<u32>(arrival, NODE);
}

export function usedBefore(arrival: usize): u64 {
  return load<u64>(arrival, USED);
}
