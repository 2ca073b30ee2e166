export { formatCgp, type PositionOptions, parseCgp } from "./cgp.js";
export { bestMove, legalMoves, type MovesOptions, moveList } from "./moves.js";
export type { Position } from "./position.js";
