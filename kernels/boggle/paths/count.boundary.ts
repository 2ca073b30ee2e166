// The areas that the caller gives the count kernel for a step.
//
//   entries   each a state as a u64, and then its count as u64 limbs, the lowest first
//   total     one entry of zeros, whose count becomes the paths that the step completes
//   index     a hash table of u32, all zero at the start: the address of an entry

export const ENTRY_COUNT: u32 = 8;
export const LIMB_BYTES: u32 = 8;
export const BUCKET_BYTES: u32 = 4;
/** A step notices that it has passed its limit only after a state, and one state leads to at most 11. */
export const SPARE_ENTRIES: u32 = 12;
/** A frontier has a slot for each column, and two more. */
export const EXTRA_SLOTS: u32 = 2;

export function entryBytes(limbs: u32): u32 {
  return ENTRY_COUNT + limbs * LIMB_BYTES;
}
