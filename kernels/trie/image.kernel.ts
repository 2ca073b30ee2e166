// A trie that is kept in a file counts each base from its own node. Children lie close to their parent, so gzip then makes
// the file a third smaller, which the package needs to stay within its size.

import { VECTOR_BYTES } from "../bits.js";
import { BASE_SHIFT, nodeAt, SLOT_BYTES, slotOf } from "./trie.boundary.js";

/** Adds `sign` times its own slot to the base of each node with children, two nodes a step. The alphabet has up to 32 letters. */
export function shiftBases(root: usize, slotEnd: u32, sign: i32): void {
  const unit = sign << BASE_SHIFT;
  const step = i32x4.splat(unit * (VECTOR_BYTES / SLOT_BYTES));
  let shifts = i32x4(0, unit * slotOf(root), 0, unit * (slotOf(root) + 1));
  for (let at = root; at < nodeAt(slotEnd); at += VECTOR_BYTES, shifts = i32x4.add(shifts, step)) {
    const nodes = v128.load(at);
    // Each link's lane is told whether the mask before it has a letter.
    const hasChildren = i64x2.shl(i32x4.ne(nodes, i32x4.splat(0)), 32);
    v128.store(at, i32x4.add(nodes, v128.and(shifts, hasChildren)));
  }
}
