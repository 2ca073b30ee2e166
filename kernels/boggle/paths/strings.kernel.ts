// Writes every string that a board spells, one a line, depth first. It stops when its buffer is full, and goes on later.
//
//   cells    32 bytes a cell: 8 × u16 its neighbours in order; then u32 each: how many, its face's address and bytes, in use
//   frames   8 bytes a cell of the path: its number, and the next neighbour to try
//   text     the string so far
//   places   for up to 16 cells, u32 for each set of free cells and last cell: its list in `memo`, or 0
//   memo     lists of endings: u64 the list's end, then u64 each: its text and LF from the low byte up
//
// Most strings differ only in their last few cells, and those depend on nothing but the free cells and the last one.
// Remembered endings cost two stores a string, where the search would mispredict a branch for each.

const CELL_BYTES: u32 = 32;
const LF: u8 = 10;
/** Endings are remembered where the free cells hold at most this many bytes. */
const MEMO_TEXT: u32 = 7;
/** The most bytes that the endings of 7 cells can take, with those that they are made from. */
const MEMO_MARGIN: usize = 1 << 22;

let cells: usize = 0;
let frames: usize = 0;
let top: usize = 0;
let text: usize = 0;
let length: u32 = 0;
let free: u32 = 0;
let freeBytes: u32 = 0;
let places: usize = 0;
let memoEnd: usize = 0;
let memoLimit: usize = 0;

/** `bytes` is the length of all faces together. */
export function setBoard(cellsAt: usize, count: u32, bytes: u32, framesAt: usize, textAt: usize): void {
  cells = cellsAt;
  frames = framesAt;
  top = framesAt;
  text = textAt;
  free = count <= 16 ? (u32(1) << count) - 1 : 0;
  freeBytes = bytes;
}

/** Only for a board of up to 16 cells. */
export function setMemo(placesAt: usize, memoAt: usize, memoBytes: usize): void {
  places = placesAt;
  memoEnd = memoAt;
  memoLimit = memoAt + memoBytes - MEMO_MARGIN;
}

function placeOf(number: u32, open: u32): usize {
  return places + ((((open & ~(u32(1) << number)) << 4) | number) << 2);
}

/** The list of endings after a cell. */
function endings(number: u32, open: u32): usize {
  if (load<u32>(placeOf(number, open))) return load<u32>(placeOf(number, open));
  const cell = cells + number * CELL_BYTES;
  const ways = cell + (load<u32>(cell, 16) << 1);
  for (let way = cell; way < ways; way += 2) {
    const next = u32(load<u16>(way));
    if ((open >> next) & 1) endings(next, open & ~(u32(1) << next));
  }
  const start = memoEnd;
  let end = start + 8;
  for (let way = cell; way < ways; way += 2) {
    const next = u32(load<u16>(way));
    if (!((open >> next) & 1)) continue;
    const shift = u64(load<u32>(cells + next * CELL_BYTES, 24) << 3);
    const face = load<u64>(load<u32>(cells + next * CELL_BYTES, 20)) & ((u64(1) << shift) - 1);
    const further = load<u32>(placeOf(next, open));
    const stop = load<u32>(further);
    store<u64>(end, face | (u64(LF) << shift));
    end += 8;
    for (let at = further + 8; at < stop; at += 8) {
      store<u64>(end, face | (load<u64>(at) << shift));
      end += 8;
    }
  }
  store<u32>(start, end);
  memoEnd = end;
  store<u32>(placeOf(number, open), start);
  return start;
}

function writeEndings(out: usize, list: usize): usize {
  const prefix = v128.load(text);
  const size = length;
  const stop = usize(load<u32>(list));
  let end = out;
  for (let at = list + 8; at < stop; at += 8) {
    const ending = load<u64>(at);
    v128.store(end, prefix);
    store<u64>(end + size, ending);
    end += size + 8 - u32(clz(ending) >> 3);
  }
  return end;
}

function copy(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Adds a cell to the path, and writes its string. Returns the new end of the output. */
export function push(number: u32, out: usize): usize {
  const cell = cells + number * CELL_BYTES;
  const bytes = load<u32>(cell, 24);
  copy(text + length, load<u32>(cell, 20), bytes);
  length += bytes;
  freeBytes -= bytes;
  free &= ~(u32(1) << number);
  store<u32>(cell, 1, 28);
  store<u32>(top, number);
  store<u32>(top, 0, 4);
  copy(out, text, length);
  store<u8>(out + length, LF);
  let end = out + length + 1;
  if (places && freeBytes <= MEMO_TEXT && length <= 16 && memoEnd < memoLimit) {
    end = writeEndings(end, endings(number, free));
    store<u32>(top, 8, 4);
  }
  top += 8;
  return end;
}

/** Writes until the path is empty or the output passes `limit`, by 400 KB and one string at most. Returns its end. */
export function run(out: usize, limit: usize): usize {
  let end = out;
  while (top > frames && end < limit) {
    const number = load<u32>(top - 8);
    const cell = cells + number * CELL_BYTES;
    const ways = load<u32>(cell, 16);
    let way = load<u32>(top - 4);
    while (way < ways && load<u32>(cells + u32(load<u16>(cell + (way << 1))) * CELL_BYTES, 28)) way++;
    if (way < ways) {
      store<u32>(top - 4, way + 1);
      end = push(load<u16>(cell + (way << 1)), end);
    } else {
      top -= 8;
      length -= load<u32>(cell, 24);
      freeBytes += load<u32>(cell, 24);
      free |= u32(1) << number;
      store<u32>(cell, 0, 28);
    }
  }
  return end;
}

export function isIdle(): bool {
  return top === frames;
}
