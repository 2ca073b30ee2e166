import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "tilewise/scrabble";
import { engine, messageOf, useAnswer } from "../answer.js";
import { badLink } from "../link.js";
import { Choice, counted, FileButton, Notice } from "../parts/controls.js";
import { LocaleOfTiles, localeOf } from "../parts/locale.js";
import { RackEntry } from "../parts/rack-entry.js";
import { editionLabel, TileSetChoice, useTileSet } from "../parts/tile-set-choice.js";
import type { ScreenProps } from "../screen.js";
import { BoardEditor } from "./board-editor.js";
import type { ShownMove, Table } from "./engine.js";
import { keyOf, MoveTable, UnseenTiles } from "./move-table.js";
import { ReviewScreen } from "./review.js";
import { centred, formatSquares, parseSquares, type Squares, tileText, withTile } from "./squares.js";

const EXAMPLE = parseSquares("15/15/15/15/7Q7/7U7/7I7/4WORLD6/7T7/7SHARP3/15/15/15/15/15", 15) as Squares;
const EXAMPLE_RACK = "AEGLOV?";
const SIDES: Readonly<Record<string, number>> = { standard: 15, super: 21, wwf: 15 };
const MAX_RACK = 40;
const PAGE = 10;
const MAX_SHOWN = 300;

/** These outlast a visit to another screen. */
const kept: { game?: Game; note?: string; undone: Table[] } = { undone: [] };

/** What the user has picked out or been told on one position. It lapses when the position changes. */
interface Focus {
  readonly key?: string;
  readonly move?: string | undefined;
  readonly top?: number;
  readonly message?: string | undefined;
  readonly shared?: string;
}

const keyFor = ({ board, rack, layout, tiles }: Table): string => [board, rack, layout, tiles].join(" ");

