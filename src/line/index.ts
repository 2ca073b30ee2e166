export { bestLines, type ReadLinesOptions, readBestLines } from "./best.js";
export { readLinePoints } from "./points.js";
export type { ScanOptions, ScoredLine } from "./scanner.js";
export { explainLine, type LineOptions, type Share, scoreLine } from "./score.js";
