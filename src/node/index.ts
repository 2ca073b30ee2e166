export type { ScoredBlock } from "../boggle/solve/batch.js";
export { IncompleteError } from "../work/incomplete-error.js";
export { WorkerError } from "../work/thread.js";
export { Echo } from "./files/echo.js";
export { fileSource } from "./files/files.js";
export { LineScrabble } from "./files/line-scrabble.js";
export { loadBoard, loadTileSet } from "./files/load.js";
export { type LoadLexiconOptions, loadLexicon } from "./files/load-lexicon.js";
export { loadPicture } from "./files/load-picture.js";
export { loadGame, loadLayout, loadLeaves, loadPosition } from "./files/load-scrabble.js";
export { QueueError } from "./queue/queue-error.js";
export { bestBoardsInThreads } from "./threads/best-threads.js";
export type { QueueOptions } from "./threads/crew-threads.js";
export { bestLinesInFiles, type LineFilesOptions } from "./threads/line-files.js";
export { estimateProofInThreads, type LogOptions, proveBoardsInThreads } from "./threads/proof-threads.js";
export { type ScoreFileOptions, scoreBoardFile } from "./threads/score-file.js";
export {
  judgeGameInThreads,
  judgeTurnInThreads,
  playMatchInThreads,
  simulateInThreads,
  solveEndgameInThreads,
  trainLeavesInThreads,
} from "./threads/scrabble-threads.js";
export { solveBoardInThreads } from "./threads/solve-threads.js";
export type { ThreadOptions } from "./threads/thread-count.js";
export { type ServeOptions, serveQueue } from "./worker/serve-queue.js";
