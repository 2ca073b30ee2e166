import type { VNode } from "preact";
import { TILE_SET_NAMES } from "tilewise";
import type { Choices } from "../../base/built-in.js";
import { usualTiles } from "../../base/built-in.js";
import { editionLabel } from "../../base/phrases.js";
import { listOf, tilesOf } from "../../state/lists/choice.js";
import { Choice } from "../controls/controls.js";

/** It says whether the tiles follow the list, or were chosen apart from it. */
export function TileSetChoice({ input, onChange }: { input: Choices; onChange(name: string): void }): VNode {
  const [tiles, usual] = [tilesOf(input), usualTiles(listOf(input), input)];
  const noteOn = (name: string): string =>
    name === usual ? (input.rules ? ", as the rules" : ", as the list") : name === tiles ? ", your choice" : "";
  const names = new Set([usual, ...TILE_SET_NAMES]);
  const options = [...names].map((name) => [name, editionLabel(name) + noteOn(name)] as const);
  return <Choice label="Tiles" value={tiles} options={options} onChange={onChange} />;
}
