// A board of dice that can be typed, pasted, opened and resized, for every screen that has one.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RulesName } from "tilewise/boggle";
import { formatGrid, type Grid, placeOf, resized, withFace } from "../../base/grid.js";
import { type Locale, localeOf, printed } from "../../base/locale.js";
import type { Puzzle } from "../../engine/boggle/solver.js";
import { engine } from "../../state/engine.js";
import type { Run } from "../../state/inputs/input.js";
import { givePicture, isPicture } from "../../state/inputs/reading.js";
import { listOf } from "../../state/lists/choice.js";
import { fail, warn } from "../../state/messages.js";
import { useAnswer } from "../../ui/answer.js";
import { Button, Choice } from "../../ui/controls/controls.js";
import { FileButton } from "../../ui/controls/files.js";
import { PasteButton } from "../../ui/typing/paste-button.js";
import { arrowKeys, useTileEntry } from "../../ui/typing/tile-entry.js";
import type { DiceInput } from "./dice-fields.js";
import type { TrayProps } from "./dice-tray.js";
import { DiceTray } from "./dice-tray.js";
import { FaceDialog } from "./face-dialog.js";
import { RULES_LABELS } from "./phrases.js";
import { type DiceTyping, diceTypist, pasted, withTyped } from "./typing.js";

const SIZES = ["3×3", "3×4", "4×4", "5×5", "6×6"];

export interface DiceEditor {
  readonly puzzle: Puzzle;
  /** The board as its link has it. */
  readonly board: string;
  readonly cell: number;
  readonly locale: Locale;
  /** The buttons that enter dice, and the menus that set the board up. */
  readonly keys: VNode;
  readonly setup: VNode;
  tray(shown?: Partial<TrayProps>): VNode;
  setGrid(grid: Grid): void;
  moveTo(cell: number): void;
}

interface EditorOptions {
  /** Hears Enter and Space on a die. */
  readonly onEnter?: () => void;
  readonly takesPictures?: boolean;
}

/** `usual` is shown until the input has a board. */
export function useDiceEditor(
  input: DiceInput,
  usual: Grid,
  { onEnter, takesPictures }: EditorOptions = {},
): DiceEditor {
  const { now } = input;
  const list = listOf(now);
  const { board: grid = usual, rules = "classic", cursor = 0 } = now;
  const [rows, columns, faces] = [grid.length, grid[0].length, grid.flat()];
  const cell = Math.min(faces.length - 1, cursor);
  const locale = localeOf(useAnswer(() => engine.boggle.casingOf(list), [list]).value);
  const [isAskingFace, setIsAskingFace] = useState(false);

  const show = ({ grid: next, cell: cursor, refusal }: DiceTyping, run?: Run): void => {
    if (formatGrid(next) === formatGrid(grid)) input.amend({ cursor });
    else input.change({ board: next, cursor }, run);
    warn(refusal);
  };
  const setGrid = (next: Grid): void => {
    show({ grid: next, cell: 0 });
    // These are not the picture's dice.
    if (formatGrid(next) !== formatGrid(grid)) input.amend({ reading: undefined });
  };
  const moveTo = (to: number): void => {
    entry.restart();
    if (to >= 0 && to < faces.length) show({ grid, cell: to });
    entry.focus();
  };
  const open = async (source: File | string): Promise<void> => {
    if (takesPictures && isPicture(source)) return givePicture(source);
    try {
      const read = await engine.boggle.readBoard(source, locale === "tr");
      setGrid(read.grid);
      warn(read.warning);
    } catch (error) {
      fail(error);
    }
  };
  const paste = (text: string): void => {
    const result = pasted({ grid, cell }, text, locale);
    if (result === undefined) void open(text);
    else if (typeof result === "string") warn(result);
    else show(result);
  };
  const resize = (size: string): void => {
    const [height, width] = size.split("×").map(Number);
    const next = resized(grid, height, width);
    const lost = faces.filter(Boolean).length - next.flat().filter(Boolean).length;
    setGrid(next);
    if (lost > 0) warn(`${lost} of the dice did not fit on ${size}.`, { label: "Undo", run: input.undo });
  };
  const entry = useTileEntry<DiceTyping>({
    ...diceTypist(locale),
    label: "Type letters on the dice",
    here: `${placeOf(cell, columns)}, ${printed(faces[cell], locale) || "empty"}`,
    now: { grid, cell },
    signature: (state) => `${formatGrid(state.grid)} ${state.cell}`,
    onChange: show,
    onPaste: paste,
    keys: {
      ...arrowKeys((down, across) => moveTo(cell + down * columns + across)),
      Delete: () => show({ grid: withFace(grid, cell, ""), cell }),
      ...(onEnter && { Enter: onEnter, " ": onEnter }),
    },
  });
  // After a face is chosen, typing goes on. The dialog must have closed first.
  const goesOnTyping = useRef(false);
  useLayoutEffect(() => {
    if (goesOnTyping.current) entry.focus();
    goesOnTyping.current = false;
  }, [isAskingFace]);
  const setFace = (face: string): void => {
    show(withTyped({ grid, cell }, face.toLocaleLowerCase(locale)));
    goesOnTyping.current = true;
    setIsAskingFace(false);
  };
  const clear = (): void => {
    setGrid(resized([], rows, columns));
    entry.focus();
  };

  const size = `${rows}×${columns}`;
  return {
    puzzle: { list, grid, rules },
    board: formatGrid(grid),
    cell,
    locale,
    setGrid,
    moveTo,
    tray: (shown) => (
      <DiceTray grid={grid} onTap={moveTo} {...shown}>
        <div
          class="on-square cursor"
          style={{ "--row": String(Math.floor(cell / columns)), "--column": String(cell % columns) }}
        >
          {entry.field}
        </div>
      </DiceTray>
    ),
    keys: (
      <>
        <Button onClick={clear}>Clear</Button>
        <Button onClick={() => setIsAskingFace(true)}>Other face</Button>
        <PasteButton onPaste={paste} takesPictures={takesPictures} />
        {isAskingFace && (
          <FaceDialog place={placeOf(cell, columns)} onFace={setFace} onClose={() => setIsAskingFace(false)} />
        )}
      </>
    ),
    setup: (
      <>
        <Choice
          label="Size"
          value={size}
          options={[...new Set([...SIZES, size])].map((each) => [each, each])}
          onChange={resize}
        />
        <Choice
          label="Rules"
          value={rules}
          options={Object.entries(RULES_LABELS) as [RulesName, string][]}
          onChange={(name) => input.change({ rules: name })}
        />
        <FileButton onFile={open}>Open a board</FileButton>
      </>
    ),
  };
}
