import type { VNode } from "preact";
import { engine, useAnswer } from "../answer.js";
import type { RackAnswer } from "../engine/rack.js";
import { badLink } from "../link.js";
import { Choice, counted, Notice, Toggle } from "../parts/controls.js";
import { printed, Tile } from "../parts/tile.js";
import { WordGroups } from "../parts/word-groups.js";
import type { ScreenProps } from "./screen.js";

const EXAMPLE = "quartz?ew";
const MAX_LETTERS = 60;
const MAX_BONUS = 15;
const SET_LABELS: Readonly<Record<string, string>> = { wwf: "With Friends", "letras-pt": "Letras PT" };

function BestWord({ answer: { best, unused }, bonus }: { answer: RackAnswer; bonus: number }): VNode {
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
            {blanks.length > 0 && <small> blank as {blanks.map(printed).join(", ")}</small>}
          </>
        ) : unused.length > 0 ? (
          "No word can be made from these letters."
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
  const { value: names } = useAnswer(() => engine.tileSetNames(), []);
  const typed = params.get("letters") ?? EXAMPLE;
  const isBadRack = typed.length > MAX_LETTERS || typed.includes("\ufffd");
  const letters = isBadRack ? EXAMPLE : typed;
  const asked = { tiles: params.get("tiles"), bonus: params.get("bonus") ?? "0" };
  const isBadSet = asked.tiles !== null && names !== undefined && !names.includes(asked.tiles);
  const tiles = (!isBadSet && asked.tiles) || (lists.find(({ id }) => id === list)?.tiles ?? "english");
  const isBadBonus = !/^\d+$/.test(asked.bonus) || Number(asked.bonus) > MAX_BONUS;
  const bonus = isBadBonus ? 0 : Number(asked.bonus);
  const bingo = params.get("bingo") === "1";
  const answer = useAnswer(
    () => engine.rack(list, letters, tiles, { bonus, bingo }),
    [list, letters, tiles, bonus, bingo],
  );

  return (
    <>
      <section class="stage" aria-label="Rack">
        <Notice>{isBadRack && badLink("rack", "an example is shown")}</Notice>
        <Notice>{isBadSet && badLink("tile set", "the usual one is used")}</Notice>
        <Notice>{isBadBonus && badLink("bonus position", "there is none")}</Notice>
        <div class="entry">
          <input
            type="text"
            aria-label="Your letters"
            placeholder="Your letters"
            value={letters}
            maxLength={MAX_LETTERS}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => change({ letters: event.currentTarget.value }, true)}
          />
          <button
            type="button"
            class="quiet"
            disabled={letters.length >= MAX_LETTERS}
            onClick={() => change({ letters: `${letters}?` })}
          >
            + Blank
          </button>
        </div>
        <Notice>{answer.error}</Notice>
        {!answer.error && (
          <div class="felt" aria-busy={answer.isStale}>
            {answer.value ? (
              <BestWord answer={answer.value} bonus={bonus} />
            ) : (
              <p class="verdict">Loading the words…</p>
            )}
          </div>
        )}
        <div class="controls">
          <Choice
            label="Tiles"
            value={tiles}
            options={(names ?? [tiles]).map((name) => [name, SET_LABELS[name] ?? printed(name)])}
            onChange={(value) => change({ tiles: value })}
          />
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
    </>
  );
}
