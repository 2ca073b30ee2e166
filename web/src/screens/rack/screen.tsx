import type { VNode } from "preact";
import { tileSet } from "tilewise";
import { listWith } from "../../base/built-in.js";
import { localeOf } from "../../base/locale.js";
import { badLink, counted } from "../../base/phrases.js";
import { engine } from "../../state/engine.js";
import { editorOf } from "../../state/inputs/input.js";
import { linkTo } from "../../state/inputs/link.js";
import { useScene } from "../../state/inputs/scene.js";
import { hasBadTiles, listOf, tilesOf } from "../../state/lists/choice.js";
import { useAnswer } from "../../ui/answer.js";
import { Choice, Toggle } from "../../ui/controls/controls.js";
import { Notice } from "../../ui/notice.js";
import { LocaleOfTiles } from "../../ui/tiles/tile.js";
import { TileSetChoice } from "../../ui/tiles/tile-set-choice.js";
import { RackEntry } from "../../ui/typing/rack-entry.js";
import { useTypingRun } from "../../ui/typing/typing-run.js";
import { ListNote } from "../../ui/words/list-note.js";
import { WordGroups } from "../../ui/words/word-groups.js";
import { BestWord } from "./best-word.js";
import "./screen.css";

const EXAMPLE = "quartz?ew";
const MAX_LETTERS = 60;
const MAX_BONUS = 15;
const MAX_LENGTH = 15;
const LENGTHS = Array.from({ length: MAX_LENGTH - 1 }, (_, at) => String(at + 2));
const LENGTH_OPTIONS = [["", "Any"] as const, ...LENGTHS.map((length) => [length, length] as const)];

export function Screen(): VNode {
  const input = editorOf("rack");
  const { now, change } = input;
  const tiles = tilesOf(now);
  const list = listWith(listOf(now), tiles);
  useScene({ input, link: linkTo("rack", now), list, tiles });
  const typing = useTypingRun();

  const { letters: typed = EXAMPLE, bonus: askedBonus = "0", pattern = "" } = now;
  const isBadRack = typed.length > MAX_LETTERS || typed.includes("\ufffd");
  const letters = isBadRack ? EXAMPLE : typed;
  const isBadBonus = !/^\d+$/.test(askedBonus) || Number(askedBonus) > MAX_BONUS;
  const bonus = isBadBonus ? 0 : Number(askedBonus);
  const [min, max] = [now.min, now.max].map((asked) => LENGTHS.find((length) => length === asked) ?? "");
  const isBadLength = (now.min !== undefined && !min) || (now.max !== undefined && !max);
  const filters = {
    pattern: pattern.trim() || undefined,
    minLength: Number(min) || undefined,
    maxLength: Number(max) || undefined,
  };
  const bingo = now.bingo === "1";
  const answer = useAnswer(
    () => engine.rack.words(list, letters, tiles, { bonus, bingo, ...filters }),
    [list, letters, tiles, bonus, bingo, pattern, min, max],
  );

  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <div class="split">
        <section class="side" aria-label="Rack">
          <Notice>{isBadRack && badLink("rack", "an example is shown")}</Notice>
          <Notice>{hasBadTiles(now) && badLink("tile set", "the usual one is used")}</Notice>
          <Notice>{isBadBonus && badLink("bonus position", "there is none")}</Notice>
          <Notice>{isBadLength && badLink("word length", "there is no limit")}</Notice>
          <RackEntry
            label="Your letters"
            letters={letters}
            tiles={tiles}
            maxLength={MAX_LETTERS}
            onChange={(value, run) => change({ letters: value }, run)}
          />
          <Notice>{answer.error ?? answer.value?.warning}</Notice>
          {!answer.error && (
            <div class="felt" aria-busy={answer.isStale}>
              {answer.value ? (
                <BestWord answer={answer.value} bonus={bonus} isFiltered={Object.values(filters).some(Boolean)} />
              ) : (
                <p class="verdict">Loading the words…</p>
              )}
            </div>
          )}
          <ListNote input={input} />
          <div class="controls">
            <input
              type="text"
              class="filter pattern"
              aria-label="Pattern"
              aria-describedby="pattern-help"
              placeholder="Pattern, such as *z??"
              value={pattern}
              maxLength={MAX_LETTERS}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onBeforeInput={typing.onBeforeInput}
              onInput={(event) => change({ pattern: event.currentTarget.value || undefined }, typing.run())}
            />
            <Choice
              label="Shortest"
              value={min}
              options={LENGTH_OPTIONS}
              onChange={(value) => change({ min: value || undefined })}
            />
            <Choice
              label="Longest"
              value={max}
              options={LENGTH_OPTIONS}
              onChange={(value) => change({ max: value || undefined })}
            />
          </div>
          <p id="pattern-help" class="hint">
            A pattern's letters are on the board, with ? for one of your tiles and * for any number.
          </p>
          <div class="controls">
            <TileSetChoice input={now} onChange={(value) => change({ tiles: value })} />
            <Choice
              label="Double"
              value={String(bonus)}
              options={Array.from({ length: MAX_BONUS + 1 }, (_, at) => [String(at), at ? `Letter ${at}` : "None"])}
              onChange={(value) => change({ bonus: value === "0" ? undefined : value })}
            />
            <Toggle isOn={bingo} onChange={(isOn) => change({ bingo: isOn ? "1" : undefined })}>
              Bingo +{tileSet(tiles).bingo}
            </Toggle>
          </div>
        </section>
        {answer.value && answer.value.others.length > 0 && (
          <section class="side results" aria-label="Other words" aria-busy={answer.isStale}>
            <h2>{counted(answer.value.others.length, "other word")}</h2>
            <WordGroups words={answer.value.others} input={input} label="Filter words" />
          </section>
        )}
      </div>
    </LocaleOfTiles.Provider>
  );
}
