import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cellsOn, formatGrid, type Grid, parseGrid, placeOf } from "../../../base/grid.js";
import { printed } from "../../../base/locale.js";
import { counted } from "../../../base/phrases.js";
import { soughtIn } from "../../../base/words.js";
import type { BestSoFar } from "../../../engine/boggle/solver.js";
import { engine } from "../../../state/engine.js";
import { withoutStruck } from "../../../state/lists/struck.js";
import { fail } from "../../../state/messages.js";
import { useAnswer, useJob } from "../../../ui/answer.js";
import { Button, Progress, Toggle } from "../../../ui/controls/controls.js";
import { Tools } from "../../../ui/controls/tools.js";
import { Notice } from "../../../ui/notice.js";
import { useChecking } from "../../../ui/picture/checking.js";
import { PictureButton } from "../../../ui/picture/picture-button.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { ListNote } from "../../../ui/words/list-note.js";
import { MeaningLink } from "../../../ui/words/meanings.js";
import { WordGroups } from "../../../ui/words/word-groups.js";
import { useDiceEditor } from "../dice-editor.js";
import { emptyDiceOn, RULES_LABELS, reasonOf } from "../phrases.js";
import { solverInput } from "./input.js";
import { checkedGrid } from "./picture.js";
import "./screen.css";

const EXAMPLE = parseGrid("tile/swor/qeda/itsm") as Grid;

/** What the user has picked out on one board. It lapses when the board changes. */
interface Focus {
  readonly board?: string;
  readonly through?: number | undefined;
  /** A word that was chosen while the search was `find`. */
  readonly chosen?: { readonly word: string; readonly find: string } | undefined;
  readonly isBestFound?: boolean;
}

export function Screen(): VNode {
  const input = solverInput;
  const [lastFocus, setFocus] = useState<Focus>({});
  const editor = useDiceEditor(input, EXAMPLE, { onEnter: () => toggleThrough(), takesPictures: true });
  const { board, cell, locale } = editor;
  const puzzle = { ...editor.puzzle, list: withoutStruck(editor.puzzle.list) };
  const { list, grid, rules } = puzzle;
  useScene({ input, link: input.link, list });
  const checking = useChecking(input, checkedGrid(grid, cell, locale));
  const columns = grid[0].length;
  const unsure = checking.doubts.map(({ row, column }) => row * columns + column);
  const onTap = (at: number, isTap: boolean): void => {
    const spot = checking.spotAt(Math.floor(at / columns), at % columns);
    if (spot) input.amend({ cursor: at });
    else editor.moveTo(at);
    if (spot && isTap) checking.check(spot);
  };

  const { through, chosen, isBestFound } = lastFocus.board === board ? lastFocus : ({} as Focus);
  const find = soughtIn(input.now.find ?? "");
  const showsHeat = input.now.heat ?? false;
  const search = useJob<BestSoFar>([list, board, rules]);
  const answer = useAnswer(() => engine.boggle.solve(puzzle, through), [list, board, rules, through]);
  const heat = useAnswer(
    async () => (showsHeat ? engine.boggle.heat(puzzle) : undefined),
    [list, board, rules, showsHeat],
  );
  const check = useAnswer(
    async () => (find ? engine.boggle.check(puzzle, find) : undefined),
    [list, board, rules, find],
  );
  const word = chosen?.find === find ? chosen.word : undefined;
  const checked = !check.isStale && check.value && "path" in check.value ? check.value : undefined;
  const shown = (!answer.isStale && answer.value?.words.find((found) => found.word === word)) || checked;
  const path = search.progress ? [] : cellsOn(shown?.path);

  const faceAt = (at: number): string => printed(grid.flat()[at], locale);
  const toggleThrough = (): void => setFocus({ board, through: cell === through || !faceAt(cell) ? undefined : cell });
  const findBest = async (): Promise<void> => {
    const best = await search.start({ grid, points: 0, done: 0 }, (...line) => engine.boggle.findBest(puzzle, ...line));
    if (!best) return;
    editor.setGrid(best);
    setFocus({ board: formatGrid(best), isBestFound: true });
  };

  const total =
    answer.value && `${counted(answer.value.words.length, "word")}, ${counted(answer.value.points, "point")}`;
  const empty = emptyDiceOn(grid);
  return (
    <LocaleOfTiles.Provider value={locale}>
      <div class="panes boggle">
        <div class={path.length > 0 ? "stage pinned" : "stage"}>
          {editor.tray(
            search.progress
              ? { grid: search.progress.grid }
              : { path, through, unsure, onTap, heat: heat.isStale ? undefined : heat.value },
          )}
        </div>
        <div class="side">
          <Tools>
            <Button isMain onClick={() => engine.boggle.roll(puzzle).then(editor.setGrid, fail)}>
              Roll the dice
            </Button>
            <PictureButton />
            {editor.keys}
            <Toggle isOn={cell === through} onChange={toggleThrough}>
              Words through {faceAt(cell) || "a die"}
            </Toggle>
            <Toggle isOn={showsHeat} onChange={(isOn) => input.amend({ heat: isOn || undefined })}>
              Heat map
            </Toggle>
            {editor.setup}
            <Button isDisabled={search.progress !== undefined} onClick={findBest}>
              Find the best board
            </Button>
          </Tools>
          {!search.progress && checking.bar("Read from the picture. Tap a die to compare it.", "The words")}
          {search.progress && (
            <Progress label="Search for the best board" done={search.progress.done}>
              <span>Best so far: {counted(search.progress.points, "point")}</span>
              <Button onClick={search.stop}>Stop</Button>
            </Progress>
          )}
          <Notice>{answer.error ?? answer.value?.warning}</Notice>
          {/* During a search the tray shows other dice than these words are on. */}
          {!search.progress && (
            <section class="results" aria-label="Words" aria-busy={answer.isStale}>
              <h2 class="total-found" aria-live="polite">
                {total ?? (answer.error ? "No answer" : "Loading the words…")}{" "}
                {total && <small>{RULES_LABELS[rules]} rules</small>}
              </h2>
              {empty && <p class="hint unlisted">{empty}, so words may be missing.</p>}
              {isBestFound && (
                <p class="hint" role="status">
                  This is the best board found, not a proof that none is better.
                </p>
              )}
              {through !== undefined && (
                <p class="hint">
                  Through {faceAt(through)} in {placeOf(through, columns).toLowerCase()}.{" "}
                  <button type="button" class="more" onClick={() => setFocus({})}>
                    Show all words
                  </button>
                </p>
              )}
              <WordGroups
                words={answer.value?.words ?? []}
                input={input}
                label="Look up a word"
                chosen={word}
                onChoose={(found) =>
                  setFocus({ board, through, chosen: found.word === word ? undefined : { word: found.word, find } })
                }
              >
                <p class="check" role="status">
                  {find &&
                    check.value &&
                    ("path" in check.value ? (
                      <>
                        Yes: <MeaningLink words={[check.value.word]}>{check.value.word}</MeaningLink> counts for{" "}
                        {counted(check.value.points, "point")}.
                      </>
                    ) : (
                      <span class="unlisted">{`No: ${check.value.word} is ${reasonOf(check.value.reason, rules)}.${empty && check.value.reason === "not on the board" ? ` ${empty}.` : ""}`}</span>
                    ))}
                  {check.error}
                </p>
              </WordGroups>
            </section>
          )}
          <ListNote input={input} />
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
