import { useEffect, useState } from "preact/hooks";
import type { ShownMove } from "../../../engine/scrabble/analysis.js";
import type { Reading } from "../../../state/inputs/reading.js";
import { pictureOf } from "../../../state/inputs/reading.js";

/** The move to show on the board: the chosen one, or a picture's best until the user picks among the moves. */
export function useLaidMove(
  reading: Reading | undefined,
  chosen: ShownMove | undefined,
  best: ShownMove | undefined,
): ShownMove | undefined {
  const [pickedFor, setPickedFor] = useState<string>();
  useEffect(() => chosen && setPickedFor(reading?.id), [chosen]);
  const showsBest = pictureOf(reading) !== undefined && pickedFor !== reading?.id;
  return chosen ?? (showsBest ? best : undefined);
}
