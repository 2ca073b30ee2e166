// Tiles of several letters, such as CH. Their letters come out of the first pass as numbers, and this pass turns those into
// points. line.boundary.ts gives its tables. With C worth 3, H 4, CH 5, L 1 and LL 8:
//
//   text     c h e   l l l l
//   a pair   1 0 0 0 1 1 1 0   the letter and the next can start a tile, so it counts as that tile
//   covered  0 1 0 0 0 1 0 0   a pair starts one before, and none two before: surely the second letter of a tile
//   points   5 0 1 0 8 0 8 1
//
// Only a run of pairs, as here, comes out too high.

import { VECTOR_BYTES } from "../bits.js";
import { ALONE, FOLLOWS, LEADING, LEADS, PAIR_TABLES_BYTES, PAIRED } from "./line.boundary.js";

export const pairTables: usize = memory.data(PAIR_TABLES_BYTES, 16);
/** These are read from memory once, or the engine would make each vector anew at every use in the loop. */
const constants = memory.data<u8>([u8(PAIRED), 0]);
const DROPS: usize = 1;

export let hasPairs: bool = false;

/** `isSure` is 1 if every pair is a whole tile. If not, a second letter may yet stand alone, so it keeps its points. */
export function usePairs(isSure: u32): void {
  hasPairs = true;
  store<i8>(constants, isSure ? -1 : 0, DROPS);
}

/** Changes the values from `from`, where a line starts, up to `to` and a little further. */
export function scorePairs(from: usize, to: usize): void {
  const alone = v128.load(pairTables, ALONE);
  const leading = v128.load(pairTables, LEADING);
  const leads = v128.load(pairTables, LEADS);
  const follows = v128.load(pairTables, FOLLOWS);
  const paired = v128.load8_splat(constants);
  const drops = v128.load8_splat(constants, DROPS);
  const zero = i8x16.splat(0);
  let lastNoPair = i8x16.splat(-1);
  for (let at = from; at < to; at += VECTOR_BYTES) {
    // Without PAIRED a letter's number is left. Plain points gain it, and a swizzle then gives 0 for them.
    const values = v128.load(at);
    const letters = v128.xor(values, paired);
    const next = v128.xor(v128.load(at, 1), paired);
    const noPair = i8x16.eq(v128.and(i8x16.swizzle(leads, letters), i8x16.swizzle(follows, next)), zero);
    const own = i8x16.max_s(values, i8x16.swizzle(alone, letters));
    const points = i8x16.max_s(own, v128.andnot(i8x16.swizzle(leading, letters), noPair));

    const oneBefore = i8x16.shuffle(lastNoPair, noPair, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
    const twoBefore = i8x16.shuffle(lastNoPair, noPair, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
    v128.store(at, v128.andnot(points, v128.and(v128.andnot(twoBefore, oneBefore), drops)));
    lastNoPair = noPair;
  }
}
