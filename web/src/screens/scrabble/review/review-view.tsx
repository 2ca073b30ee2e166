import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listWith } from "../../../base/built-in.js";
import { equipmentOf, layoutLabel } from "../../../base/equipment.js";
import { counted, editionLabel, sentence } from "../../../base/phrases.js";
import { tilesLaidBy } from "../../../base/plays.js";
import { squaresOf, withTiles, wordsThrough } from "../../../base/squares.js";
import type { Words } from "../../../base/words.js";
import type { Judged, ShownReview } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import type { Editor } from "../../../state/inputs/input.js";
import { useScene } from "../../../state/inputs/scene.js";
import { nameOfList } from "../../../state/lists/catalogue.js";
import { listOf } from "../../../state/lists/choice.js";
import { amended, NO_HISTORY, revise } from "../../../state/store/history.js";
import { wordsInPlay } from "../../../state/store/offensive.js";
import type { Input } from "../../../state/store/records.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button, Progress, Toggle } from "../../../ui/controls/controls.js";
import { Figures } from "../../../ui/controls/figures.js";
import { FileButton } from "../../../ui/controls/files.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useJob } from "../../../ui/use-job.js";
import { showMeanings } from "../../../ui/words/meanings.js";
import { GameBoard } from "../game-board.js";
import { NO_REVIEW, openOnBoard } from "../opening.js";
import { GamePlot } from "./game-plot.js";
import { TurnCard } from "./turn-card.js";
import "./review-view.css";

const MAX_PROBLEMS = 10;
const WORST_TURNS = 3;

/** The last judgement, which outlasts an excursion, since it took seconds. */
let known: { readonly key: string; readonly judged: Judged } | undefined;

/** A game that was played here is reviewed as it was played. For any other, the list follows its tiles. */
export const wordsOfReview = (input: Input, tiles: string = "english"): Words =>
  input.playedWith === undefined
    ? { list: listWith(listOf(input), tiles), isClean: false }
    : wordsInPlay(input.playedWith);

function useJudged(
  words: Words,
  game: string,
  isPlayedHere: boolean,
): { judged: Judged | undefined; done: number | undefined } {
  const key = JSON.stringify([words, game]);
  const job = useJob<number>([key]);
  const [last, setLast] = useState(known);
  useEffect(() => {
    if (last?.key === key) return;
    job
      .start(0, (...line) => engine.review.judge(words, game, isPlayedHere, ...line))
      .then((judged) => {
        if (judged) known = { key, judged };
        setLast(known);
      });
  }, [key]);
  return { judged: last?.key === key ? last.judged : undefined, done: job.progress };
}

function listNote({ list, otherList, tiles }: ShownReview, id: string): string | undefined {
  const named = otherList === undefined ? "" : `This game was played with ${otherList}. `;
  if (list === null)
    return `${named}No word list is built in for the ${editionLabel(tiles)} tiles, so only the points are checked. Add one under Lists.`;
  return (
    named &&
    `${named}It is judged by ${nameOfList(id)}, so its words and best moves may differ. Choose another under Lists.`
  );
}

function Summary({ review, judged }: { review: ShownReview; judged: Judged | undefined }): VNode {
  const { players, problems, rules, layout, tiles, isGuessed, list } = review;
  const rows = players.map(({ name, total, bestTurns, turns, missed, bingos }, seat) => [
    name,
    total,
    list === null ? "–" : `${bestTurns} of ${turns}`,
    list === null ? "–" : missed,
    judged?.players[seat].judged ? Math.round(judged.players[seat].loss) : "–",
    bingos,
  ]);
  return (
    <>
      <Figures titles={["Player", "Total", "Highest", "Missed", "Loss", "Bingos"]} rows={rows} />
      <p class="hint">
        Highest and Missed go by points, not by strategy. Loss also weighs the tiles that are kept, and how the game may
        end. {editionLabel(rules)} rules, {layoutLabel(layout)} board, {editionLabel(tiles)} tiles
        {isGuessed && ", as the record's letters and points suggest"}.
      </p>
      {problems.length > 0 && (
        <ul class="notice">
          {problems.slice(0, MAX_PROBLEMS).map(({ line, message }) => (
            <li key={`${line} ${message}`}>{line ? `Line ${line}: ${message}.` : sentence(message)}</li>
          ))}
          {problems.length > MAX_PROBLEMS && <li>{counted(problems.length - MAX_PROBLEMS, "more problem")}.</li>}
        </ul>
      )}
    </>
  );
}

