import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listWith } from "../../base/built-in.js";
import { rulesOf } from "../../base/layouts.js";
import { printed } from "../../base/locale.js";
import { distinctNames, USER } from "../../base/phrases.js";
import { asBuiltIn } from "../../base/spelled.js";
import { engine } from "../../state/engine.js";
import { goTo } from "../../state/inputs/route.js";
import { tilesOf } from "../../state/lists/choice.js";
import { fail } from "../../state/messages.js";
import { chosenList, wordsInPlay } from "../../state/store/settings.js";
import { askToPersist, keep, newId } from "../../state/store/store.js";
import { Choice } from "../../ui/controls/controls.js";
import { RulesChoice } from "../../ui/tiles/rules-choice.js";
import { COMPUTER_LEVELS, playInput } from "./input.js";

const ABOUT = {
  beginner: "Short, everyday words. It scores about 200.",
  casual: "Everyday words. It scores about 300.",
  equity: "Every word, and it minds the tiles that it keeps. It scores about 430.",
  expert: "It also thinks ahead, and works out the endgame.",
  friend: "Pass the device between turns. Each rack is hidden until its player asks for it.",
};
const OPPONENTS = [
  ...COMPUTER_LEVELS.map((level) => [level, printed(level, "en")] as const),
  ["friend", "A friend"] as const,
];
const FIRSTS = [
  ["you", "You"],
  ["computer", "The computer"],
] as const;
const MAX_NAME = 20;

/** Its choices are kept for the next game. */
export function NewGame(): VNode {
  const { now, amend } = playInput;
  const level = COMPUTER_LEVELS.find((name) => name === (now.opponent ?? "casual"));
  const { rules, layout } = rulesOf(now);
  const seat = now.first === "computer" ? 0 : 1;
  const nameOf = (at: 0 | 1): string => now[`name${at}`]?.trim() || `Player ${at + 1}`;
  const tiles = tilesOf(now);
  const list = listWith(chosenList.value, asBuiltIn(tiles));
  useEffect(() => {
    // Starting the game reports any failure.
    engine.game.prepareNew(wordsInPlay(list), { rules, layout, tiles }, level).catch(() => undefined);
  }, [list, rules, layout, tiles, level]);

  const isStarting = useRef(false);
  const start = async (): Promise<void> => {
    const players = level ? [USER, USER].with(seat, printed(level, "en")) : distinctNames([nameOf(0), nameOf(1)]);
    const started = await engine.game.start(list, { rules, layout, tiles }, players);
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
        // The form goes once the game has started, so only a failure lets it start another.
        if (isStarting.current) return;
        isStarting.current = true;
        start().catch((error) => {
          isStarting.current = false;
          fail(error);
        });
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
          ([0, 1] as const).map((at) => (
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
      </div>
    </form>
  );
}
