// Plays Scrabble: the best play of a rack, whole games, rollouts, endgames, and the samples that leave values are learnt from.
// All of it needs the anagram index.

import { loadPosition } from "../load.js";
import { lettersOfRack } from "../rack.js";
import { findBest } from "./best.js";

export { attach } from "../../trie/node.js";
export { aroundBytes, aroundWorkBytes, fillAround } from "../anagram/around.js";
export { fillIndex, indexHeadBytes, planIndex } from "../anagram/hash-tables.js";
export { lineBytes, nodesLeft, setLineSpace } from "../endgame/line.js";
export {
  boundOf,
  choiceCount,
  deal,
  endsGame,
  guessOf,
  isFavoured,
  isSwindle,
  loadBoard,
  moveOf,
  outcome,
  probe,
  probeAll,
  stand,
  stepOn,
} from "../endgame/probes.js";
export { clearTable, hearNews, newsBytes, setTable } from "../endgame/table.js";
export { positionBytes } from "../journal.js";
export { takeWork } from "../work.js";
export { best, setWorkspace, workspaceBytes } from "./best.js";
export { playGame } from "./game.js";
export { findGaps } from "./gaps.js";
export { boardValueAfter, countOpenings } from "./openings.js";
export { rollOut } from "./rollout.js";
export { finalLead, sampleCount, sampleGame, turnCount } from "./samples.js";

/** Memory of zeros is an evaluator that goes by points. */
const byPoints = memory.data(16, 4);

/** Readies a position whose head has been written, for any tiles. */
export function loadForPlay(positionAt: usize): void {
  loadPosition(positionAt, u64.MAX_VALUE);
}

/** Writes the highest-scoring move to `best`, in a position whose head has been written. */
export function findHighest(positionAt: usize, rackAt: usize): void {
  loadPosition(positionAt, lettersOfRack(positionAt, load<u64>(rackAt)));
  findBest(positionAt, load<u64>(rackAt), byPoints, 0);
}
