import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Equipment } from "../../../base/equipment.js";
import { printed } from "../../../base/locale.js";
import { counted } from "../../../base/phrases.js";
import { Button } from "../../../ui/controls/controls.js";
import { Dialog } from "../../../ui/controls/dialog.js";
import { Tile } from "../../../ui/tiles/tile.js";
import { BLANK } from "./draft.js";

export const labelOf = (face: string, { locale }: Equipment): string =>
  face === BLANK ? "Blank" : printed(face, locale);

export function RackTile({ face, equipment }: { face: string; equipment: Equipment }): VNode {
  return <Tile face={face === BLANK ? "" : face} points={equipment.pointsOf(face)} />;
}

interface BlankProps {
  equipment: Equipment;
  onChoose(face: string): void;
  onClose(): void;
}

export function BlankDialog({ equipment, onChoose, onClose }: BlankProps): VNode {
  return (
    <Dialog title="The blank stands for" onClose={onClose}>
      <div class="tile-buttons">
        {equipment.faces.map((face) => (
          <button key={face} type="button" aria-label={labelOf(face, equipment)} onClick={() => onChoose(face)}>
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
  equipment: Equipment;
  onExchange(faces: string[]): void;
  onClose(): void;
}

export function ExchangeDialog({ rack, most, equipment, onExchange, onClose }: ExchangeProps): VNode {
  const [chosen, setChosen] = useState(rack.map(() => false));
  const faces = rack.filter((_, at) => chosen[at]);
  return (
    <Dialog title="Choose the tiles to give back" onClose={onClose}>
      <div class="tile-buttons">
        {rack.map((face, at) => (
          <button
            key={at}
            type="button"
            aria-label={labelOf(face, equipment)}
            aria-pressed={chosen[at]}
            onClick={() => setChosen(chosen.with(at, !chosen[at]))}
          >
            <RackTile face={face} equipment={equipment} />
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
