import type { VNode } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Locale } from "../../base/locale.js";
import { printed } from "../../base/locale.js";
import "./tile.css";

interface TileProps {
  face: string;
  points?: number | undefined;
  multiplier?: number;
  isBlank?: boolean;
  isOnBoard?: boolean;
  isDim?: boolean;
}

/** A picture of a tile. The row that holds it says the same in words. */
export function Tile({ face, points, multiplier = 1, isBlank, isOnBoard, isDim }: TileProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const kinds = [
    "tile",
    isBlank && "blank",
    isOnBoard && "on-board",
    isDim && "dim",
    (points ?? 0) > 9 && "dear",
    multiplier > 1 && `times-${multiplier}`,
    face.length > 1 && "long",
  ];
  return <span class={kinds.filter(Boolean).join(" ")} data-face={printed(face, locale)} data-points={points} />;
}

export const LocaleOfTiles = createContext<Locale>("en");
