// Taking turns in a kept game. Another tab may have moved meanwhile, so a turn counts only on the game that it was made for.

import { useEffect, useState } from "preact/hooks";
import type { Play } from "tilewise/scrabble";
import { messageOf } from "../../../base/phrases.js";
import type { Standing } from "../../../engine/scrabble/game.js";
import { engine } from "../../../state/engine.js";
import { fail, hush } from "../../../state/messages.js";
import type { Kept } from "../../../state/store/records.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { kept, update } from "../../../state/store/store.js";

function advance(id: string, from: Kept<"game">, standing: Standing): void {
  const now = kept("game", id);
  if (now?.game.acts.length === from.game.acts.length && !now.isOver) update("game", id, standing);
}

export function takeTurn(id: string, game: Kept<"game">, play: Play): Promise<void> {
  hush();
  return engine.game.play(game.list, game.game, play).then((standing) => advance(id, game, standing), fail);
}

/** Lets the computer move when `isDue`. If it cannot, as when its words are not downloaded, it gives the cause. */
export function useComputer(
  id: string,
  game: Kept<"game">,
  isDue: boolean,
): { trouble: string | undefined; retry(): void } {
  const [trouble, setTrouble] = useState<string>();
  const level = game.computer?.level;
  const words = wordsInPlay(game.list);
  useEffect(() => {
    // Its turn reports any failure.
    if (level && !game.isOver && !isDue) engine.game.prepare(words, game.game, level).catch(() => undefined);
  }, []);
  useEffect(() => {
    if (!isDue || !level || trouble) return;
    engine.game.computerTurn(words, game.game, level).then(
      (standing) => advance(id, game, standing),
      (error) => setTrouble(messageOf(error)),
    );
  }, [isDue, game.game.acts.length, trouble]);
  return { trouble: isDue ? trouble : undefined, retry: () => setTrouble(undefined) };
}
