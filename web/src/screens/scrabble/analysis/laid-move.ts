import { useEffect, useState } from "preact/hooks";
import type { Position } from "tilewise/scrabble";
import type { Words } from "../../../base/words.js";
import type { ShownMove } from "../../../engine/scrabble/analysis.js";
import { engine } from "../../../state/engine.js";
import type { Input } from "../../../state/inputs/input.js";
import { pictureOf } from "../../../state/inputs/reading.js";
import { withoutStruck } from "../../../state/lists/struck.js";
import { useAnswer } from "../../../ui/answer.js";
import type { PositionValues } from "../input.js";

/** The move to show on the board: the chosen one, or a picture's best until the user picks among the moves. */
export function useLaidMove(
  input: Input<PositionValues>,
  whole: Words,
  position: Position,
  chosen: ShownMove | undefined,
): ShownMove | undefined {
  const { reading, by = "points" } = input.now;
  const words = { ...whole, list: withoutStruck(whole.list) };
  const [pickedFor, setPickedFor] = useState<string>();
  useEffect(() => chosen && setPickedFor(reading?.id), [chosen]);
  const showsBest = pictureOf(reading) !== undefined && pickedFor !== reading?.id;
  const best = useAnswer(
    async () => (showsBest ? (await engine.analysis.moves(words, position, by, 1)).moves[0] : undefined),
    [showsBest && JSON.stringify([words, position, by])],
  );
  return chosen ?? (best.isStale ? undefined : best.value);
}
