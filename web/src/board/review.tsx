import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game, Review, Turn } from "tilewise/scrabble";
import { engine, useAnswer } from "../answer.js";
import { counted, Notice, Toggle } from "../parts/controls.js";
import { LocaleOfTiles, localeOf } from "../parts/locale.js";
import { printed } from "../parts/tile.js";
import { editionLabel } from "../parts/tile-set-choice.js";
import type { ScreenProps } from "../screen.js";
import { GameBoard } from "./game-board.js";
import { parseSquares, type Squares } from "./squares.js";

const MAX_PROBLEMS = 10;

function TurnCard({ turn, name }: { turn: Turn; name: string }): VNode {
  const { rack, isRackPartial, played, points, total, isWithdrawn, best, missed, unlisted, note } = turn;
  return (
    <div class="turn" aria-live="polite">
      <p class="hint">
        {name}
        {rack && ` holds ${rack}${isRackPartial ? " and tiles that the record does not give" : ""}`}
      </p>
      <h2>{played}</h2>
      <p>
        {counted(points, "point")}, total {total}
        {isWithdrawn && ", and then withdrawn"}
      </p>
      {best && (
        <p>
          Highest: <strong>{`${best.at} ${best.word}`}</strong>, {counted(best.points, "point")}.{" "}
          {missed > 0 ? `${missed} missed.` : "None missed."}
        </p>
      )}
      {unlisted.length > 0 && <p class="unlisted">Not in the list: {unlisted.join(", ")}</p>}
      {note && <p class="hint note">{note}</p>}
    </div>
  );
}

function Summary({ players }: Pick<Review, "players">): VNode {
  return (
    <table class="summary">
      <thead>
        <tr>
          {["Player", "Total", "Highest", "Missed", "Bingos"].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map(({ nick, name, total, bestTurns, turns, missed, bingos }) => (
          <tr key={nick}>
            <th scope="row">{name}</th>
            <td>{total}</td>
            <td>{`${bestTurns} of ${turns}`}</td>
            <td>{missed}</td>
            <td>{bingos}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A game's review, a turn at a time. The link holds the turn, but not the game. */
export function ReviewScreen({
  link: { params, change },
  list,
  game,
  note,
}: ScreenProps & { game: Game; note?: string }): VNode {
  const { value: review, error, isStale } = useAnswer(() => engine.review(list, game), [list, game]);
  const { layout = "standard", tiles = "english", turns = [], problems = [] } = review ?? {};
  const { value: equipment } = useAnswer(() => engine.equipment(layout, tiles), [layout, tiles]);
  const [showsBest, setShowsBest] = useState(false);
  const number = Math.max(1, Math.min(turns.length, Math.floor(Number(params.get("turn"))) || 1));
  const turn = turns.at(number - 1);
  const close = (
    <button type="button" class="quiet" onClick={() => change({ turn: undefined })}>
      Close the review
    </button>
  );
  if (!review) {
    return (
      <section class="stage" aria-label="Review">
        {error ? <Notice>{error}</Notice> : <p>Loading the words…</p>}
        <div class="controls">{close}</div>
      </section>
    );
  }

  const board = (turn ?? review).cgp.split(" ")[0];
  const go = (to: number): void => change({ turn: String(to) }, true);
  return (
    <LocaleOfTiles.Provider value={localeOf(tiles)}>
      <section class="stage" aria-label="Board">
        <Notice>{note}</Notice>
        <GameBoard
          squares={parseSquares(board, board.split("/").length) as Squares}
          equipment={equipment}
          preview={(showsBest && turn?.best ? turn.bestTiles : turn?.tiles) ?? []}
        />
        <div class="controls stepper">
          <button type="button" class="quiet" disabled={number === 1} onClick={() => go(number - 1)}>
            Previous
          </button>
          <input
            type="range"
            aria-label="Turn"
            min={1}
            max={turns.length}
            value={number}
            onInput={(event) => go(Number(event.currentTarget.value))}
          />
          <button type="button" disabled={number >= turns.length} onClick={() => go(number + 1)}>
            Next
          </button>
        </div>
      </section>
      <section class="results" aria-label="Review" aria-busy={isStale}>
        {turn && <TurnCard turn={turn} name={review.players.find(({ nick }) => nick === turn.player)?.name ?? ""} />}
        <div class="controls">
          <Toggle isOn={showsBest} onChange={setShowsBest}>
            Show the highest
          </Toggle>
          <button
            type="button"
            class="quiet"
            onClick={() => change({ board, rack: turn?.rack ?? "", layout, tiles, turn: undefined })}
          >
            All moves from here
          </button>
          {close}
        </div>
        <Summary players={review.players} />
        <p class="hint">
          Moves are ranked by points, not by strategy. {editionLabel(layout)} board, {editionLabel(tiles)} tiles
          {review.isGuessed && ", as the record's letters and points suggest"}.
        </p>
        {problems.length > 0 && (
          <ul class="notice">
            {problems.slice(0, MAX_PROBLEMS).map(({ line, message }) => (
              <li key={`${line} ${message}`}>{line ? `Line ${line}: ${message}.` : `${printed(message, "en")}.`}</li>
            ))}
            {problems.length > MAX_PROBLEMS && <li>{counted(problems.length - MAX_PROBLEMS, "more problem")}.</li>}
          </ul>
        )}
      </section>
    </LocaleOfTiles.Provider>
  );
}
