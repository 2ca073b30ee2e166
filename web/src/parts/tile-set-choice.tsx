import type { VNode } from "preact";
import { TILE_SET_NAMES } from "tilewise";
import { usualTiles } from "../lists/built-in.js";
import { listOf } from "../lists/choice.js";
import type { Input } from "../storage/records.js";
import { Choice } from "./controls.js";
import { printed } from "./tile.js";

const LABELS: Readonly<Record<string, string>> = { wwf: "With Friends", "letras-pt": "Letras PT" };

export const editionLabel = (name: string): string =>
  LABELS[name] ??
  name
    .split("-")
    .map((part) => printed(part, "en"))
    .join(" ");

/** The tile set that an input names, or else that of its list. */
export function tilesOf(input: Input): string {
  return TILE_SET_NAMES.find((name) => name === input.tiles) ?? usualTiles(listOf(input), input);
}

export const hasBadTiles = (input: Input): boolean => input.tiles !== undefined && input.tiles !== tilesOf(input);

/** It says whether the tiles follow the list, or were chosen apart from it. */
export function TileSetChoice({ input, onChange }: { input: Input; onChange(name: string): void }): VNode {
  const [tiles, usual] = [tilesOf(input), usualTiles(listOf(input), input)];
  const noteOn = (name: string): string =>
    name === usual ? (input.rules ? ", as the rules" : ", as the list") : name === tiles ? ", your choice" : "";
  const names = new Set([usual, ...TILE_SET_NAMES]);
  const options = [...names].map((name) => [name, editionLabel(name) + noteOn(name)] as const);
  return <Choice label="Tiles" value={tiles} options={options} onChange={onChange} />;
}
