import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Position, Square } from "tilewise/scrabble";
import { FULL_RACK, lettersOf, tilesLaidBy, withTiles, wordsMade } from "../../../base/board.js";
import { counted, endOf, listed } from "../../../base/phrases.js";
import type { Words } from "../../../base/words.js";
import type { Analysis, ShownMove } from "../../../engine/scrabble/analysis.js";
import { engine } from "../../../state/engine.js";
import type { Input } from "../../../state/inputs/input.js";
import { withoutStruck } from "../../../state/lists/struck.js";
import { warn } from "../../../state/messages.js";
import { useAnswer, useJob } from "../../../ui/answer.js";
import { Button, Choice, Progress } from "../../../ui/controls/controls.js";
import { Notice } from "../../../ui/notice.js";
import { StrikeButtons } from "../../../ui/words/strike.js";
import { capitalsOf } from "../faces.js";
import type { PositionValues } from "../input.js";
import { UnseenTiles } from "../unseen-tiles.js";
import { keyOf, MoveTable } from "./move-table.js";

const PAGE = 10;
const MAX_SHOWN = 300;
const TURNS_LEFT = [
  ["2", "Yours, then theirs"],
  ["1", "Only yours"],
] as const;
const RANKINGS = [
  ["points", "Points"],
  ["equity", "Equity"],
] as const;

/** What the user has picked out or had worked out on one position. It lapses when the position changes. */
interface Focus {
  readonly key?: string;
  readonly move?: string | undefined;
  readonly top?: number;
  readonly analysis?: Analysis;
}

interface PanelOptions {
  readonly input: Input<PositionValues>;
  readonly words: Words;
  readonly position: Position;
  onExplain(move: ShownMove): void;
  onPlay(move: ShownMove): void;
  onTurnsLeft(left: number): void;
}

