// Checking a board against the picture that it was read from: its doubts, and any other square.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted, sentence } from "../../base/phrases.js";
import type { Input } from "../../state/inputs/input.js";
import type { Doubt, Reading, Spot } from "../../state/inputs/reading.js";
import { pictureOf } from "../../state/inputs/reading.js";
import { offer } from "../../state/messages.js";
import { Button, IconButton } from "../controls/controls.js";
import { Dialog } from "../controls/dialog.js";
import { Notice } from "../notice.js";
import { Cutting } from "./cutting.js";
import "./checking.css";

type WithReading = { readonly reading?: Reading };

/** What a game says of its board. A content is written as the reader writes it. */
export interface Checked {
  readonly rows: number;
  readonly columns: number;
  readonly cursor: Spot;
  contentAt(spot: Spot): string | undefined;
  /** Such as "H8" or "rack tile 3". */
  nameOf(spot: Spot): string;
  labelOf(spot: Spot, content: string): string;
  /** What is offered for a spot, after what the reader took it for. */
  othersAt(spot: Spot): readonly string[];
  /** The content that a text stands for, if any. */
  typed(spot: Spot, text: string): string | undefined;
  /** The change that puts a content there. It is given the reading without that doubt. */
  put(spot: Spot, content: string, reading: Reading): WithReading;
  /** What else can be checked on the same square. */
  under?(spot: Spot): Spot | undefined;
}

export interface Checking {
  /** Those that are open. */
  readonly doubts: readonly Doubt[];
  /** What a tap on a square checks, if anything. */
  spotAt(row: number, column: number): Spot | undefined;
  check(spot: Spot): void;
  /** The line that says what the answer rests on, with the dialog. `answer` is such as "The moves". */
  bar(told: string, answer: string, children?: ComponentChildren): VNode | undefined;
}

const isAt = (one: Spot, other: Spot): boolean =>
  one.part === other.part && one.row === other.row && one.column === other.column;

interface DialogProps {
  board: Checked;
  reading: Reading;
  spot: Spot;
  doubt: Doubt | undefined;
  onSpot(spot: Spot | undefined): void;
  onAnswer(content: string): void;
}

function CheckDialog({ board, reading, spot, doubt, onSpot, onAnswer }: DialogProps): VNode {
  const [refused, setRefused] = useState<string>();
  const [held, name, content] = [pictureOf(reading), board.nameOf(spot), board.contentAt(spot) ?? ""];
  const [width, height] = [reading.area.width / board.columns, reading.area.height / board.rows];
  const area = doubt?.area ?? {
    x: reading.area.x + spot.column * width,
    y: reading.area.y + spot.row * height,
    width,
    height,
  };
  const likely = doubt?.others.flatMap((other) => board.typed(spot, other) ?? []) ?? [];
  const under = board.under?.(spot);
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get("letter")).trim();
    const typed = board.typed(spot, text.toLocaleUpperCase());
    if (typed !== undefined) onAnswer(typed);
    else if (text) setRefused(`${text} is no tile here.`);
  };
  return (
    <Dialog title={`Check ${name}`} onClose={() => onSpot(undefined)}>
      <div class="check-sheet">
        {held && <Cutting key={`${name} ${reading.id}`} held={held} area={area} label={`The picture at ${name}`} />}
        <div class="side">
          <p>
            {doubt?.reason && sentence(doubt.reason)} {!held && "The picture is not kept, so look at your game."}
          </p>
          <div class="controls">
            {[...new Set([content, ...likely, ...board.othersAt(spot)])].map((each) => (
              <Button key={each} isMain={each === content} onClick={() => onAnswer(each)}>
                {each === content && "Keep "}
                {board.labelOf(spot, each)}
              </Button>
            ))}
            {under && <Button onClick={() => onSpot(under)}>Its premium…</Button>}
          </div>
          {spot.part !== "premium" && (
            <form class="controls" onSubmit={submit}>
              <input
                class="filter"
                name="letter"
                aria-label="Another letter"
                placeholder="Another letter"
                maxLength={16}
                autocomplete="off"
              />
              <button type="submit" class="quiet">
                Set
              </button>
            </form>
          )}
          <Notice>{refused}</Notice>
        </div>
      </div>
    </Dialog>
  );
}

export function useChecking(input: Input<WithReading>, board: Checked): Checking {
  const { reading } = input.now;
  const [spot, check] = useState<Spot>();
  useEffect(() => check(undefined), [reading?.id]);
  const doubts = reading?.doubts.filter((doubt) => board.contentAt(doubt) === doubt.read) ?? [];
  const hasPicture = pictureOf(reading) !== undefined;
  const next = useRef<Spot | undefined>(undefined);
  next.current = doubts[0];

  const answer = (now: Reading, at: Spot, content: string): void => {
    const rest = { ...now, doubts: now.doubts.filter((doubt) => !isAt(doubt, at)) };
    check(undefined);
    input.change(content === board.contentAt(at) ? { reading: rest } : board.put(at, content, rest));
    if (doubts.some((doubt) => !isAt(doubt, at)))
      offer(`Set to ${board.labelOf(at, content)}.`, { label: "Next doubt", run: () => check(next.current) });
  };
  const bar: Checking["bar"] = (told, answerName, children) =>
    reading && (hasPicture || doubts.length > 0) ? (
      <section class="reading" aria-label="Picture">
        {doubts.length > 0 ? (
          <div class="heading">
            <p role="status" class="unlisted">
              {answerName} rest on {counted(doubts.length, "doubt")}.
            </p>
            <Button isMain onClick={() => check(doubts[0])}>
              Check
            </Button>
            <Button onClick={() => input.change({ reading: { ...reading, doubts: [] } })}>Keep all</Button>
          </div>
        ) : (
          <div class="heading">
            <p role="status">{told}</p>
            <Button onClick={() => check(board.cursor)}>Compare</Button>
            <IconButton icon="close" label="Put the picture away" onClick={() => input.amend({ reading: undefined })} />
          </div>
        )}
        {children}
        {spot && (
          <CheckDialog
            board={board}
            reading={reading}
            spot={spot}
            doubt={doubts.find((doubt) => isAt(doubt, spot))}
            onSpot={check}
            onAnswer={(content) => answer(reading, spot, content)}
          />
        )}
      </section>
    ) : undefined;
  return {
    doubts,
    check,
    bar,
    spotAt: (row, column) =>
      doubts.find((doubt) => doubt.part !== "rack" && doubt.row === row && doubt.column === column) ??
      (hasPicture ? { part: "square", row, column } : undefined),
  };
}
