import type { DescribedPlay, LaidTile } from "tilewise/scrabble";

export const tilesLaidBy = ({ play }: DescribedPlay): readonly LaidTile[] => (play.kind === "move" ? play.tiles : []);

export const nameOfPlay = ({ kind, at, word }: DescribedPlay): string =>
  kind === "move" ? `${at} ${word}` : `${kind} ${kind === "exchange" ? word : ""}`.trim();
