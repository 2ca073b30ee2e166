export type { StopOptions } from "../work/crew.js";
export { type Endgame, type EndgameOptions, type EndgameProgress, solveEndgame } from "./endgame/endgame.js";
export { formatCgp, type PositionOptions, parseCgp } from "./formats/cgp.js";
export type { Game, GameEvent, Player } from "./formats/game.js";
export { formatGcg, parseGcg } from "./formats/gcg.js";
export { readGcg } from "./formats/gcg-file.js";
export { formatGrid, type GridOptions, type ParsePositionOptions, parsePosition } from "./formats/grid.js";
export { formatLayout, parseLayout } from "./formats/layout-file.js";
export type { Act, ChallengeRule, LiveGame } from "./game/live-game.js";
export { challengeMove, drawTiles, type GameOptions, playTurn, startGame, undoTurn } from "./game/steps.js";
export { type GameView, gameRecord, viewGame } from "./game/view.js";
export type { RackBasis } from "./inference/other-rack.js";
export type { LeavesOptions } from "./leaves/built-in.js";
export { type Leaves, type ParseLeavesOptions, parseLeaves, readLeaves } from "./leaves/leaves.js";
export { formatLeaves, type LeaveModel } from "./leaves/model.js";
export type { LeaveTable } from "./leaves/table.js";
export type { MoveList } from "./moves/move-list.js";
export { bestMove, legalMoves, type MovesOptions, moveList } from "./moves/moves.js";
export { playMove, positionAfter, type ScoredMove, type ScoredWord, scoreMove, unlistedWords } from "./moves/score.js";
export { parsePlay } from "./moves/typed-play.js";
export { type BagState, bagState, leftoverPoints, unseenTiles } from "./moves/unseen.js";
export { type Match, type MatchOptions, playMatch } from "./players/match.js";
export { type ChooseOptions, type ComputerPlayer, choosePlay, LEVELS, type Level } from "./players/players.js";
export { type Career, summarizeReviews } from "./review/careers.js";
export { type Inference, type InferOptions, inferLeave } from "./review/infer.js";
export {
  type JudgedPlayer,
  type JudgedReview,
  type JudgedTurn,
  type JudgeOptions,
  judgeGame,
  judgeTurn,
} from "./review/judge.js";
export type { JudgedPlay, Judgement } from "./review/judgement.js";
export { otherList } from "./review/other-list.js";
export { gamePositions, type PlayerSummary, type Review, replayGame, reviewGame, type Turn } from "./review/review.js";
export type { DescribedPlay } from "./rules/described.js";
export type { Ending } from "./rules/ending.js";
export { boardLayout, LAYOUT_NAMES, type Layout } from "./rules/layout.js";
export type { Move } from "./rules/move.js";
export type { BoardTile } from "./rules/notation.js";
export { boardWords, type LaidTile, type LaidWord } from "./rules/placement.js";
export type { Exchange, Pass, Placement, Play } from "./rules/play.js";
export { type Board, checkPosition, type Position } from "./rules/position.js";
export { type EditionOptions, type Rules, scrabbleRules } from "./rules/rules.js";
export type { Square } from "./rules/square.js";
export { RULES_NAMES, type Variant } from "./rules/variant.js";
export { describeDraws } from "./simulation/described-draws.js";
export { type SearchOptions, type SimulateOptions, simulate } from "./simulation/simulate.js";
export type { SimulatedPlay, Simulation, SimulationProgress } from "./simulation/simulation.js";
export { type RankedPlay, type RankOptions, rankPlays } from "./strategy/equity.js";
export type { SeedOption } from "./strategy/seeds.js";
export { type TrainOptions, trainLeaves } from "./training/train.js";
