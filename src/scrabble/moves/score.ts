import { InputError } from "../../base/input-error.js";
import { checkOptions } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { lookupOf } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import type { Move } from "../rules/move.js";
import { type BoardTile, formatRack } from "../rules/notation.js";
import {
  boardWords,
  bonusFor,
  type FormedWord,
  formatWord,
  type LaidTile,
  type LaidWord,
  lackOf,
  layWord,
  readWord,
} from "../rules/placement.js";
import { checkPlay, PASS, type Play } from "../rules/play.js";
import { type Position, surplusFault, tileOn } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { along, formatStart, parseStart, type Start } from "../rules/square.js";
import { type Outcome, takeTurn } from "../rules/turn.js";
import { trieFor } from "./position-writer.js";

export interface ScoredWord {
  readonly at: string;
  readonly word: string;
  readonly points: number;
  /** Whether the list has it. */
  readonly valid: boolean;
}

/** A move that is not legal still has the points that it would score, if its tiles can lie there at all. */
export interface ScoredMove extends Move {
  readonly legal: boolean;
  /** Why it is not legal: a sentence for each cause. */
  readonly faults: readonly string[];
  /** The main word, then the cross-words. */
  readonly words: readonly ScoredWord[];
  /** The points for laying seven tiles, or 0. */
  readonly bonus: number;
  /** The new tiles. */
  readonly tiles: readonly LaidTile[];
}

function isListed(lexicon: Lexicon, position: Position, tiles: readonly BoardTile[]): boolean {
  const trie = trieFor(lexicon, position.tileSet);
  return trie.isWord(trie.follow(tiles.map(({ face }) => face)));
}

/** Those of a play's words that the list lacks, as they are shown. */
export function unlistedOf(lexicon: Lexicon, position: Position, words: readonly FormedWord[]): string[] {
  return words
    .filter(({ tiles }) => !isListed(lexicon, position, tiles))
    .map(({ tiles }) => formatWord(tiles, position.tileSet));
}

/** The words on a position's board that the list lacks. */
export function unlistedWords(lexicon: Lexicon, given: Position | string, options?: ParsePositionOptions): LaidWord[] {
  const position = asPosition(given, withTilesOf(lexicon, checkOptions(PARSE_POSITION_OPTIONS, options)));
  return boardWords(position.board).filter(({ tiles }) => !isListed(lexicon, position, tiles));
}

/** Lower case is a blank. But a word typed wholly so means plain tiles, unless it really could be all blanks. */
export function layTyped(position: Position, start: Start, word: string): LaidTile[] | string {
  const spelled = readWord(word, position.tileSet);
  const laid = layWord(position, start, spelled);
  if (typeof laid === "string" || !spelled.every((tile) => tile?.isBlank)) return laid;
  const blanks = position.racks[0].filter((face) => face === BLANK).length;
  const meetsTile = spelled.some((_, steps) => tileOn(position.board, along(start, steps))?.isBlank === false);
  return meetsTile || laid.length > blanks ? laid.map((tile) => ({ ...tile, isBlank: false })) : laid;
}

/** An empty rack is an unknown one, which may hold any tiles that the board has left. */
function tileFault(position: Position, { leave, lacking, next }: Outcome): string | undefined {
  const [rack] = position.racks;
  if (rack.length === 0) return surplusFault({ ...position, board: next.board });
  if (lacking.length === 0) return undefined;
  const advice = lacking.includes(BLANK) || leave.includes(BLANK) ? "; a blank is written in lower case" : "";
  return lackOf(rack, lacking, position.tileSet) + advice;
}

/** A move's points word by word, or why it is not legal. `at` is "8D" for a word across, and "D8" for one down. */
export function scoreMove(
  lexicon: Lexicon,
  given: Position | string,
  at: string,
  word: string,
  options?: ParsePositionOptions,
): ScoredMove {
  const position = asPosition(given, withTilesOf(lexicon, checkOptions(PARSE_POSITION_OPTIONS, options)));
  const { byTile } = lookupOf(position.tileSet);
  const start = parseStart(at);
  const laid = layTyped(position, start, word);
  const tiles = typeof laid === "string" ? [] : laid;
  const turn = takeTurn(position, typeof laid === "string" ? PASS : { kind: "move", tiles, isDown: start.isDown });
  const formed = turn.words;
  const words = formed.map((each) => ({
    at: formatStart(each.start),
    word: formatWord(each.tiles, position.tileSet),
    points: each.points,
    valid: isListed(lexicon, position, each.tiles),
  }));
  const unlisted = words.flatMap((each, index) =>
    each.valid
      ? []
      : `${index ? "the cross-word " : ""}${byTile.upper(byTile.lower(each.word))} at ${each.at} is not in the list`,
  );
  const causes = typeof laid === "string" ? [laid] : [turn.misplaced, tileFault(position, turn)];
  const faults = [...causes.filter((cause) => cause !== undefined), ...unlisted];
  return {
    at: words[0]?.at ?? formatStart(start),
    word: words[0]?.word ?? word,
    points: turn.points,
    leave: formatRack(turn.leave, position.tileSet),
    legal: faults.length === 0,
    faults,
    words,
    bonus: bonusFor(position, tiles),
    tiles,
  };
}

function after(position: Position, play: Play, refusal: (fault: string) => InputError): Position {
  const turn = takeTurn(position, play);
  const fault = turn.misplaced ?? tileFault(position, turn);
  if (fault) throw refusal(fault);
  return turn.next;
}

/** The position after a move, with the next player first. No tiles are drawn, and no word is looked up. */
export function playMove(given: Position | string, at: string, word: string, options?: ParsePositionOptions): Position {
  const position = asPosition(given, checkOptions(PARSE_POSITION_OPTIONS, options));
  const start = parseStart(at);
  const tiles = layTyped(position, start, word);
  const refusal = (fault: string): InputError => new InputError("move", `${quoted(`${at} ${word}`)}: ${fault}`);
  if (typeof tiles === "string") throw refusal(tiles);
  return after(position, { kind: "move", tiles, isDown: start.isDown }, refusal);
}

/** `playMove` for a typed play, which may be an exchange or a pass too. */
export function positionAfter(given: Position | string, play: Play, options?: ParsePositionOptions): Position {
  const position = asPosition(given, checkOptions(PARSE_POSITION_OPTIONS, options));
  return after(position, checkPlay(position, play), (fault) => new InputError("move", fault));
}
