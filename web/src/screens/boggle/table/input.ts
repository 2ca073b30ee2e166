import * as v from "valibot";
import type { Grid } from "../../../base/grid.js";
import { COUNT, json } from "../../../state/inputs/fields.js";
import { defineInput } from "../../../state/inputs/input.js";
import { offer } from "../../../state/messages.js";
import { DICE_FIELDS, hasOtherDice } from "../dice-fields.js";

/** A player, with their words as typed, and their points from the rounds before. */
const PlayerRecord = v.object({ name: v.string(), words: v.string(), total: v.optional(v.number()) });

export type TablePlayer = v.InferOutput<typeof PlayerRecord>;

export const hasWords = (players: readonly TablePlayer[]): boolean => players.some(({ words }) => words.trim() !== "");

export const withoutWords = (players: readonly TablePlayer[]): TablePlayer[] =>
  players.map((player) => ({ ...player, words: "" }));

/** Whether most dice of a full board change at once, as with a file or a paste, and not as a slip is mended. */
function isReplaced(before: Grid = [[""]], after: Grid = [[""]]): boolean {
  const changed = after.flatMap((faces, row) => faces.filter((face, column) => face !== before[row]?.[column]));
  return ![...before, ...after].flat().includes("") && 2 * changed.length > after.flat().length;
}

/** Says what a step has taken away, with Undo beside it. */
export function offerUndo(text: string): void {
  offer(text, { label: "Undo", run: tableInput.undo });
}

export const tableInput = defineInput("table", {
  linked: DICE_FIELDS,
  own: { cursor: COUNT, players: json<readonly TablePlayer[]>(v.array(PlayerRecord)), rounds: COUNT },
  lapsing({ board, players = [] }, coming, isReceived) {
    const isNew = isReceived ? hasOtherDice({ board }, coming) : isReplaced(board, coming.board);
    if (!isNew || !hasWords(players)) return undefined;
    offerUndo("These are other dice, so the players' words are cleared.");
    return { players: withoutWords(players) };
  },
});
