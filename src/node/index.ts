export type { ScoredBlock } from "../boggle/batch.js";
export { Echo } from "./echo.js";
export { fileSource } from "./files.js";
export { bestLinesInFiles, type LineFilesOptions } from "./line-files.js";
export { LineScrabble } from "./line-scrabble.js";
export { type LoadLexiconOptions, loadBoard, loadLexicon, loadTileSet } from "./load.js";
export { type ThreadOptions, WorkerError } from "./pool.js";
export { type ScoreFileOptions, scoreBoardFile } from "./score-file.js";
