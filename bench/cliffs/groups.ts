import { bestCliffs } from "./best.js";
import { largeCliffs, scoreCliffs, solveCliffs } from "./boggle.js";
import { lineCliffs } from "./line.js";
import { rackCliffs } from "./rack.js";
import { scrabbleCliffs } from "./scrabble.js";
import { stringsCliffs } from "./strings.js";

/** Each main job on ordinary input that might fall off its fast path. The name `cliffs` runs them all. */
export const CLIFFS = {
  "cliffs-line": lineCliffs,
  "cliffs-solve": solveCliffs,
  "cliffs-score": scoreCliffs,
  "cliffs-large": largeCliffs,
  "cliffs-best": bestCliffs,
  "cliffs-strings": stringsCliffs,
  "cliffs-rack": rackCliffs,
  "cliffs-scrabble": scrabbleCliffs,
};
