import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board } from "tilewise/scrabble";
import { centred, tilesLaidBy, withTiles, wordsMade, wordsThrough } from "../../../base/board.js";
import { listWith } from "../../../base/built-in.js";
import { layoutLabel, rulesOf } from "../../../base/layouts.js";
import { localeOf } from "../../../base/locale.js";
import { badLink, counted, editionLabel } from "../../../base/phrases.js";
import { asBuiltIn, layoutOf } from "../../../base/spelled.js";
import type { Words } from "../../../base/words.js";
import type { ShownMove } from "../../../engine/scrabble/analysis.js";
import { engine } from "../../../state/engine.js";
import type { Input, Run } from "../../../state/inputs/input.js";
import { listOf, tilesOf } from "../../../state/lists/choice.js";
import { fail, warn } from "../../../state/messages.js";
import { Button } from "../../../ui/controls/controls.js";
import { FileButton } from "../../../ui/controls/files.js";
import { Tools } from "../../../ui/controls/tools.js";
import { Notice } from "../../../ui/notice.js";
import { useChecking } from "../../../ui/picture/checking.js";
import { PictureButton } from "../../../ui/picture/picture-button.js";
import type { RulesValues } from "../../../ui/tiles/rules-choice.js";
import { RulesChoice } from "../../../ui/tiles/rules-choice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { RackEntry } from "../../../ui/typing/rack-entry.js";
import { useScene } from "../../../ui/use-scene.js";
import { ListNote } from "../../../ui/words/list-note.js";
import { showMeanings } from "../../../ui/words/meanings.js";
import type { PositionValues } from "../input.js";
import { boardInput, MAX_RACK } from "../input.js";
import { openOnBoard } from "../opening.js";
import { fieldsOf, formatRows, withPremiums } from "../position-fields.js";
import { useBoardEditor } from "./board-editor.js";
import { checkedPosition } from "./checked-position.js";
import { useLaidMove } from "./laid-move.js";
import { useMovesPanel } from "./moves-panel.js";
import { ListOffer, RackDoubts } from "./picture-notes.js";
import { PremiumEditor, type Premiums } from "./premium-editor.js";
import { shownPosition } from "./shown-position.js";
import { TurnFields, withTurnPassed } from "./turn-fields.js";

interface PositionProps {
  input: Input<PositionValues>;
  /** For a position out of a review: the game's words and tiles, and the way back to it. */
  excursion?: { readonly words: Words; readonly tiles: string | undefined; readonly back: VNode };
}

const tilesOn = (board: Board): number => board.flat().filter(Boolean).length;

