// Reads game records, with the rules, the word list and the leave values that each needs.

import { atPlace } from "../../base/notice.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { findList } from "../../lexicon/named/lists.js";
import { loadGame } from "../../node/files/load-scrabble.js";
import type { Game } from "../../scrabble/formats/game.js";
import type { Leaves } from "../../scrabble/leaves/leaves.js";
import { listNamedBy, otherList } from "../../scrabble/review/other-list.js";
import { rulesOfRecord } from "../../scrabble/review/record-rules.js";
import type { Rules } from "../../scrabble/rules/rules.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { Arguments } from "../arguments/command.js";
import { readOptionsOf } from "../arguments/inputs.js";
import { hasListFor } from "../arguments/word-lists.js";
import { warn } from "../output/output.js";
import { lexiconFor, otherListNote, rulesChoiceOf } from "./position-argument.js";
import { leavesOf } from "./strategy-flags.js";

/** A game with all that it takes to review it. */
export interface Loaded {
  readonly file: string;
  readonly game: Game;
  readonly rules: Rules & { readonly isGuessed: boolean };
  /** Undefined if its tiles have no list. */
  readonly lexicon: Lexicon | undefined;
  readonly leaves: Leaves | undefined;
}

/** All the files are read first, so that a bad one is refused before any long work. With `needsList`, so is one without a list. */
export async function loadGames(args: Arguments, files: readonly string[], needsList: boolean): Promise<Loaded[]> {
  const options = await rulesChoiceOf(args);
  const bySet = new Map<TileSet, { leaves: Loaded["leaves"]; lexicons: Map<string | undefined, Lexicon> }>();
  const games: Loaded[] = [];
  for (const file of files) {
    const game = await loadGame(file, readOptionsOf(args));
    const rules = rulesOfRecord(game, options);
    const { tileSet, layout, isGuessed } = rules;
    const note = (message: string): void => warn(atPlace({ file }, message));
    if (isGuessed) note(`its letters and points fit the ${tileSet.name} tiles on the ${layout.name} board`);
    const shared = bySet.get(tileSet) ?? {
      leaves: await leavesOf(args, tileSet),
      lexicons: new Map<string | undefined, Lexicon>(),
    };
    bySet.set(tileSet, shared);
    const named = args.has("words") ? undefined : findList(listNamedBy(game) ?? "")?.name;
    const hasList = needsList || named !== undefined || hasListFor(args, tileSet);
    if (hasList && !shared.lexicons.has(named)) shared.lexicons.set(named, await lexiconFor(args, tileSet, named));
    const lexicon = shared.lexicons.get(named);
    const other = lexicon ? otherList(lexicon, game) : listNamedBy(game);
    if (!lexicon) {
      const list = other
        ? `its word list ${quoted(other)} is not built in, nor any for the`
        : "no word list is built in for the";
      note(`${list} ${tileSet.name} tiles, so only its points are checked; give one with --words`);
    } else if (other) note(otherListNote(other, lexicon.name));
    games.push({ file, game, rules, lexicon, leaves: shared.leaves });
  }
  return games;
}
