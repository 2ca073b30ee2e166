import type { VNode } from "preact";
import { tileSet } from "tilewise";
import { listWith } from "../../base/built-in.js";
import { localeOf } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import { engine } from "../../state/engine.js";
import { listOf, tilesOf } from "../../state/lists/choice.js";
import { withoutStruck } from "../../state/lists/struck.js";
import { useAnswer } from "../../ui/answer.js";
import { Choice, Toggle } from "../../ui/controls/controls.js";
import { Notice } from "../../ui/notice.js";
import { LocaleOfTiles } from "../../ui/tiles/tile.js";
import { TileSetChoice } from "../../ui/tiles/tile-set-choice.js";
import { RackEntry } from "../../ui/typing/rack-entry.js";
import { useTypingRun } from "../../ui/typing/typing-run.js";
import { useScene } from "../../ui/use-scene.js";
import { ListNote } from "../../ui/words/list-note.js";
import { WordGroups } from "../../ui/words/word-groups.js";
import { BestWord } from "./best-word.js";
import { MAX_BONUS, MAX_LENGTH, MAX_LETTERS, rackInput } from "./input.js";
import "./screen.css";

const EXAMPLE = "quartz?ew";
const LENGTHS = Array.from({ length: MAX_LENGTH - 1 }, (_, at) => String(at + 2));
const LENGTH_OPTIONS = [["", "Any"] as const, ...LENGTHS.map((length) => [length, length] as const)];

export function Screen(): VNode {
  const input = rackInput;
  const { now, change } = input;
  const tiles = tilesOf(now);
  const list = withoutStruck(listWith(listOf(now), tiles));
  useScene({ input, link: input.link, list, tiles });
  const typing = useTypingRun();

  const { letters = EXAMPLE, bonus = 0, bingo = false, pattern = "", min } = now;
  const isCrossed = (min ?? 0) > (now.max ?? MAX_LENGTH);
  const max = isCrossed ? undefined : now.max;
  const filters = { pattern: pattern.trim() || undefined, minLength: min, maxLength: max };
  const answer = useAnswer(
    () => engine.rack.words(list, letters, tiles, { bonus, bingo, ...filters }),
    [list, letters, tiles, bonus, bingo, pattern, min, max],
  );

  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <div class="split">
        <section class="side" aria-label="Rack">
          <Notice>
            {isCrossed && "This link's longest word is shorter than its shortest, so there is no longest."}
          </Notice>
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
              value={String(min ?? "")}
              options={LENGTH_OPTIONS}
              onChange={(value) => change({ min: Number(value) || undefined, ...(isCrossed && { max }) })}
            />
            <Choice
              label="Longest"
              value={String(max ?? "")}
              options={LENGTH_OPTIONS}
              onChange={(value) => change({ max: Number(value) || undefined })}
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
              onChange={(value) => change({ bonus: Number(value) || undefined })}
            />
            <Toggle isOn={bingo} onChange={(isOn) => change({ bingo: isOn || undefined })}>
              Bingo +{tileSet(tiles).bingo}
            </Toggle>
          </div>
        </section>
        {answer.value && answer.value.others.length > 0 && (
          <section class="side results" aria-label="Other words" aria-busy={answer.isStale}>
            <h2>{counted(answer.value.others.length, "other word")}</h2>
            <WordGroups words={answer.value.others} input={input} best={answer.value.best} label="Filter words" />
          </section>
        )}
      </div>
    </LocaleOfTiles.Provider>
  );
}