export function PositionView({ input, excursion }: PositionProps): VNode {
  const { now } = input;
  const tiles = excursion?.tiles ?? tilesOf(now);
  const { position, rack, cursor, isExample } = useMemo(() => shownPosition(now, tiles), [now, tiles]);
  const { board, tileSet } = position;
  const words = excursion?.words ?? { list: listWith(listOf(now), asBuiltIn(tiles)), isClean: false };
  useScene({ input, link: excursion ? boardInput.link : input.link, tiles, ...words });

  /** The example becomes the user's own with the first change. */
  const set = (values: PositionValues, run?: Run): void =>
    input.change({ ...(isExample && { board: formatRows(board, tileSet) }), rack, ...values }, run);
  const boardBefore = (move: ShownMove): Board => withTiles(board, move.before ?? []);
  const theirTilesUnknown = now.theirs ? { rack: "" } : { other: undefined };
  const checking = useChecking(input, checkedPosition(position, cursor));
  const editor = useBoardEditor({
    checking,
    position,
    cursor,
    onOpen: openOnBoard,
    onChange(state, run): void {
      const rows = formatRows(state.board, tileSet);
      if (rows === formatRows(board, tileSet)) input.amend({ cursor: state.cursor });
      // Tiles that are typed may be the other player's move, so what they held is no longer known.
      else
        set(
          { board: rows, cursor: state.cursor, ...(tilesOn(state.board) > tilesOn(board) && theirTilesUnknown) },
          run,
        );
    },
  });
  const [editsPremiums, setEditsPremiums] = useState(false);
  const setPremiums = (state: Premiums, run?: Run): void => {
    if (String(state.rows) === String(position.layout.rows)) input.amend({ cursor: state.cursor });
    else set({ ...withPremiums(position, state.rows), cursor: state.cursor }, run);
  };
  const play = async (move: ShownMove): Promise<void> => {
    const { next, leftovers } = await engine.analysis.after(position, move.play);
    const fields = fieldsOf(next);
    // A score that is not known stays so, but a game starts at nothing.
    const [own, other] = now.scores ?? (tilesOn(board) === 0 ? [0, 0] : []);
    const plus = (score: number | undefined, points: number): number | undefined =>
      score === undefined ? score : score + points;
    const scores =
      (own ?? other) === undefined
        ? undefined
        : ([plus(own, move.points + leftovers[1]), plus(other, leftovers[0])] as const);
    const passed = withTurnPassed({ rack: move.leave, other: fields.rack, scores, theirs: now.theirs });
    // The picture no longer shows this position, but what it left in doubt on the board still is.
    const reading = now.reading && {
      area: now.reading.area,
      doubts: checking.doubts.filter(({ part }) => part !== "rack"),
    };
    set({ ...passed, board: fields.board, left: fields.left, reading });
  };
  const { chosen, best, doubted, isOver, panel } = useMovesPanel({
    input,
    words,
    position,
    onExplain: (move) => showMeanings(wordsMade(boardBefore(move), tilesLaidBy(move))),
    onPlay: (move) => play(move).catch(fail),
    onTurnsLeft: (left) => set({ left }),
  });
  const laid = useLaidMove(now.reading, chosen, best);
  const setRules = (values: RulesValues): void => {
    const { layout } = rulesOf({ ...now, ...values });
    const next = centred(board, layoutOf(layout).rows.length);
    const lost = tilesOn(board) - tilesOn(next);
    // These tiles may fold a letter that the next ones have, so the rows stay as they are written if they can.
    set(next.length === board.length ? values : { ...values, board: formatRows(next, tileSet), reading: undefined });
    if (lost > 0)
      warn(`${counted(lost, "tile")} did not fit on the ${layoutLabel(layout)} board.`, {
        label: "Undo",
        run: input.undo,
      });
  };
  const clear = (): void =>
    set({
      board: formatRows(centred([], board.length), tileSet),
      rack: "",
      other: undefined,
      theirs: undefined,
      scores: undefined,
      left: undefined,
      reading: undefined,
    });
  const wordsHere = wordsThrough(board, [cursor]);

  if (editsPremiums)
    return (
      <LocaleOfTiles.Provider key="premiums" value={localeOf(tiles)}>
        <PremiumEditor
          position={position}
          cursor={cursor}
          onChange={setPremiums}
          onDone={() => setEditsPremiums(false)}
        />
      </LocaleOfTiles.Provider>
    );
  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <div class="panes scrabble">
        <div class={chosen ? "stage pinned" : "stage"}>
          {editor.board(laid ? [...(laid.before ?? []), ...tilesLaidBy(laid)] : [], doubted)}
        </div>
        <div class="side">
          <Notice>{isExample && now.board !== undefined && badLink("board", "an example is shown")}</Notice>
          <Tools>
            {excursion?.back}
            {!excursion && <PictureButton isMain />}
            {editor.keys}
            <Button onClick={clear}>Clear</Button>
            <Button isDisabled={wordsHere.length === 0} onClick={() => showMeanings(wordsHere)}>
              Meaning
            </Button>
          </Tools>
          {checking.bar(
            `${editionLabel(position.variant.name)} rules. ${laid && !chosen ? "The best move is in yellow." : "A tap compares a square."}`,
            "The moves",
            <>
              <RackDoubts rack={position.racks[0]} checking={checking} />
              <ListOffer input={input} list={words.list} position={position} />
            </>,
          )}
          {now.theirs && !isOver && (
            <div class="heading">
              <p role="status">
                Their turn{position.scores.length > 0 && `. You ${position.scores[1]}, they ${position.scores[0]}.`}
              </p>
              <Button onClick={() => set(withTurnPassed({ ...now, rack }))}>My turn</Button>
            </div>
          )}
          <RackEntry
            label={now.theirs ? "Their rack" : "Your rack"}
            letters={rack}
            tiles={tiles}
            maxLength={MAX_RACK}
            onChange={(letters, run) => set({ rack: letters }, run)}
          />
          {panel}
          <section class="controls" aria-label="Game">
            <FileButton onFile={openOnBoard}>Open a game</FileButton>
            {!excursion && <RulesChoice input={now} onChange={setRules} />}
            {!excursion && <Button onClick={() => setEditsPremiums(true)}>Edit premiums</Button>}
            <TurnFields now={{ ...now, rack }} onChange={set} />
          </section>
          <ListNote input={input} />
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