/** A game's review, a turn at a time. The link holds the turn, but not the game. */
export function ReviewView({ input, game }: { input: Editor; game: string }): VNode {
  const [words, isPlayedHere] = [wordsOfReview(input.now), input.now.playedWith !== undefined];
  const {
    value: review,
    error,
    isStale,
  } = useAnswer(() => engine.review.review(words, game, isPlayedHere), [words.list, words.isClean, game]);
  const { judged: latest, done } = useJudged(words, game, isPlayedHere);
  const within = (number: number): number => Math.max(1, Math.min(review?.turns.length ?? 1, Math.floor(number) || 1));
  const number = within(Number(input.now.turn));
  const inference = useAnswer(
    () => engine.review.inference(words, game, isPlayedHere, number - 1),
    [words.list, words.isClean, game, number],
  );
  const [shown, setShown] = useState<"played" | "highest" | "best">("played");
  const [isZoomed, setIsZoomed] = useState(false);
  useScene({ input, tiles: review?.tiles, ...wordsOfReview(input.now, review?.tiles) });
  const leaving = (
    <>
      <FileButton onFile={openOnBoard}>Open a game</FileButton>
      <Button onClick={() => input.change(NO_REVIEW)}>Close the review</Button>
    </>
  );
  if (!review) {
    return (
      <section class="catalogue" aria-label="Review">
        {error ? <Notice>{error}</Notice> : <p>Loading the words…</p>}
        <div class="controls">{leaving}</div>
      </section>
    );
  }

  const { rules, layout, tiles, turns, players } = review;
  const judged = isStale ? undefined : latest;
  const turn = turns.at(number - 1);
  const judgement = judged?.turns[number - 1]?.judgement;
  const { cgp } = turn ?? review;
  const [squares, equipment] = [squaresOf(cgp), equipmentOf(layout, tiles)];
  const other = {
    played: undefined,
    highest: turn?.best && turn.bestTiles,
    best: judgement && tilesLaidBy(judgement.plays[0]),
  }[shown];
  const preview = other ?? turn?.tiles ?? [];
  const worst = (judged?.turns ?? [])
    .flatMap(({ loss, played }, at) => (loss ? { loss, played, number: at + 1 } : []))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, WORST_TURNS);

  const go = (to: number): void => input.amend({ turn: String(within(to)) });
  const explore = (): void => {
    const [board, , scores] = cgp.split(" ");
    const start = {
      board,
      rack: turn?.rack ?? "",
      scores: scores.split("/").slice(0, 2).join("/"),
      rules,
      layout,
      left: / turns ([12]);/.exec(cgp)?.[1],
      gameTiles: tiles,
    };
    revise("explore", () => amended(NO_HISTORY, start));
    input.change({ turn: String(number), explore: "1" });
  };
  const toggle = (name: typeof shown, label: string): VNode => (
    <Toggle isOn={shown === name} onChange={(isOn) => setShown(isOn ? name : "played")}>
      {label}
    </Toggle>
  );
  return (
    <LocaleOfTiles.Provider value={equipment.locale}>
      <div class="panes scrabble">
        <div class="stage pinned">
          <GameBoard
            squares={squares}
            equipment={equipment}
            preview={preview}
            isZoomed={isZoomed}
            onTap={(place) =>
              showMeanings(wordsThrough(withTiles(squares, preview, equipment.locale), [place], equipment.locale))
            }
          />
        </div>
        <section class="side results" aria-label="Review" aria-busy={isStale}>
          <Notice>{listNote(review, wordsOfReview(input.now, tiles).list)}</Notice>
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
          {turn && (
            <TurnCard
              turn={turn}
              judgement={judgement}
              chances={judged?.chances[number - 1]}
              inference={inference.isStale ? undefined : inference.value}
              squares={squares}
              name={players.find(({ nick }) => nick === turn.player)?.name ?? ""}
            />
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
            <GamePlot players={players} turns={judged?.turns ?? turns} number={number} onChoose={go} />
          )}
          {done !== undefined && (
            <Progress label="Judging the turns" done={done}>
              <span>Judging the turns…</span>
            </Progress>
          )}
          {worst.length > 0 && <h3>The worst turns</h3>}
          <div class="controls worst">
            {worst.map((each) => (
              <Button key={each.number} onClick={() => go(each.number)}>
                {`Turn ${each.number}, ${each.played}: −${each.loss.toFixed(1)}`}
              </Button>
            ))}
          </div>
          <Summary review={review} judged={judged} />
          <div class="controls">{leaving}</div>
        </section>
      </div>
    </LocaleOfTiles.Provider>
  );
}
