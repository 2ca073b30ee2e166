import type { VNode } from "preact";
import { TILE_SET_NAMES } from "tilewise";
import type { Choices } from "../../base/built-in.js";
import { usualTiles } from "../../base/built-in.js";
import { tilesLabel } from "../../base/layouts.js";
import { listOf, tilesOf } from "../../state/lists/choice.js";
import { Choice } from "../controls/controls.js";

interface TileSetProps {
  input: Choices;
  /** A set of one's own to offer, spelled out. */
  own?: string;
  onChange(name: string): void;
}

/** It says whether the tiles follow the list, or were chosen apart from it. */
export function TileSetChoice({ input, own, onChange }: TileSetProps): VNode {
  const [tiles, usual] = [tilesOf(input), usualTiles(listOf(input), input)];
  const noteOn = (name: string): string =>
    name === usual ? (input.rules ? ", as the rules" : ", as the list") : name === tiles ? ", your choice" : "";
  const names = new Set([usual, own ?? usual, ...TILE_SET_NAMES]);
  const options = [...names].map((name) => [name, tilesLabel(name) + noteOn(name)] as const);
  return <Choice label="Tiles" value={tiles} options={options} onChange={onChange} />;
}
