import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TileSet } from "tilewise";
import { localeOf, printed } from "../../../base/locale.js";
import { counted } from "../../../base/phrases.js";
import { pointsOfFace } from "../../../base/tile-points.js";
import { Button } from "../../../ui/controls/controls.js";
import { Dialog } from "../../../ui/controls/dialog.js";
import { Tile } from "../../../ui/tiles/tile.js";
import { facesOf } from "../faces.js";
import { BLANK } from "./draft.js";

export const labelOf = (face: string, set: TileSet): string =>
  face === BLANK ? "Blank" : printed(face, localeOf(set));

export function RackTile({ face, tileSet }: { face: string; tileSet: TileSet }): VNode {
  return <Tile face={face === BLANK ? "" : face} points={pointsOfFace(face, tileSet)} />;
}

interface BlankProps {
  tileSet: TileSet;
  onChoose(face: string): void;
  onClose(): void;
}

export function BlankDialog({ tileSet, onChoose, onClose }: BlankProps): VNode {
  return (
    <Dialog title="The blank stands for" onClose={onClose}>
      <div class="tile-buttons">
        {facesOf(tileSet).map((face) => (
          <button key={face} type="button" aria-label={labelOf(face, tileSet)} onClick={() => onChoose(face)}>
            <Tile face={face} isBlank />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface ExchangeProps {
  rack: readonly string[];
  most: number;
  tileSet: TileSet;
  onExchange(faces: string[]): void;
  onClose(): void;
}

export function ExchangeDialog({ rack, most, tileSet, onExchange, onClose }: ExchangeProps): VNode {
  const [chosen, setChosen] = useState(rack.map(() => false));
  const faces = rack.filter((_, at) => chosen[at]);
  return (
    <Dialog title="Choose the tiles to give back" onClose={onClose}>
      <div class="tile-buttons">
        {rack.map((face, at) => (
          <button
            key={at}
            type="button"
            aria-label={labelOf(face, tileSet)}
            aria-pressed={chosen[at]}
            onClick={() => setChosen(chosen.with(at, !chosen[at]))}
          >
            <RackTile face={face} tileSet={tileSet} />
          </button>
        ))}
      </div>
      {most < rack.length && <p class="hint">At most {counted(most, "tile")}, since the bag holds no more.</p>}
      <Button isMain isDisabled={faces.length === 0 || faces.length > most} onClick={() => onExchange(faces)}>
        Exchange {counted(faces.length, "tile")}
      </Button>
    </Dialog>
  );
}
