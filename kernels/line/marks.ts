// The characters that may join the one before them when text is composed, such as the accent of a decomposed é. The kernel
// knows no Unicode. Its caller composes each case that it meets once, and teaches the result.
//
// A cluster is a character with the marks after it. One of a single UTF-16 unit is named by that unit, and the caller gives
// the others larger numbers. A join says what one more mark makes of a cluster, and is an entry of a hash table:
//   + 0    u32   the cluster, or 0 in an empty slot
//   + 4    u32   the mark
//   + 8    u32   the cluster that they make
//   + 12   u8    the value of its last position
//   + 13   u8    1 if that position is a new one, and 0 if the mark has changed the letter before it

import { JOIN_BYTES, JOIN_SLOTS } from "./line.boundary.js";

const CLUSTER: usize = 0;
const MARK: usize = 4;
const MADE: usize = 8;
const VALUE: usize = 12;
const IS_ADDED: usize = 13;

/** Two odd numbers with well-mixed bits. A hash is the top of a product, where every bit of the key has had its effect. */
const CLUSTER_FACTOR: u32 = 0x9e3779b1;
const MARK_FACTOR: u32 = 0x85ebca6b;
const HASH_SHIFT: u32 = 32 - ctz(JOIN_SLOTS);

let joins: usize = 0;

export function setJoins(table: usize): void {
  joins = table;
}

export function isKnown(join: usize): bool {
  return load<u32>(join, CLUSTER) !== 0;
}

/** The join of a cluster and a mark, or the empty slot where it would go. */
export function joinOf(cluster: u32, mark: u32): usize {
  let slot = (cluster * CLUSTER_FACTOR + mark * MARK_FACTOR) >> HASH_SHIFT;
  let join = joins + slot * JOIN_BYTES;
  while ((load<u32>(join, CLUSTER) !== cluster || load<u32>(join, MARK) !== mark) && isKnown(join)) {
    slot = (slot + 1) % JOIN_SLOTS;
    join = joins + slot * JOIN_BYTES;
  }
  return join;
}

export function clusterMade(join: usize): u32 {
  return load<u32>(join, MADE);
}

export function lastValue(join: usize): u32 {
  return load<u8>(join, VALUE);
}

export function addsPosition(join: usize): bool {
  return load<bool>(join, IS_ADDED);
}

/** The caller keeps half of the slots empty. */
export function teachJoin(cluster: u32, mark: u32, made: u32, value: u32, added: u32): void {
  const join = joinOf(cluster, mark);
  store<u32>(join, cluster, CLUSTER);
  store<u32>(join, mark, MARK);
  store<u32>(join, made, MADE);
  store<u8>(join, value, VALUE);
  store<u8>(join, added, IS_ADDED);
}
