import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { engine, messageOf, useAnswer } from "../answer.js";
import { badLink } from "../link.js";
import { Choice, counted, FileButton, Notice, Toggle } from "../parts/controls.js";
import { LocaleOfTiles, localeOf } from "../parts/locale.js";
import { printed } from "../parts/tile.js";
import { WordGroups } from "../parts/word-groups.js";
import type { ScreenProps } from "../screen.js";
import { useBestSearch } from "./best-search.js";
import { DiceTray } from "./dice-tray.js";
import { formatGrid, type Grid, parseGrid, resized } from "./grid.js";

const EXAMPLE = parseGrid("tile/swor/qeda/itsm") as Grid;
const RULES = [
  ["classic", "Classic"],
  ["big", "Big"],
  ["super", "Super Big"],
] as const;
const SIZES = ["3×3", "3×4", "4×4", "5×5", "6×6"];

/** What the user has picked out or been told on one board. It lapses when the board changes. */
interface Focus {
  readonly board?: string;
  readonly through?: number | undefined;
  readonly word?: string | undefined;
  readonly trouble?: string;
  readonly isBestFound?: boolean;
}

export function BoggleScreen({ link: { params, change }, list }: ScreenProps): VNode {
  const linked = params.has("board") ? parseGrid(params.get("board") ?? "") : EXAMPLE;
  const grid = linked ?? EXAMPLE;
  const board = formatGrid(grid);
  const linkedRules = RULES.find(([name]) => name === (params.get("rules") ?? "classic"))?.[0];
  const puzzle = { list, grid, rules: linkedRules ?? "classic" };
  const [rows, columns] = [grid.length, grid[0].length];
  const size = `${rows}×${columns}`;

  const [lastFocus, setFocus] = useState<Focus>({});
  const { through, word, trouble, isBestFound } = lastFocus.board === board ? lastFocus : ({} as Focus);
  const [showsHeat, setShowsHeat] = useState(false);
  const locale = localeOf(useAnswer(() => engine.casingOf(list), [list]).value);
  const search = useBestSearch(board);
  const answer = useAnswer(() => engine.boggle(puzzle, through), [list, board, puzzle.rules, through]);
  const heat = useAnswer(
    async () => (showsHeat ? engine.heat(puzzle) : undefined),
    [list, board, puzzle.rules, showsHeat],
  );
  const path =
    (!answer.isStale && !search.progress && answer.value?.words.find((found) => found.word === word)?.path) || "";

  const setGrid = (next: Grid, isTyped?: boolean): void => change({ board: formatGrid(next) }, isTyped);
  const fail = (error: unknown): void => setFocus({ board, trouble: messageOf(error) });
  const show = (next: Grid, focus: Focus): void => {
    setGrid(next);
    setFocus({ ...focus, board: formatGrid(next) });
  };
  const fill = (coming: Promise<Grid | undefined>, focus: Focus = {}): Promise<void> =>
    coming.then((next) => next && show(next, focus), fail);
  const open = (source: File | string): Promise<void> =>
    engine.readBoard(source, locale === "tr").then(({ grid, warning }) => show(grid, { trouble: warning }), fail);
  const clear = (): void => {
    setGrid(resized([], rows, columns));
    document.querySelector<HTMLElement>(".die input")?.focus();
  };

  return (
    <LocaleOfTiles.Provider value={locale}>
      <section class="stage boggle" aria-label="Boggle">
        <Notice>{!linked && badLink("board", "an example is shown")}</Notice>
        <Notice>{!linkedRules && badLink("choice of rules", "the classic ones are used")}</Notice>
        <Notice>{trouble ?? answer.error}</Notice>
        <DiceTray
          grid={search.progress?.grid ?? grid}
          path={path}
          through={through}
          heat={heat.isStale || search.progress ? undefined : heat.value}
          isLocked={search.progress !== undefined}
          onChange={(next) => setGrid(next, true)}
          onChoose={(cell) => setFocus({ board, through: cell === through || !grid.flat()[cell] ? undefined : cell })}
          onPaste={open}
        />
        {search.progress && (
          <div class="progress">
            <progress aria-label="Search for the best board" value={search.progress.done} />
            <span>Best so far: {counted(search.progress.points, "point")}</span>
          </div>
        )}
        {isBestFound && (
          <p class="hint" role="status">
            This is the best board found, not a proof that none is better.
          </p>
        )}
        <div class="controls">
          <button type="button" onClick={() => fill(engine.roll(rows))}>
            Roll the dice
          </button>
          <button type="button" class="quiet" onClick={clear}>
            Clear
          </button>
          <Toggle isOn={showsHeat} onChange={setShowsHeat}>
            Heat map
          </Toggle>
          <Choice
            label="Size"
            value={size}
            options={[...new Set([...SIZES, size])].map((each) => [each, each])}
            onChange={(value) => setGrid(resized(grid, ...(value.split("×").map(Number) as [number, number])))}
          />
          <Choice label="Rules" value={puzzle.rules} options={RULES} onChange={(rules) => change({ rules })} />
          <button
            type="button"
            class="quiet"
            onClick={() => (search.progress ? search.stop() : fill(search.start(puzzle), { isBestFound: true }))}
          >
            {search.progress ? "Stop" : "Find the best board"}
          </button>
          <FileButton onFile={open}>Open a board</FileButton>
        </div>
      </section>
      <section class="results" aria-label="Words" aria-busy={answer.isStale || search.progress !== undefined}>
        <h2 aria-live="polite">
          {answer.value
            ? `${counted(answer.value.words.length, "word")}, ${counted(answer.value.points, "point")}`
            : answer.error
              ? "No answer"
              : "Loading the words…"}
        </h2>
        {through === undefined ? (
          <p class="hint">Choose a word to see its path, or a die to see the words through it.</p>
        ) : (
          <p class="hint">
            Through {printed(grid.flat()[through], locale)} in row {Math.floor(through / columns) + 1}, column{" "}
            {(through % columns) + 1}.{" "}
            <button type="button" class="more" onClick={() => setFocus({})}>
              Show all words
            </button>
          </p>
        )}
        <p class="unseen" role="status">
          {Array.from(
            path,
            (cell) =>
              `row ${Math.floor(cell.charCodeAt(0) / columns) + 1} column ${(cell.charCodeAt(0) % columns) + 1}`,
          ).join(", ")}
        </p>
        {answer.value && (
          <WordGroups
            words={answer.value.words}
            chosen={word}
            onChoose={(found) => setFocus({ board, through, word: found.word === word ? undefined : found.word })}
          />
        )}
      </section>
    </LocaleOfTiles.Provider>
  );
}
