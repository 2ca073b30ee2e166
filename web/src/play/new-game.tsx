import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { editorOf } from "../history/input.js";
import { goTo } from "../links/route.js";
import { listWith } from "../lists/built-in.js";
import { fail } from "../messages/messages.js";
import { Choice } from "../parts/controls.js";
import { printed } from "../parts/tile.js";
import { TileSetChoice, tilesOf } from "../parts/tile-set-choice.js";
import { RulesChoice, rulesOf } from "../scrabble/rules-choice.js";
import { chosenList } from "../storage/preference.js";
import { askToPersist, keep, newId } from "../storage/store.js";
import { engine } from "../work/answer.js";
import { wordsInPlay } from "./setting.js";

const LEVELS = ["beginner", "casual", "equity", "expert"] as const;
const ABOUT = {
  beginner: "Short, everyday words. It scores about 200.",
  casual: "Everyday words. It scores about 300.",
  equity: "Every word, and it minds the tiles that it keeps. It scores about 430.",
  expert: "It also thinks ahead, and works out the endgame.",
  friend: "Pass the device between turns. Each rack is hidden until its player asks for it.",
};
const OPPONENTS = [...LEVELS.map((level) => [level, printed(level, "en")] as const), ["friend", "A friend"] as const];
const FIRSTS = [
  ["you", "You"],
  ["computer", "The computer"],
] as const;
const MAX_NAME = 20;

/** Its choices are kept for the next game. */
export function NewGame(): VNode {
  const { now, amend } = editorOf("play");
  const level = LEVELS.find((name) => name === (now.opponent ?? "casual"));
  const { rules, layout } = rulesOf(now);
  const seat = now.first === "computer" ? 0 : 1;
  const nameOf = (at: number): string => now[`name${at}`]?.trim() || `Player ${at + 1}`;
  const tiles = tilesOf(now);
  const list = listWith(chosenList.value, tiles);
  useEffect(() => {
    // Starting the game reports any failure.
    engine.game.prepareNew(wordsInPlay(list), { rules, layout, tiles }, level).catch(() => undefined);
  }, [list, rules, layout, tiles, level]);

  const start = async (): Promise<void> => {
    const players = level ? ["You", "You"].with(seat, printed(level, "en")) : [nameOf(0), nameOf(1)];
    const started = await engine.game.start(list, { players, rules, layout, tiles });
    const id = newId();
    keep("game", id, { ...started, list, computer: level && { seat, level }, started: Date.now() });
    askToPersist();
    goTo("game", { id });
  };
  return (
    <form
      class="side"
      aria-label="New game"
      onSubmit={(event) => {
        event.preventDefault();
        start().catch(fail);
      }}
    >
      <div class="controls">
        <button type="submit">Start a game</button>
        <Choice
          label="Against"
          value={level ?? "friend"}
          options={OPPONENTS}
          onChange={(opponent) => amend({ opponent })}
        />
      </div>
      <p class="hint">{ABOUT[level ?? "friend"]}</p>
      <div class="controls">
        {level ? (
          <Choice
            label="First move"
            value={seat ? "you" : "computer"}
            options={FIRSTS}
            onChange={(first) => amend({ first })}
          />
        ) : (
          [0, 1].map((at) => (
            <input
              key={at}
              class="filter"
              aria-label={`Name of player ${at + 1}`}
              placeholder={`Player ${at + 1}`}
              maxLength={MAX_NAME}
              value={now[`name${at}`] ?? ""}
              onInput={(event) => amend({ [`name${at}`]: event.currentTarget.value })}
            />
          ))
        )}
        <RulesChoice input={now} onChange={amend} />
        <TileSetChoice input={now} onChange={(name) => amend({ tiles: name })} />
      </div>
    </form>
  );
}
