import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TileSet } from "tilewise";
import type { BagState, Play, Variant } from "tilewise/scrabble";
import { nameOfPlay, tilesLaidBy } from "../../../base/board.js";
import { counted } from "../../../base/phrases.js";
import { engine } from "../../../state/engine.js";
import { fail, warn } from "../../../state/messages.js";
import type { Kept } from "../../../state/store/records.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { Button } from "../../../ui/controls/controls.js";
import { Confirm } from "../../../ui/controls/dialog.js";
import { ExchangeDialog } from "./dialogs.js";
import { type Draft, laidIn, recalled, shuffled, withMove } from "./draft.js";

interface ButtonsProps {
  game: Kept<"game">;
  tileSet: TileSet;
  draft: Draft;
  bag: BagState;
  variant: Variant;
  /** It changes with each turn. */
  turn: number;
  isOwnTurn: boolean;
  canPlay: boolean;
  onDraft(draft: Draft): void;
  onPlay(play: Play): void;
  onResign(): void;
  children: ComponentChildren;
}

export function TurnButtons(props: ButtonsProps): VNode {
  const { game, tileSet, draft, bag, variant, turn, isOwnTurn, canPlay, onDraft, onPlay, onResign, children } = props;
  const [asking, setAsking] = useState<"exchange" | "pass" | "resign">();
  // An exchange or a pass belongs to its turn, which another tab may take. A player may resign while the computer moves.
  useLayoutEffect(() => setAsking((asked) => (asked === "resign" ? asked : undefined)), [turn]);
  const close = (): void => setAsking(undefined);
  const play = (chosen: Play): void => {
    close();
    onPlay(chosen);
  };
  const tiles = laidIn(draft);
  const hint = async (): Promise<void> => {
    const best = await engine.game.advice(wordsInPlay(game.list), game.game, "equity");
    onDraft(withMove(draft, tilesLaidBy(best)));
    if (best.kind !== "move") warn(`Hint: ${nameOfPlay(best)}.`, { label: "Do that", run: () => play(best.play) });
  };
  const exchange = (): void =>
    bag.exchangeable > 0
      ? setAsking("exchange")
      : warn(`An exchange needs ${counted(variant.leastBag, "tile")} in the bag, and it has ${bag.tiles}.`);
  return (
    <div class="controls turn-buttons">
      <Button isMain isDisabled={!canPlay} onClick={() => play({ kind: "move", tiles })}>
        Play
      </Button>
      <Button onClick={() => onDraft((tiles.length > 0 ? recalled : shuffled)(draft))}>
        {tiles.length > 0 ? "Recall" : "Shuffle"}
      </Button>
      <Button isDisabled={!isOwnTurn} onClick={() => hint().catch(fail)}>
        Hint
      </Button>
      {children}
      <Button isDisabled={!isOwnTurn} onClick={exchange}>
        Exchange
      </Button>
      <Button isDisabled={!isOwnTurn} onClick={() => setAsking("pass")}>
        Pass
      </Button>
      <Button onClick={() => setAsking("resign")}>Resign</Button>
      {asking === "exchange" && (
        <ExchangeDialog
          rack={draft.map(({ face }) => face)}
          most={bag.exchangeable}
          tileSet={tileSet}
          onExchange={(faces) => play({ kind: "exchange", tiles: faces })}
          onClose={close}
        />
      )}
      {asking === "pass" && (
        <Confirm title="Pass this turn?" yes="Yes, pass" onYes={() => play({ kind: "pass" })} onClose={close} />
      )}
      {asking === "resign" && <Confirm title="Resign this game?" yes="Yes, resign" onYes={onResign} onClose={close} />}
    </div>
  );
}
