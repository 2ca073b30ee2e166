import type { Grid } from "../../base/grid.js";
import { formatGrid, parseGrid } from "../../base/grid.js";
import { badLink } from "../../base/phrases.js";
import type { Field, ValuesOf } from "../../state/inputs/fields.js";
import { DICE_RULES, LIST } from "../../state/inputs/fields.js";
import type { Input } from "../../state/inputs/input.js";
import type { Reading } from "../../state/inputs/reading.js";

/** What the link of a screen with dice holds. */
export const DICE_FIELDS = {
  board: { parse: parseGrid, format: formatGrid, fault: badLink("board", "an example is shown") } as Field<Grid>,
  rules: DICE_RULES,
  list: LIST,
};

export type DiceInput = Input<ValuesOf<typeof DICE_FIELDS> & { readonly cursor?: number; readonly reading?: Reading }>;

/** Whether a change, or a link, brings other dice. */
export const hasOtherDice = (now: { readonly board?: Grid }, coming: { readonly board?: Grid }): boolean =>
  "board" in coming && String(now.board) !== String(coming.board);
