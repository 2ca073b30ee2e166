import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game, Judgement } from "tilewise/scrabble";
import { bagState, unseenTiles } from "tilewise/scrabble";
import { nameOfPlay, tilesLaidBy, wordsMade } from "../../../base/board.js";
import { capitalized, counted } from "../../../base/phrases.js";
import type { Words } from "../../../base/words.js";
import type { Attempt } from "../../../engine/scrabble/puzzle.js";
import type { Judged, ShownReview } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import { useAnswer, useJob } from "../../../ui/answer.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { isSettling } from "../../../ui/controls/double-tap.js";
import { MeaningLink } from "../../../ui/words/meanings.js";
import { ExchangeDialog } from "../game/dialogs.js";
import { type Draft, draftFor, laidIn, recalled, shuffled, withMove } from "../game/draft.js";
import { useLaying } from "../game/laying.js";
import { GameBoard } from "../game-board.js";
import { boardInput } from "../input.js";
import { UnseenTiles } from "../unseen-tiles.js";
import { lossOf, METHODS } from "./turn-card.js";
import { worstOf } from "./worst-turns.js";

interface PuzzleProps {
  words: Words;
  game: Game;
  review: ShownReview;
  judged: Judged;
  /** The place of a judged turn among the game's events. */
  index: number;
}

function verdictOn(judgement: Judgement): string {
  const [loss, name] = [lossOf(judgement), nameOfPlay(judgement.played)];
  return `${capitalized(name)} ${loss ? `loses ${loss}` : "loses nothing"} ${METHODS[judgement.method]}.`;
}

/** A turn of a review to play again. The best play is not told until it is asked for. */
export function Puzzle({ words, game, review, judged, index }: PuzzleProps): VNode {
  const position = review.positions[index];
  const { board, tileSet, racks, scores } = position;
  const { player, played, number = 0, judgement } = judged.turns[index];
  const {
    plays: [best],
    loss: lost,
  } = judgement as Judgement;
  const puzzles = worstOf(judged, player).map((worst) => worst.number);
  const place = puzzles.indexOf(index + 1);

  const [draft, setDraft] = useState(() => draftFor(racks[0], [], false));
  const [verdict, setVerdict] = useState<string>();
  const [isExchanging, setIsExchanging] = useState(false);
  const [isZoomed, setIsZoomed] = useState(false);
  const [since] = useState(() => performance.now());
  const laid = laidIn(draft);
  const job = useJob<number>([]);
  const trial = useAnswer(
    async () => (laid.length > 0 ? engine.puzzle.attemptOf(words.list, position, laid) : undefined),
    [JSON.stringify(laid)],
  );
  useLayoutEffect(() => scrollTo(0, 0), []);

  const lay = (tiles: Draft): void => {
    job.drop();
    setVerdict(undefined);
    setDraft(tiles);
  };
  const judge = async (play: Attempt | readonly string[]): Promise<void> => {
    const found = await job.start(0, (...line) =>
      engine.puzzle.judge(words, { game, index, number, position }, play, ...line),
    );
    if (found) setVerdict(verdictOn(found));
  };
  const attempt = laid.length > 0 ? (trial.value ?? trial.error) : undefined;
  const legal = typeof attempt === "object" && !trial.isStale ? attempt : undefined;
  const laying = useLaying({ position, draft, turn: index, onChange: lay, onEnter: () => legal && judge(legal) });
  const arrange = (tiles: Draft): void => {
    laying.release();
    lay(tiles);
  };
  const reveal = (): void => {
    arrange(withMove(draft, tilesLaidBy(best)));
    setVerdict(`The best play is ${nameOfPlay(best)}.`);
  };

  const status = (): VNode | string => {
    if (job.progress !== undefined) return "Judging it…";
    if (verdict) return <strong>{verdict}</strong>;
    if (typeof attempt === "string") return <span class="unlisted">{attempt}</span>;
    if (!attempt) return "Lay a better move, and see what it loses.";
    const made = wordsMade(board, laid);
    return (
      <>
        <MeaningLink words={made}>{made[0] ?? ""}</MeaningLink> for {counted(attempt.points, "point")}
      </>
    );
  };
  const { exchangeable } = bagState(position);
  return (
    <div class="panes scrabble game" onClickCapture={(tap) => isSettling(since) && tap.stopPropagation()}>
      <div class="stage">
        <GameBoard
          position={position}
          focus={laying.cursor ? [laying.cursor] : laid}
          isZoomed={isZoomed}
          onTap={laying.onTap}
        >
          {laying.cover}
        </GameBoard>
      </div>
      <section class="side" aria-label="Puzzle">
        <div class="heading">
          <h2>{place < 0 ? "Puzzle" : `Puzzle ${place + 1} of ${puzzles.length}`}</h2>
          <p class="hint">
            Turn {index + 1}, at {scores.join(" to ")}
          </p>
        </div>
        <p class="status" role="status">
          {status()}
        </p>
        {laying.rack}
        <div class="controls turn-buttons">
          <Button isMain isDisabled={!legal} onClick={() => legal && judge(legal)}>
            Check
          </Button>
          <Button onClick={() => arrange((laid.length > 0 ? recalled : shuffled)(draft))}>
            {laid.length > 0 ? "Recall" : "Shuffle"}
          </Button>
          <Button onClick={reveal}>Answer</Button>
          <Button
            onClick={() =>
              boardInput.change(place + 1 < puzzles.length ? { turn: puzzles[place + 1] } : { puzzle: undefined })
            }
          >
            {place + 1 < puzzles.length ? "Next" : "Finish"}
          </Button>
          <Toggle isOn={isZoomed} onChange={setIsZoomed}>
            Zoom
          </Toggle>
          <Button isDisabled={exchangeable === 0} onClick={() => setIsExchanging(true)}>
            Exchange
          </Button>
          <Button onClick={() => boardInput.change({ puzzle: undefined })}>Review</Button>
        </div>
        <p class="hint">
          In the game, {played} lost {lost.toFixed(1)}.
        </p>
        <UnseenTiles unseen={unseenTiles(position)} />
        {isExchanging && (
          <ExchangeDialog
            rack={draft.map(({ face }) => face)}
            most={exchangeable}
            tileSet={tileSet}
            onExchange={(faces) => {
              setIsExchanging(false);
              arrange(recalled(draft));
              void judge(faces);
            }}
            onClose={() => setIsExchanging(false)}
          />
        )}
      </section>
    </div>
  );
}
