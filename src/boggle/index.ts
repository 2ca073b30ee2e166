export { type Board, type Cell, createBoard, faceAt } from "./board.js";
export { formatBoard, type ParseBoardOptions, parseBoard, type QMeaning } from "./board-text.js";
export type { BoggleOptions, RulesName } from "./rules.js";
export { boardScorer, type ScoreOptions } from "./score.js";
export { type BoardWord, type Solution, type SolveOptions, solveBoard } from "./solve.js";
