// Saves a board, tiles and words with which a whole game of Scrabble takes next to no time.

import { save } from "./run.js";

export const FEW_WORDS = "at\nas\nate\neat\nsat\nset\nrat\nart\nrate\nstar\neast\nstare\n";

save("small.txt", ".....\n.....\n.....\n.....\n.....");
save("few-tiles.txt", "A 4 1\nE 3 1\nS 2 1\nT 3 2\nR 2 1\n");
save("few-words.txt", FEW_WORDS);

/** The flags that play with them. */
export const SMALL_GAME = "--words few-words.txt --layout small.txt --tiles few-tiles.txt";
