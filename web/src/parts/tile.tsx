import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { type Locale, LocaleOfTiles } from "./locale.js";

interface TileProps {
  face: string;
  points?: number | undefined;
  multiplier?: number;
  isBlank?: boolean;
  isOnBoard?: boolean;
  isDim?: boolean;
}

/** A face as it is printed on a tile: "A", "Qu". */
export function printed(face: string, locale: Locale): string {
  const [first = "", ...rest] = face;
  return (first === "ß" ? first : first.toLocaleUpperCase(locale)) + rest.join("");
}

/** A picture of a tile. The row that holds it says the same in words. */
export function Tile({ face, points, multiplier = 1, isBlank, isOnBoard, isDim }: TileProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const kinds = [
    "tile",
    isBlank && "blank",
    isOnBoard && "on-board",
    isDim && "dim",
    multiplier > 1 && `times-${multiplier}`,
    face.length > 1 && "long",
  ];
  return <span class={kinds.filter(Boolean).join(" ")} data-face={printed(face, locale)} data-points={points} />;
}
