import type { TileSet } from "tilewise";

export const pointsOfFace = (face: string | undefined, { tiles }: TileSet): number | undefined =>
  tiles.find((tile) => tile.face === face)?.points;
