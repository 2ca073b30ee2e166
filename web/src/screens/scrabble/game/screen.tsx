import type { VNode } from "preact";
import { TILE_SET_NAMES } from "tilewise";
import { engine } from "../../../state/engine.js";
import { isListGone } from "../../../state/lists/catalogue.js";
import type { Kept, Texts } from "../../../state/store/records.js";
import { kept, update } from "../../../state/store/store.js";
import { useAnswer, useLoaded } from "../../../ui/answer.js";
import { Missing } from "../../../ui/missing.js";
import { OtherList } from "../../../ui/words/other-list.js";
import { GameView } from "./game-view.js";

function Opened({ id, game }: { id: string; game: Kept<"game"> }): VNode {
  const seat = game.computer && 1 - game.computer.seat;
  const { value: sight, error } = useAnswer(() => engine.game.sight(game.game, seat), [game.game.acts.length]);
  if (error) return <Missing>{error}</Missing>;
  if (sight && isListGone(game.list))
    return (
      <OtherList
        of="game"
        tiles={TILE_SET_NAMES.find((name) => name === sight.position.tileSet.name)}
        onChoose={(list) => update("game", id, { list })}
      />
    );
  return sight ? <GameView id={id} game={game} sight={sight} /> : <p>Opening the game…</p>;
}

export function Screen({ fields: { id = "" } }: { fields: Texts }): VNode | null {
  if (!useLoaded("game", id)) return null;
  const game = kept("game", id);
  return game ? <Opened key={id} id={id} game={game} /> : <Missing>That game is not on this device.</Missing>;
}
