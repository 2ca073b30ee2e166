import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Game } from "tilewise/scrabble";
import { tilesLaidBy, withTiles, wordsThrough } from "../../../base/board.js";
import { localeOf } from "../../../base/locale.js";
import { editionLabel, USER } from "../../../base/phrases.js";
import { hidesWords } from "../../../base/words.js";
import type { ShownReview } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import { nameOfList } from "../../../state/lists/catalogue.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button, Progress, Toggle } from "../../../ui/controls/controls.js";
import { FileButton } from "../../../ui/controls/files.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { showMeanings } from "../../../ui/words/meanings.js";
import { GameBoard } from "../game-board.js";
import { boardInput, exploredInput, NO_REVIEW } from "../input.js";
import { openOnBoard } from "../opening.js";
import { fieldsOf } from "../position-fields.js";
import { settledList, wordsOfReview } from "../review-words.js";
import { GamePlot } from "./game-plot.js";
import { useJudged } from "./judging.js";
import { Puzzle } from "./puzzle.js";
import { Summary } from "./summary.js";
import { TurnCard } from "./turn-card.js";
import { WorstTurns } from "./worst-turns.js";
import "./review-view.css";

function listNote({ words, otherList, tiles }: ShownReview): string | undefined {
  const named = otherList === undefined ? "" : `This game was played with ${otherList}. `;
  if (!words)
    return `${named}No word list is built in for the ${editionLabel(tiles)} tiles, so only the points are checked. Add one under Lists.`;
  return (
    named &&
    `${named}It is judged by ${nameOfList(words.list)}, so its words and best moves may differ. Choose another under Lists.`
  );
}

/** A game's review, a turn at a time. The link holds the turn, but not the game. */
export function ReviewView({ game }: { game: Game }): VNode {
  const input = boardInput;
  const [asked, isListSettled] = [wordsOfReview(input.now), settledList(input.now) !== undefined];
  const {
    value: review,
    error,
    isStale,
  } = useAnswer(
    () => engine.review.review(asked, game, isListSettled),
    [asked.list, asked.isClean, game, isListSettled],
  );
  const words = isStale ? undefined : review?.words;
  const { judged, done } = useJudged(words, game);
  const within = (number: number): number => Math.max(1, Math.min(review?.turns.length ?? 1, number));
  const number = within(input.now.turn ?? 1);
  const locale = localeOf(review?.tiles);
  const inference = useAnswer(
    async () => words && engine.review.inference(words, game, number - 1, locale),
    [words, number],
  );
  const [shown, setShown] = useState<"played" | "highest" | "best">("played");
  const card = useRef<HTMLDivElement>(null);
  const [isZoomed, setIsZoomed] = useState(false);
  useScene({ input, tiles: review?.tiles, ...(review?.words ?? asked) });
  const leaving = (
    <>
      <FileButton onFile={openOnBoard}>Open a game</FileButton>
      <Button onClick={() => input.change(NO_REVIEW)}>Close the review</Button>
    </>
  );
  const judging = done !== undefined && (
    <Progress label="Judging the turns" done={done}>
      <span>Judging the turns…</span>
    </Progress>
  );
  if (!review) {
    return (
      <section class="catalogue" aria-label="Review">
        {error ? <Notice>{error}</Notice> : <p>Loading the words…</p>}
        <div class="controls">{leaving}</div>
      </section>
    );
  }

  if (input.now.puzzle && judged?.turns[number - 1]?.judgement && words) {
    return (
      <LocaleOfTiles.Provider value={locale}>
        <Puzzle key={number} {...{ words, game, review, judged }} index={number - 1} />
      </LocaleOfTiles.Provider>
    );
  }
  // The review would give the puzzle's answer away.
  if (input.now.puzzle && review.words && !judged) {
    return (
      <section class="catalogue" aria-label="Puzzle">
        {judging}
        <div class="controls">{leaving}</div>
      </section>
    );
  }

  const { tiles, turns, players } = review;
  const turn = turns.at(number - 1);
  const judgement = judged?.turns[number - 1]?.judgement;
  const position = review.positions[number - 1];
  const { board } = position;
  const preview =
    { played: turn?.tiles, highest: turn?.bestTiles, best: judgement && tilesLaidBy(judgement.plays[0]) }[shown] ?? [];

  const go = (to: number): void => input.amend({ turn: within(to), puzzle: undefined });
  /** For a control that lies below the turn's card, which a phone may have scrolled out of sight. */
  const jump = (to: number): void => {
    go(to);
    card.current?.scrollIntoView({ block: "start" });
  };
  const mover = players.find(({ nick }) => nick === turn?.player)?.name ?? "";
  const isTheirs = mover !== USER && players.some(({ name }) => name === USER);
  const explore = (): void => {
    exploredInput.reset({
      ...fieldsOf(position),
      rack: turn?.rack ?? "",
      other: undefined,
      theirs: isTheirs || undefined,
      gameList: review.words?.list,
      tiles: undefined,
      gameTiles: tiles,
    });
    input.change({ turn: number, explore: true });
  };
  const toggle = (name: typeof shown, label: string): VNode => (
    <Toggle isOn={shown === name} onChange={(isOn) => setShown(isOn ? name : "played")}>
      {label}
    </Toggle>
  );
  return (
    <LocaleOfTiles.Provider value={locale}>
      <div class="panes scrabble">
        <div class="stage pinned">
          <GameBoard
            position={position}
            preview={preview}
            isZoomed={isZoomed}
            onTap={(place) => showMeanings(wordsThrough(withTiles(board, preview), [place]))}
          />
        </div>
        <section class="side results" aria-label="Review" aria-busy={isStale}>
          <Notice>{!isListSettled && listNote(review)}</Notice>
          <Notice>{review.warning}</Notice>
          <div class="controls stepper">
            <Button isDisabled={number === 1} onClick={() => go(number - 1)}>
              Previous
            </Button>
            <input
              type="range"
              aria-label="Turn"
              min={1}
              max={turns.length}
              value={number}
              onInput={(event) => go(Number(event.currentTarget.value))}
            />
            <Button isMain isDisabled={number >= turns.length} onClick={() => go(number + 1)}>
              Next
            </Button>
          </div>
          <div ref={card} class="turn-place">
            {turn && (
              <TurnCard
                turn={turn}
                judgement={judgement}
                chances={judged?.chances[number - 1]}
                inference={inference.isStale ? undefined : inference.value}
                board={board}
                name={mover}
              />
            )}
          </div>
          {shown === "best" && !judgement && (
            <p class="hint" role="status">
              {done === undefined ? "This turn has no best play." : "The best play shows once the turns are judged."}
            </p>
          )}
          <div class="controls">
            {review.list !== null && toggle("highest", "Show the highest")}
            {review.list !== null && toggle("best", "Show the best")}
            <Button onClick={explore}>All moves from here</Button>
            <Toggle isOn={isZoomed} onChange={setIsZoomed}>
              Zoom
            </Toggle>
          </div>
          {turns.length > 0 && (
            <GamePlot players={players} turns={judged?.turns ?? turns} number={number} onChoose={jump} />
          )}
          {judging}
          {judged && words && <WorstTurns {...{ words, review, judged }} onChoose={jump} />}
          {review.words && hidesWords(review.words) && (
            <p class="hint">
              Offensive words are left out of the highest and the best plays. The setting is under Play.
            </p>
          )}
          <Summary review={review} judged={judged} />
          <div class="controls">{leaving}</div>
        </section>
      </div>
    </LocaleOfTiles.Provider>
  );
}