function PositionScreen({ link: { params, change }, list, lists }: ScreenProps): VNode {
  const isBadLayout = !Object.hasOwn(SIDES, params.get("layout") ?? "standard");
  const layout = (!isBadLayout && params.get("layout")) || "standard";
  const usualTiles = lists.find(({ id }) => id === list)?.tiles ?? "english";
  const tilesFor = (name: string): string => (name === "standard" || usualTiles !== "english" ? usualTiles : name);
  const { tiles, isBad: isBadSet, names } = useTileSet(params.get("tiles"), tilesFor(layout));
  const linked = params.has("board") ? parseSquares(params.get("board") ?? "", SIDES[layout]) : undefined;
  const squares = linked ?? centred(tiles === "english" || tiles === layout ? EXAMPLE : [], SIDES[layout]);
  const typed = params.get("rack") ?? (linked ? "" : EXAMPLE_RACK);
  const isBadRack = typed.length > MAX_RACK || typed.includes("\ufffd");
  const table: Table = { board: formatSquares(squares), rack: isBadRack ? "" : typed, layout, tiles };
  const key = keyFor(table);

  const [lastFocus, setFocus] = useState<Focus>({});
  const focus = lastFocus.key === key ? lastFocus : { key };
  const { top = PAGE } = focus;
  const { value: equipment } = useAnswer(() => engine.equipment(layout, tiles), [layout, tiles]);
  const answer = useAnswer(() => engine.moves(list, table, top), [list, key, top]);
  const chosen = answer.value?.moves.find((move) => keyOf(move) === focus.move);

  const set = (values: Partial<Table>, isTyped?: boolean): void => {
    const isRackTyped = isTyped && values.rack !== undefined;
    if (!isRackTyped) kept.undone.push(table);
    change({ ...table, ...values, turn: undefined }, isTyped);
  };
  const undo = (): void => {
    const before = kept.undone.pop();
    if (before) change({ ...before });
  };
  const play = ({ tiles: laid, leave }: ShownMove): void => {
    const after = laid.reduce(
      (board, tile) => withTile(board, tile, tileText(tile.face, tile.isBlank, localeOf(tiles))),
      squares,
    );
    set({ board: formatSquares(after), rack: leave });
  };
  const setLayout = (name: string): void => {
    const board = formatSquares(centred(squares, SIDES[name]));
    set({ layout: name, board, tiles: tiles === tilesFor(layout) ? tilesFor(name) : tiles });
  };
  const open = async (given: File | string): Promise<void> => {
    try {
      const read = await engine.readTable(given, table);
      if ("game" in read) {
        await engine.review(list, read.game);
        kept.game = read.game;
        kept.note = read.note;
        change({ turn: "1" });
      } else {
        set(read.table);
        setFocus({ key: keyFor(read.table), message: read.note });
      }
    } catch (error) {
      setFocus({ ...focus, message: messageOf(error) });
    }
  };
  const share = async (): Promise<void> => {
    const url = `${location.href.split("#")[0]}#/board?${new URLSearchParams({ ...table })}`.replaceAll("%2F", "/");
    try {
      await navigator.clipboard.writeText(url);
      setFocus({ ...focus, shared: "The link to this position is copied." });
    } catch {
      setFocus({ ...focus, shared: `Copy this link: ${url}` });
    }
  };

  const { count = 0, moves = [], unseen = [] } = answer.value ?? {};
  const heading =
    table.rack.trim() === ""
      ? "Type a rack to see its moves"
      : count
        ? counted(count, "move")
        : "No tile can be played";
  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <section class="stage scrabble" aria-label="Board">
        <Notice>{params.has("board") && !linked && badLink("board", "an example is shown")}</Notice>
        <Notice>{isBadLayout && badLink("layout", "the standard one is used")}</Notice>
        <Notice>{isBadSet && badLink("tile set", "the usual one is used")}</Notice>
        <Notice>{isBadRack && badLink("rack", "it is empty")}</Notice>
        <BoardEditor
          squares={squares}
          equipment={equipment}
          preview={chosen?.tiles ?? []}
          canUndo={kept.undone.length > 0}
          onChange={(next) => set({ board: formatSquares(next) }, true)}
          onUndo={undo}
          onClear={() => set({ board: formatSquares(centred([], SIDES[layout])), rack: "" })}
          onPaste={open}
        />
      </section>
      <section class="results" aria-label="Moves">
        <RackEntry
          label="Your rack"
          letters={table.rack}
          maxLength={MAX_RACK}
          onChange={(rack, isTyped) => set({ rack }, isTyped)}
        />
        <Notice>{focus.message ?? answer.error}</Notice>
        {unseen.length > 0 && <UnseenTiles unseen={unseen} />}
        <div class="results" aria-busy={answer.isStale}>
          <h2 aria-live="polite">{answer.value ? heading : answer.error ? "No moves yet" : "Loading the words…"}</h2>
          {count > 0 && <p class="hint">Choose a move to see it on the board. Lower case is a blank.</p>}
          <MoveTable
            moves={moves}
            chosen={chosen}
            onChoose={(move) =>
              answer.isStale || setFocus({ key, top, move: move === chosen ? undefined : keyOf(move) })
            }
            onPlay={play}
          />
          {moves.length < Math.min(count, MAX_SHOWN) && (
            <button
              type="button"
              class="more"
              onClick={() => setFocus({ ...focus, top: Math.min(3 * top, MAX_SHOWN) })}
            >
              Show more moves
            </button>
          )}
        </div>
      </section>
      <section class="setup" aria-label="Game">
        <div class="controls">
          <FileButton onFile={open}>Open a game</FileButton>
          <button type="button" class="quiet" onClick={share}>
            Copy link
          </button>
          <Choice
            label="Layout"
            value={layout}
            options={Object.keys(SIDES).map((name) => [name, editionLabel(name)])}
            onChange={setLayout}
          />
          <TileSetChoice tiles={tiles} names={names} onChange={(name) => set({ tiles: name })} />
        </div>
        <p class="hint" role="status">
          {focus.shared}
        </p>
      </section>
    </LocaleOfTiles.Provider>
  );
}

export function BoardScreen(props: ScreenProps): VNode {
  const isReview = kept.game !== undefined && props.link.params.has("turn");
  return isReview ? (
    <ReviewScreen {...props} game={kept.game as Game} note={kept.note} />
  ) : (
    <PositionScreen {...props} />
  );
}
