// The folder of `scrabble match --save`.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../base/input-error.js";
import { onFile } from "../../node/files/files.js";
import { checkWritable, openFolder, saveText, writing } from "../../node/files/save.js";
import type { Game } from "../../scrabble/formats/game.js";
import { formatGcg } from "../../scrabble/formats/gcg.js";

export interface Saving {
  readonly folder: string;
  readonly games: number;
  /** Whether the games that are there may go. */
  readonly isForced: boolean;
  /** For a match that may have been begun before: how the record of each of its games starts. */
  readonly openingOf?: ((number: number) => string) | undefined;
}

const ADVICE = "give --save another folder, or --force to replace the games there";

/** Checks the folder, and gives the function that saves a game in it. */
export function saverTo({ folder, games, isForced, openingOf }: Saving): (game: Game, number: number) => void {
  const nameOf = (number: number): string => `game-${String(number).padStart(String(games).length, "0")}.gcg`;
  const textOf = (path: string): string => onFile(path, () => readFileSync(path, "utf8"));
  const isOurs = (name: string): boolean => {
    const number = Number(/\d+/.exec(name));
    const isInMatch = number >= 1 && number <= games && name === nameOf(number);
    return isInMatch && openingOf !== undefined && textOf(join(folder, name)).startsWith(openingOf(number));
  };
  const there = openFolder(folder).filter((name) => /^game-\d+\.gcg$/.test(name));
  const other = isForced ? undefined : there.find((name) => !isOurs(name));
  if (other) throw new InputError("file", `already holds games, such as ${other}; ${ADVICE}`, { file: folder });
  checkWritable(join(folder, nameOf(1)));

  // The games of two matches must not be reviewed as one, so the old ones all go, once there is a new one.
  const old = isForced ? there : [];
  return (game, number) => {
    const [path, text] = [join(folder, nameOf(number)), formatGcg(game)];
    if (!isForced && existsSync(path)) {
      if (textOf(path) === text) return;
      throw new InputError("file", `is not the game that this match gives, and is left as it is; ${ADVICE}`, {
        file: path,
      });
    }
    saveText(path, text);
    for (const name of old.splice(0)) if (name !== nameOf(number)) writing(folder, () => rmSync(join(folder, name)));
  };
}
