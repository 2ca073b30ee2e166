// What the player of a recorded turn probably kept, as the next player could know it.

import { InputError } from "../../base/input-error.js";
import { checkOptions, type OptionsOf } from "../../base/options.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { checkGame, type Game, isTurn } from "../formats/game.js";
import { GCG_OPTIONS, parseGcg } from "../formats/gcg.js";
import { type LastPlay, lastMoveOf, readLastPlay } from "../formats/last-play.js";
import { leavesKept } from "../inference/leaves-kept.js";
import { LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import { checkBag, totalOf, unseenIn } from "../rules/bag.js";
import { formatRack, readRack } from "../rules/notation.js";
import { withTiles } from "../rules/placement.js";
import { facesOf } from "../rules/play.js";
import { type Position, surplusFault } from "../rules/position.js";
import { RULES_OPTIONS, withTilesOf } from "../rules/rules.js";
import { rulesOfRecord } from "./record-rules.js";
import { replay, type Step } from "./replay.js";
import { indexOfTurn, rackSizes, withdrawnOf } from "./turns.js";

export interface Inference {
  /** The likeliest first. Their chances add up to 1. Where there are thousands, they are a sample. */
  readonly leaves: readonly { readonly leave: string; readonly chance: number }[];
  /** Each unseen face, and how many of it the leave holds on average: by inference, and by the unseen tiles alone. */
  readonly tiles: readonly { readonly face: string; readonly expected: number; readonly prior: number }[];
}

const INFER_OPTIONS = { ...RULES_OPTIONS, ...GCG_OPTIONS, ...LEAVES_OPTIONS };

export type InferOptions = OptionsOf<typeof INFER_OPTIONS>;

function seenOf({ event, tiles, points }: Step, after: Position, isWithdrawn: boolean): LastPlay | undefined {
  if (isWithdrawn) return { kind: "withdrawal", faces: facesOf({ kind: "move", tiles }) };
  if (event.kind === "move") return lastMoveOf(after, tiles, points);
  return readLastPlay(event.kind === "exchange" ? `exchange ${event.tiles}` : "pass", after);
}

/** An estimate of what the player of a turn kept, by its number. It goes by what the next player saw, and never by the turn's own rack. */
export function inferLeave(lexicon: Lexicon, given: Game | string, number: number, asked?: InferOptions): Inference {
  const options = checkOptions(INFER_OPTIONS, asked);
  const game = typeof given === "string" ? parseGcg(given, { file: options.file }) : checkGame(given);
  const { isGuessed: _, ...rules } = rulesOfRecord(game, withTilesOf(checkLexicon(lexicon), options));
  const { tileSet } = rules;
  checkBag(tileSet, 0);
  const { steps } = replay(game, rules);
  const at = indexOfTurn(steps, number);
  const [step, withdrawn] = [steps[at], withdrawnOf(steps)];

  // The next player's rack has not changed by their own next turn.
  const viewer =
    game.players[(game.players.findIndex(({ nick }) => nick === step.event.player) + 1) % game.players.length];
  const next = steps.slice(at + 1).find(({ event }) => isTurn(event) && event.player === viewer.nick);
  const rack =
    viewer.nick === step.event.player ? [] : (next?.position.racks[0] ?? readRack(viewer.rack ?? "", tileSet));
  const board = withTiles(step.position.board, withdrawn.has(step) ? [] : step.tiles);
  const position = { ...step.position, board, racks: [rack, ...step.position.racks.slice(1)] };
  const fault = surplusFault(position);
  if (fault) throw new InputError("game", `after turn ${number}, ${fault}`, { file: game.file, line: step.event.line });

  const last = seenOf(step, position, withdrawn.has(step)) ?? { kind: "pass" };
  const rackSize = rackSizes(steps, withdrawn, game, tileSet)[at];
  const kept = leavesKept(lexicon, position, last, leavesFor(lexicon, tileSet, options), { rackSize });
  const unseen = unseenIn(position);
  const expected = new Map<string, number>();
  for (const { faces, chance } of kept)
    for (const face of faces) expected.set(face, (expected.get(face) ?? 0) + chance);
  return {
    leaves: kept.map(({ faces, chance }) => ({ leave: formatRack(faces, tileSet), chance })),
    tiles: unseen.map(({ face, count }) => ({
      face,
      expected: expected.get(face) ?? 0,
      prior: (count * kept[0].faces.length) / totalOf(unseen),
    })),
  };
}
