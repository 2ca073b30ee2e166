// What the endgame search and its caller share.

/** The depth of a search that goes to the end of the game. */
export const FULL_DEPTH: u32 = 255;

// How a probe of a move ended.
export const GUESSED: u32 = 0;
export const PROVEN: u32 = 1;
export const OUT_OF_NODES: u32 = 2;
export const OUT_OF_ROOM: u32 = 3;

/** What the table of positions takes for each. */
export const ENTRY_BYTES: u32 = 32;
