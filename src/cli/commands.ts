import type { Command } from "./arguments/command.js";

interface Listing {
  readonly summary: string;
  /** Shown in the overview. */
  readonly example?: string;
  /** A command's code runs only when it is used. */
  load(): Promise<{ command: Command }>;
}

async function strategy(name: keyof typeof import("./scrabble/strategy.js")): Promise<{ command: Command }> {
  return { command: (await import("./scrabble/strategy.js"))[name] };
}

export const COMMANDS: Readonly<Record<string, Listing>> = {
  boggle: { summary: "every word on a board", example: "pers/latg/sine/ters", load: () => import("./boggle/solve.js") },
  "boggle score": { summary: "the points of many boards", load: () => import("./boggle/score.js") },
  "boggle check": { summary: "whether some words count on a board", load: () => import("./boggle/check.js") },
  "boggle grade": { summary: "compare students' outputs with the right one", load: () => import("./boggle/grade.js") },
  "boggle roll": { summary: "deal boards from dice", load: () => import("./boggle/roll.js") },
  "boggle best": { summary: "search for the highest-scoring board", load: () => import("./boggle/best.js") },
  "boggle prove": { summary: "prove which boards score highest", load: () => import("./boggle/prove.js") },
  "boggle strings": { summary: "every string that a board spells", load: () => import("./boggle/strings.js") },
  "boggle count": { summary: "how many paths a board has", load: () => import("./boggle/count.js") },
  read: { summary: "the board in a screenshot", load: () => import("./read.js") },
  rack: { summary: "the best word from some letters", example: "'quartz?'", load: () => import("./rack.js") },
  line: { summary: "the highest-scoring line of a text", example: "novel.txt", load: () => import("./line.js") },
  "scrabble moves": {
    summary: "the best moves on a Scrabble board",
    example: "empty --rack retains",
    load: () => import("./scrabble/moves.js"),
  },
  "scrabble score": { summary: "a move's points, or why it is illegal", load: () => import("./scrabble/score.js") },
  "scrabble review": { summary: "replay a game, beside the best moves", load: () => strategy("review") },
  "scrabble simulate": {
    summary: "play the best moves out, for the chance of winning",
    load: () => strategy("simulate"),
  },
  "scrabble endgame": { summary: "solve a position with an empty bag", load: () => strategy("endgame") },
  "scrabble infer": { summary: "what the player of a turn probably kept", load: () => strategy("infer") },
  "scrabble match": {
    summary: "set two computer players against each other",
    load: () => strategy("match"),
  },
  "scrabble train": { summary: "learn what the tiles kept are worth", load: () => strategy("train") },
  "words check": { summary: "whether some words are in the list", load: () => import("./words/check.js") },
  "words find": {
    summary: "the words that meet some conditions, in any order",
    example: "--anagram 'satine?' --table",
    load: () => import("./words/find.js"),
  },
  "words match": {
    summary: "the words that fit a pattern",
    example: "'q?a*z'",
    load: () => import("./words/match.js"),
  },
  "words anagram": { summary: "the words that use all of some letters", load: () => import("./words/anagram.js") },
  "words hooks": { summary: "the letters that go before or after a word", load: () => import("./words/hooks.js") },
  "words define": { summary: "what some words mean", example: "geese", load: () => import("./words/define.js") },
  "words lists": { summary: "the word lists that are built in", load: () => import("./words/lists.js") },
  tiles: { summary: "the tile sets", load: () => import("./tiles.js") },
  worker: { summary: "do the tasks of a queue, for other machines", load: () => import("./worker.js") },
  web: { summary: "serve the app", load: () => import("./web.js") },
};
