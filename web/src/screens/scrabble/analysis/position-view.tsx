import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { listWith } from "../../../base/built-in.js";
import { equipmentOf, layoutLabel } from "../../../base/equipment.js";
import { counted } from "../../../base/phrases.js";
import { tilesLaidBy } from "../../../base/plays.js";
import { centred, formatSquares, type Squares, withTiles, wordsMade, wordsThrough } from "../../../base/squares.js";
import type { Words } from "../../../base/words.js";
import type { ShownMove } from "../../../engine/scrabble/analysis.js";
import type { Editor, Run } from "../../../state/inputs/input.js";
import { linkTo } from "../../../state/inputs/link.js";
import { useScene } from "../../../state/inputs/scene.js";
import { listOf, rulesOf } from "../../../state/lists/choice.js";
import { warn } from "../../../state/messages.js";
import type { Input } from "../../../state/store/records.js";
import { Button } from "../../../ui/controls/controls.js";
import { FileButton } from "../../../ui/controls/files.js";
import { Tools } from "../../../ui/controls/tools.js";
import { Notice } from "../../../ui/notice.js";
import { RulesChoice } from "../../../ui/tiles/rules-choice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { TileSetChoice } from "../../../ui/tiles/tile-set-choice.js";
import { RackEntry } from "../../../ui/typing/rack-entry.js";
import { ListNote } from "../../../ui/words/list-note.js";
import { showMeanings } from "../../../ui/words/meanings.js";
import { NO_REVIEW, openOnBoard } from "../opening.js";
import { useBoardEditor } from "./board-editor.js";
import { useMovesPanel } from "./moves-panel.js";
import { ScoreFields } from "./score-fields.js";
import { formatCursor, MAX_RACK, shownPosition } from "./shown-position.js";

interface PositionProps {
  input: Editor;
  /** For a position out of a review: the game's words and tiles, and the way back to it. */
  excursion?: { readonly words: Words; readonly tiles: string | undefined; readonly back: VNode };
}

const tilesOn = (squares: Squares): number => squares.flat().filter(Boolean).length;

export function PositionView({ input, excursion }: PositionProps): VNode {
  const { now } = input;
  const { table, squares, cursor, equipment, notices } = shownPosition(now, excursion?.tiles);
  const { board, rack, tiles } = table;
  const words = excursion?.words ?? { list: listWith(listOf(now), tiles), isClean: false };
  const { locale } = equipment;
  const link = linkTo("board", { ...now, ...NO_REVIEW, ...(excursion && { tiles, list: words.list }) });
  useScene({ input, link, tiles, ...words });
  const scoresRun = useRef<Run>({}).current;

  /** The example becomes the user's own with the first change. */
  const set = (values: Input, run?: Run): void => input.change({ board, rack, ...NO_REVIEW, ...values }, run);
  const boardBefore = (move: ShownMove): Squares => withTiles(squares, move.before ?? [], locale);
  const editor = useBoardEditor({
    squares,
    cursor,
    equipment,
    onOpen: openOnBoard,
    onChange(state, run): void {
      const values = { board: formatSquares(state.squares), cursor: formatCursor(state.cursor) };
      if (values.board === board) input.amend({ cursor: values.cursor });
      else set(values, run);
    },
  });
  const { chosen, panel } = useMovesPanel({
    input,
    words,
    table,
    onExplain: (move) => showMeanings(wordsMade(boardBefore(move), tilesLaidBy(move), locale)),
    onPlay: (move) =>
      set({ board: formatSquares(withTiles(squares, tilesLaidBy(move), locale)), rack: move.leave, left: undefined }),
    onTurnsLeft: (left) => set({ left }),
  });
  const setRules = (values: Input): void => {
    const { layout } = rulesOf({ ...now, ...values });
    const next = centred(squares, equipmentOf(layout, tiles).side);
    const lost = tilesOn(squares) - tilesOn(next);
    set({ ...values, board: formatSquares(next) });
    if (lost > 0)
      warn(`${counted(lost, "tile")} did not fit on the ${layoutLabel(layout)} board.`, {
        label: "Undo",
        run: input.undo,
      });
  };
  const clear = (): void =>
    set({ board: formatSquares(centred([], equipment.side)), rack: "", scores: undefined, left: undefined });
  const wordsHere = wordsThrough(squares, [cursor], locale);

  return (
    <LocaleOfTiles.Provider value={locale}>
      <div class="panes scrabble">
        <div class={chosen ? "stage pinned" : "stage"}>
          {editor.board(chosen ? [...(chosen.before ?? []), ...tilesLaidBy(chosen)] : [])}
        </div>
        <div class="side">
          {notices.map((notice) => (
            <Notice key={notice}>{notice}</Notice>
          ))}
          <Tools>
            {excursion?.back}
            {editor.keys}
            <Button onClick={clear}>Clear</Button>
            <Button isDisabled={wordsHere.length === 0} onClick={() => showMeanings(wordsHere)}>
              Meaning
            </Button>
          </Tools>
          <RackEntry
            label="Your rack"
            letters={rack}
            tiles={tiles}
            maxLength={MAX_RACK}
            onChange={(letters, run) => set({ rack: letters }, run)}
          />
          {panel}
          <section class="controls" aria-label="Game">
            <FileButton onFile={openOnBoard}>Open a game</FileButton>
            {!excursion && <RulesChoice input={now} onChange={setRules} />}
            {!excursion && <TileSetChoice input={now} onChange={(name) => set({ tiles: name })} />}
            <ScoreFields scores={table.scores} onChange={(scores) => set({ scores }, scoresRun)} />
          </section>
          <ListNote input={input} />
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
