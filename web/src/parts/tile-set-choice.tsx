import type { VNode } from "preact";
import { engine, useAnswer } from "../answer.js";
import { Choice } from "./controls.js";
import { printed } from "./tile.js";

const LABELS: Readonly<Record<string, string>> = { wwf: "With Friends", "letras-pt": "Letras PT" };

export const editionLabel = (name: string): string => LABELS[name] ?? printed(name, "en");

/** The tile set that a link asks for, or else the usual one. */
export function useTileSet(
  asked: string | null,
  usual: string,
): { tiles: string; isBad: boolean; names: readonly string[] } {
  const { value: names } = useAnswer(() => engine.tileSetNames(), []);
  const isBad = asked !== null && names !== undefined && !names.includes(asked);
  const tiles = (!isBad && asked) || usual;
  return { tiles, isBad, names: names ?? [tiles] };
}

export function TileSetChoice(props: { tiles: string; names: readonly string[]; onChange(name: string): void }): VNode {
  const options = props.names.map((name) => [name, editionLabel(name)] as const);
  return <Choice label="Tiles" value={props.tiles} options={options} onChange={props.onChange} />;
}
