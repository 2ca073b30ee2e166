// What the endgame search and its caller share.

/** The width of a search that leaves no choice out. */
export const FULL_WIDTH: u32 = 255;

// How a probe of a move ended.
export const GUESSED: u32 = 0;
export const PROVEN: u32 = 1;
export const OUT_OF_NODES: u32 = 2;
export const OUT_OF_ROOM: u32 = 3;

/** What the table of positions takes for each. */
export const ENTRY_BYTES: u32 = 32;
/** Room for the entries that one thread has to tell the others of. */
export const NEWS_BYTES: u32 = 4096 * ENTRY_BYTES;
