// A play as it is shown to people.

import type { Move } from "./move.js";
import { formatRack } from "./notation.js";
import { formatWord } from "./placement.js";
import type { Play } from "./play.js";
import type { Position } from "./position.js";
import { formatStart } from "./square.js";
import { takeTurn } from "./turn.js";

/** An exchange has the tiles that it gives up as its `word`. It and a pass have "" as their `at`. */
export interface DescribedPlay extends Move {
  readonly kind: Play["kind"];
  /** As `playTurn` takes it. */
  readonly play: Play;
}

/** A move makes at least one word. */
export function describePlay(position: Position, play: Play): DescribedPlay {
  const { tileSet } = position;
  const { words, points, leave } = takeTurn(position, play);
  const given = play.kind === "exchange" ? formatRack(play.tiles, tileSet) : "";
  return {
    at: words[0] ? formatStart(words[0].start) : "",
    word: words[0] ? formatWord(words[0].tiles, tileSet) : given,
    points,
    leave: formatRack(leave, tileSet),
    kind: play.kind,
    play,
  };
}

/** "8D KRONA", "exchange QV" or "pass". */
export function nameOfPlay({ kind, at, word }: Pick<DescribedPlay, "kind" | "at" | "word">): string {
  return `${kind === "move" ? at : kind} ${word}`.trimEnd();
}

/** One tile may be written either way. */
export function isSamePlay(one: DescribedPlay, other: DescribedPlay): boolean {
  const listing = (play: DescribedPlay): string =>
    play.play.kind === "move"
      ? String(play.play.tiles.map(({ row, column, face, isBlank }) => [row, column, face, isBlank]))
      : nameOfPlay(play);
  return one.points === other.points && one.leave === other.leave && listing(one) === listing(other);
}
