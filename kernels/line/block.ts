// What the first pass over a block of text leaves for the second.
//
//   values   u8 for each string position of the block: its character's value
//   ends     a u64 for each line: bits 0-31 are the address of its line end in the text, and bits 32-63 that in `values`

import { joinHalves } from "../bits.js";

const IN_TEXT: usize = 0;
const IN_VALUES: usize = 4;
/** Adds 1 to both addresses of an entry. */
const BOTH_HALVES: u64 = 0x100000001;

export let values: usize = 0;
export let ends: usize = 0;
export let endsEnd: usize = 0;

export function setBlockAreas(valuesAt: usize, endsAt: usize): void {
  values = valuesAt;
  ends = endsAt;
}

export function setEndsEnd(end: usize): void {
  endsEnd = end;
}

export function entryFor(text: usize, value: usize): u64 {
  return joinHalves(text, value);
}

/** The entry of a line end so many ASCII characters further on. */
export function entryPlus(entry: u64, characters: u64): u64 {
  return entry + characters * BOTH_HALVES;
}

export function endInText(entry: usize): usize {
  return load<u32>(entry, IN_TEXT);
}

export function endInValues(entry: usize): usize {
  return load<u32>(entry, IN_VALUES);
}
