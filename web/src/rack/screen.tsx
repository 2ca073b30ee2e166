import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { engine, useAnswer } from "../answer.js";
import { badLink } from "../link.js";
import { Choice, counted, Notice, Toggle } from "../parts/controls.js";
import { LocaleOfTiles, localeOf } from "../parts/locale.js";
import { RackEntry } from "../parts/rack-entry.js";
import { printed, Tile } from "../parts/tile.js";
import { TileSetChoice, useTileSet } from "../parts/tile-set-choice.js";
import { WordGroups } from "../parts/word-groups.js";
import type { ScreenProps } from "../screen.js";
import type { RackAnswer } from "./engine.js";

const EXAMPLE = "quartz?ew";
const MAX_LETTERS = 60;
const MAX_BONUS = 15;
const MAX_LENGTH = 15;
const LENGTHS = Array.from({ length: MAX_LENGTH - 1 }, (_, at) => String(at + 2));
const LENGTH_OPTIONS = [["", "Any"] as const, ...LENGTHS.map((length) => [length, length] as const)];

interface BestWordProps {
  answer: RackAnswer;
  bonus: number;
  isFiltered: boolean;
}

function BestWord({ answer: { best, unused }, bonus, isFiltered }: BestWordProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const blanks = best?.tiles.filter(({ isBlank }) => isBlank).map(({ face }) => face) ?? [];
  return (
    <>
      {best && (
        <div
          class="tiles ledge"
          role="img"
          aria-label={`Tiles for ${best.word}`}
          style={{ "--count": String(best.tiles.length) }}
        >
          {best.tiles.map((tile, at) => (
            <Tile key={at} {...tile} multiplier={at + 1 === bonus ? 2 : 1} />
          ))}
        </div>
      )}
      <p class="verdict" role="status">
        {best ? (
          <>
            <strong>{[best.word, ...(best.also ?? [])].join(", ")}</strong> {counted(best.points, "point")}
            {blanks.length > 0 && <small> blank as {blanks.map((face) => printed(face, locale)).join(", ")}</small>}
          </>
        ) : unused.length > 0 ? (
          `No word can be made from these letters${isFiltered ? " that fits the filters" : ""}.`
        ) : (
          "Type some letters to see their best word."
        )}
      </p>
      {unused.length > 0 && (
        <div class="tiles small" role="img" aria-label={`Unused: ${unused.map(({ face }) => face).join(" ")}`}>
          <span class="caption">Unused</span>
          {unused.map((tile, at) => (
            <Tile key={at} {...tile} isDim />
          ))}
        </div>
      )}
    </>
  );
}

export function RackScreen({ link: { params, change }, list, lists }: ScreenProps): VNode {
  const typed = params.get("letters") ?? EXAMPLE;
  const isBadRack = typed.length > MAX_LETTERS || typed.includes("\ufffd");
  const letters = isBadRack ? EXAMPLE : typed;
  const usualTiles = lists.find(({ id }) => id === list)?.tiles ?? "english";
  const { tiles, isBad: isBadSet, names } = useTileSet(params.get("tiles"), usualTiles);
  const askedBonus = params.get("bonus") ?? "0";
  const isBadBonus = !/^\d+$/.test(askedBonus) || Number(askedBonus) > MAX_BONUS;
  const bonus = isBadBonus ? 0 : Number(askedBonus);
  const pattern = params.get("pattern") ?? "";
  const [min, max] = ["min", "max"].map((name) => LENGTHS.find((length) => length === params.get(name)) ?? "");
  const isBadLength = (params.has("min") && !min) || (params.has("max") && !max);
  const filters = {
    pattern: pattern.trim() || undefined,
    minLength: Number(min) || undefined,
    maxLength: Number(max) || undefined,
  };
  const isFiltered = Object.values(filters).some(Boolean);
  const bingo = params.get("bingo") === "1";
  const answer = useAnswer(
    () => engine.rack(list, letters, tiles, { bonus, bingo, ...filters }),
    [list, letters, tiles, bonus, bingo, pattern, min, max],
  );

  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <section class="stage" aria-label="Rack">
        <Notice>{isBadRack && badLink("rack", "an example is shown")}</Notice>
        <Notice>{isBadSet && badLink("tile set", "the usual one is used")}</Notice>
        <Notice>{isBadBonus && badLink("bonus position", "there is none")}</Notice>
        <Notice>{isBadLength && badLink("word length", "there is no limit")}</Notice>
        <RackEntry
          label="Your letters"
          letters={letters}
          maxLength={MAX_LETTERS}
          onChange={(value, isTyped) => change({ letters: value }, isTyped)}
        />
        <Notice>{answer.error}</Notice>
        {!answer.error && (
          <div class="felt" aria-busy={answer.isStale}>
            {answer.value ? (
              <BestWord answer={answer.value} bonus={bonus} isFiltered={isFiltered} />
            ) : (
              <p class="verdict">Loading the words…</p>
            )}
          </div>
        )}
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
            onInput={(event) => change({ pattern: event.currentTarget.value || undefined }, true)}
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
          Its letters are on the board, with ? for one of your tiles and * for any number.
        </p>
        <div class="controls">
          <TileSetChoice tiles={tiles} names={names} onChange={(value) => change({ tiles: value })} />
          <Choice
            label="Double"
            value={String(bonus)}
            options={Array.from({ length: MAX_BONUS + 1 }, (_, at) => [String(at), at ? `Letter ${at}` : "None"])}
            onChange={(value) => change({ bonus: value === "0" ? undefined : value })}
          />
          <Toggle isOn={bingo} onChange={(isOn) => change({ bingo: isOn ? "1" : undefined })}>
            Bingo +{answer.value?.bingo ?? 50}
          </Toggle>
        </div>
      </section>
      {answer.value && answer.value.others.length > 0 && (
        <section class="results" aria-label="Other words" aria-busy={answer.isStale}>
          <h2>{counted(answer.value.others.length, "other word")}</h2>
          <WordGroups words={answer.value.others} />
        </section>
      )}
    </LocaleOfTiles.Provider>
  );
}
