// Uses memory wherever it is told to, and has one of each thing that can cross a boundary.

declare function report(value: i32): i32;

export const own: usize = memory.data<u32>([7]);
export let calls: u32 = 0;

export function read(address: usize): u32 {
  calls++;
  return load<u32>(address);
}

export function writeAfter(address: usize): void {
  store<u8>(address, 1, 8);
}

export function readLane(address: usize): i32 {
  return i32x4.extract_lane(v128.load64_lane(address, i32x4.splat(0), 0), 0);
}

export function copy(toAt: usize, fromAt: usize, skip: u32, bytes: u32): void {
  memory.copy(toAt, fromAt + skip, bytes);
}

export function twice(value: i32): i32 {
  assert(value >= 0, "the value is not negative");
  return 2 * report(value);
}