/** The moves of a position, ranked, simulated or solved, and the one that is chosen among them. */
export function useMovesPanel({ input, words: whole, position, onExplain, onPlay, onTurnsLeft }: PanelOptions): {
  chosen: ShownMove | undefined;
  /** The first in rank, once the moves of this position are known. */
  best: ShownMove | undefined;
  /** The squares of the words that the list lacks. */
  doubted: readonly Square[];
  isOver: boolean;
  panel: VNode;
} {
  const words = { ...whole, list: withoutStruck(whole.list) };
  const by = input.now.by ?? "points";
  const { theirs: isTheirs = false, other } = input.now;
  const key = JSON.stringify([words, position, by, isTheirs]);
  const [lastFocus, setFocus] = useState<Focus>({});
  const focus = lastFocus.key === key ? lastFocus : { key };
  const { top = PAGE } = focus;
  const answer = useAnswer(
    async () => ({ ...(await engine.analysis.moves(words, position, by, top)), key }),
    [key, top],
  );
  const best = answer.value?.key === key ? answer.value.moves[0] : undefined;
  const job = useJob<Analysis>([key]);
  const analysis = job.progress ?? focus.analysis;
  const { count = 0, unseen = [], unlisted = [], isOver = false, bag } = answer.value ?? {};
  const moves = analysis?.moves ?? answer.value?.moves ?? [];
  const chosen = moves.find((move) => keyOf(move) === focus.move);
  const made = chosen ? wordsMade(withTiles(position.board, chosen.before ?? []), tilesLaidBy(chosen)) : [];

  const hasRack = position.racks[0].length > 0;
  const isEndgame = bag?.tiles === 0;
  const lacking = FULL_RACK - position.racks[0].length;
  const [own, waiting] = position.scores;
  const analyse = async (): Promise<void> => {
    if (!isEndgame && lacking > 0)
      return warn(
        `A rack is full while the bag has tiles. Add the ${counted(lacking, "tile")} that it lacks, and simulate again.`,
      );
    const first = { summary: isEndgame ? "Solving…" : "Simulating…", moves: [], done: 0 };
    const result = await job.start(first, (...line) =>
      isEndgame
        ? engine.analysis.endgame(words, position, isTheirs, ...line)
        : engine.analysis.simulation(words, position, ...line),
    );
    if (result) setFocus((now) => ({ key, move: now.key === key ? now.move : undefined, analysis: result }));
  };
  const choose = (move: ShownMove): void => {
    if (!answer.isStale) setFocus({ ...focus, move: move === chosen ? undefined : keyOf(move) });
  };
  const play = (move: ShownMove): void => {
    // Otherwise Undo would show it on the board again.
    setFocus({ ...focus, move: undefined });
    onPlay(move);
  };
  const slips = unlisted.map((word) => `${capitalsOf(lettersOf(word), position.tileSet)} at ${word.at}`);
  const basis = [
    isTheirs && "The figures are theirs.",
    other && `${isTheirs ? "You are" : "They are"} taken to hold ${capitalsOf(other, position.tileSet)}.`,
  ];
  const found = isOver
    ? "The game is over"
    : !hasRack
      ? "Type a rack to see its moves"
      : count
        ? counted(count, "move")
        : "No tile can be played";
  const heading = answer.value ? found : answer.error ? "No moves yet" : "Loading the words…";

  const panel = (
    <section class="results" aria-label="Moves" aria-busy={answer.isStale}>
      <Notice>{answer.error ?? answer.value?.warning}</Notice>
      {slips.length > 0 && (
        <p class="unlisted" role="status">
          Not in the list: {listed(slips)}.
        </p>
      )}
      {analysis ? (
        <div class="heading">
          <h2 aria-live={job.progress ? "off" : "polite"}>{analysis.summary}</h2>
          {job.progress ? (
            <Button onClick={job.stop}>Stop</Button>
          ) : (
            <Button onClick={() => setFocus({ key })}>All moves</Button>
          )}
        </div>
      ) : (
        <div class="heading">
          <h2 aria-live="polite">{heading}</h2>
          {answer.value && hasRack && !isOver && (
            <>
              <Choice
                label="Rank by"
                hidesLabel
                value={by}
                options={RANKINGS}
                onChange={(name) => input.amend({ by: name === "points" ? undefined : name })}
              />
              <Button onClick={analyse}>{isEndgame ? "Solve" : "Simulate"}</Button>
            </>
          )}
        </div>
      )}
      {bag?.turnsLeft !== undefined && !isOver && (
        <Choice
          label="Turns left"
          value={String(bag.turnsLeft)}
          options={TURNS_LEFT}
          onChange={(left) => onTurnsLeft(Number(left))}
        />
      )}
      {isOver && own !== undefined && <p class="hint">{endOf(isTheirs ? waiting - own : own - waiting)}</p>}
      {analysis?.hint && <p class="hint">{analysis.hint}</p>}
      {analysis && !isEndgame && basis.some(Boolean) && <p class="hint">{basis.filter(Boolean).join(" ")}</p>}
      {job.progress && <Progress label="Analysis" done={job.progress.done} />}
      <MoveTable moves={moves} chosen={chosen} onChoose={choose} onExplain={onExplain} onPlay={play}>
        {made.length > 0 && <StrikeButtons list={whole.list} words={made} tiles={position.tileSet} />}
      </MoveTable>
      {!analysis && moves.length < Math.min(count, MAX_SHOWN) && (
        <button type="button" class="more" onClick={() => setFocus({ ...focus, top: Math.min(3 * top, MAX_SHOWN) })}>
          Show more moves
        </button>
      )}
      {count > 0 && (
        <p class="hint">
          Choose a move to see it on the board. Lower case is a blank. Equity adds the worth of the tiles that a move
          keeps.
        </p>
      )}
      {unseen.length > 0 && <UnseenTiles unseen={unseen} />}
    </section>
  );
  return { chosen, best, doubted: unlisted.flatMap(({ tiles }) => tiles), isOver, panel };
}
