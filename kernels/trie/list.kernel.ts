// Passes over a whole word list, in place. A list is "codes": one byte a letter (its number + 1), and
// one or more zeros after each word. The caller pads the buffer with 32 zeros.

/** So many steps of 16 bytes inside one word mean that it may be past the limit on a word's length. */
const LONG_RUN: u32 = 60;

/** The line ends that `encodeBare` saw. */
export let lineEnds: u32 = 0;
/** The words that `keepWords` kept. */
export let kept: u32 = 0;

/**
 * Turns ASCII letters of either case into the codes 1-26, and line ends into 0. Returns the words, or -1 if there
 * is any other byte, or a very long word.
 */
export function encodeBare(from: usize, to: usize): i32 {
  const caseBit = i8x16.splat(0x20);
  const beforeA = i8x16.splat(0x60);
  const last = i8x16.splat(26);
  const lf = i8x16.splat(10);
  const cr = i8x16.splat(13);
  const zero = i8x16.splat(0);
  let words: u32 = 0;
  let ends: u32 = 0;
  let inWord: u32 = 0;
  let afterCr: u32 = 0;
  let run: u32 = 0;
  for (let at = from; at < to; at += 16) {
    const bytes = v128.load(at);
    const index = i8x16.sub(v128.or(bytes, caseBit), beforeA);
    const codes = v128.and(index, i8x16.le_u(index, last));
    v128.store(at, codes);
    const letters = u32(i8x16.bitmask(i8x16.gt_s(codes, zero)));
    const feeds = u32(i8x16.bitmask(i8x16.eq(bytes, lf)));
    const returns = u32(i8x16.bitmask(i8x16.eq(bytes, cr)));
    const lanes: u32 = to - at < 16 ? (u32(1) << u32(to - at)) - 1 : 0xffff;
    words += popcnt(letters & ~((letters << 1) | inWord));
    ends += popcnt(returns | (feeds & ~((returns << 1) | afterCr)));
    inWord = letters >> 15;
    afterCr = returns >> 15;
    run = letters === 0xffff ? run + 1 : 0;
    if (run === LONG_RUN || (letters | feeds | returns) !== lanes) return -1;
  }
  lineEnds = ends;
  return words;
}

/** Keeps the words whose codes all have 0xff in the 80-byte table `wanted`. Returns the new end. */
export function keepWords(from: usize, to: usize, wanted: usize): usize {
  const step = i8x16.splat(16);
  const zero = i8x16.splat(0);
  const first = v128.load(wanted);
  const second = v128.load(wanted, 16);
  const hasMore = v128.any_true(v128.or(v128.or(v128.load(wanted, 32), v128.load(wanted, 48)), v128.load(wanted, 64)));
  let end = from;
  let carry: u32 = 0;
  let afterGap: u32 = 1;
  for (let at = from; at < to; at += 16) {
    const codes = v128.load(at);
    let index = i8x16.sub(codes, step);
    let found = v128.or(i8x16.swizzle(first, codes), i8x16.swizzle(second, index));
    for (let part: usize = 32; hasMore && part < 80; part += 16) {
      index = i8x16.sub(index, step);
      found = v128.or(found, i8x16.swizzle(v128.load(wanted + part), index));
    }
    // A 1 added at a word's start carries through its wanted letters, and reaches the gap only if all are.
    const good = u32(i8x16.bitmask(found));
    const gaps = u32(i8x16.bitmask(i8x16.eq(codes, zero)));
    const sum = good + (good & ((gaps << 1) | afterGap)) + carry;
    carry = sum >> 16;
    afterGap = gaps >> 15;
    for (let stops = sum & gaps; stops; stops &= stops - 1) {
      const stop = at + ctz(stops);
      let start = stop;
      while (start > end && load<u8>(start - 1)) start--;
      for (; start <= stop; start++) store<u8>(end++, load<u8>(start));
      kept++;
    }
  }
  return end;
}
