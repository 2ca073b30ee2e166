// What Board adds to the line on a picture: the rack's doubts, and a word list that fits the board better.

import type { VNode } from "preact";
import type { Position } from "tilewise/scrabble";
import { listWith } from "../../../base/built-in.js";
import { asBuiltIn, tilesText } from "../../../base/spelled.js";
import { engine } from "../../../state/engine.js";
import type { Input } from "../../../state/inputs/input.js";
import { nameOfList, openAndChoose } from "../../../state/lists/catalogue.js";
import { fail } from "../../../state/messages.js";
import { chosenList } from "../../../state/store/settings.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button } from "../../../ui/controls/controls.js";
import type { Checking } from "../../../ui/picture/checking.js";
import { Tile } from "../../../ui/tiles/tile.js";
import type { PositionValues } from "../input.js";

export function RackDoubts({ rack, checking }: { rack: readonly string[]; checking: Checking }): VNode | null {
  const doubts = checking.doubts.filter(({ part }) => part === "rack");
  if (doubts.length === 0) return null;
  const length = Math.max(rack.length, ...doubts.map(({ column }) => column + 1));
  return (
    <div class="tiles small">
      {Array.from({ length }, (_, at) => {
        const doubt = doubts.find(({ column }) => column === at);
        const tile = <Tile key={at} face={rack[at]?.replace("?", "") ?? ""} isDim={at >= rack.length} />;
        if (!doubt) return tile;
        return (
          <button
            key={at}
            type="button"
            class="bare"
            aria-label={`Check rack tile ${at + 1}`}
            onClick={() => checking.check(doubt)}
          >
            {tile}
            <i class="unsure" />
          </button>
        );
      })}
    </div>
  );
}

interface OfferProps {
  input: Input<PositionValues>;
  list: string;
  position: Position;
}

export function ListOffer({ input, list, position }: OfferProps): VNode | null {
  const { board, tiles } = input.now;
  const { value: other, isStale } = useAnswer(() => engine.fitting.fittingList(list, position), [list, board, tiles]);
  if (!other || isStale) return null;
  const choose = async (): Promise<void> => {
    await openAndChoose(other);
    // The picture's tiles stay, unless they would call for the list of another language.
    const own = tilesText(position.tileSet);
    if (chosenList.value === other) input.amend({ tiles: listWith(other, asBuiltIn(own)) === other ? own : undefined });
  };
  return (
    <div class="heading">
      <p role="status" class="unlisted">
        These words look {nameOfList(other)}, and {nameOfList(list)} is in use.
      </p>
      <Button onClick={() => choose().catch(fail)}>Use {nameOfList(other)}</Button>
    </div>
  );
}
