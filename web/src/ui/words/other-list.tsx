import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listWith } from "../../base/built-in.js";
import { asBuiltIn, tilesOfText } from "../../base/spelled.js";
import { engine } from "../../state/engine.js";
import { catalogue } from "../../state/lists/catalogue.js";
import { fail } from "../../state/messages.js";
import { chosenList } from "../../state/store/settings.js";
import { Button, Choice } from "../controls/controls.js";
import { Notice } from "../notice.js";

interface OtherListProps {
  /** Such as "game". */
  of: string;
  /** What the list must be playable with: a name, or a set that is spelled out. */
  tiles?: string;
  onChoose(list: string): void;
}

/** In place of a game, a round, a deck or a review whose word list is gone. */
export function OtherList({ of, tiles, onChoose }: OtherListProps): VNode {
  const lists = catalogue.value?.lists.filter(({ isUsable, isRemoved }) => isUsable && !isRemoved) ?? [];
  const [picked, pick] = useState(tiles ? listWith(chosenList.value, asBuiltIn(tiles)) : chosenList.value);
  const list = lists.some(({ id }) => id === picked) ? picked : "english";
  return (
    <div class="catalogue">
      <Notice>{`The word list of this ${of} is no longer on this device. Choose another, or first add yours again under Lists.`}</Notice>
      <div class="controls">
        <Choice label="List" value={list} options={lists.map(({ id, name }) => [id, name])} onChange={pick} />
        <Button
          isMain
          onClick={() => engine.lists.openList(list, tiles && tilesOfText(tiles)).then(() => onChoose(list), fail)}
        >
          Go on with this list
        </Button>
      </div>
    </div>
  );
}
