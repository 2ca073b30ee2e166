import type { VNode } from "preact";
import type { Board, Judgement, LaidTile } from "tilewise/scrabble";
import { nameOfPlay, tilesLaidBy, wordsMade } from "../../../base/board.js";
import { capitalized, counted, doing } from "../../../base/phrases.js";
import type { ShownTurn } from "../../../engine/scrabble/review.js";
import { MeaningLink } from "../../../ui/words/meanings.js";

export const METHODS = { equity: "by equity", sim: "by simulation", endgame: "in the endgame" };

/** What a play loses, such as "12.5", or "" if nothing. */
export function lossOf({ loss, winsLost = 0, method, isExact }: Judgement): string {
  return [
    ...(loss > 0 ? [`${method === "endgame" && !isExact ? "about " : ""}${loss.toFixed(1)}`] : []),
    ...(winsLost > 0 ? [`${(100 * winsLost).toFixed(1)}% of the chance of winning`] : []),
  ].join(", and ");
}

function verdictOn(judgement: Judgement, played: string): string {
  const loss = lossOf(judgement);
  return loss ? `${capitalized(played)}, as played, loses ${loss}.` : "Nothing is lost.";
}

interface CardProps {
  turn: ShownTurn;
  judgement: Judgement | undefined;
  /** Sentences on the chance of winning, and on the tiles that were probably kept. */
  chances: string | undefined;
  inference: string | undefined;
  name: string;
  /** The board before the turn. */
  board: Board;
}

export function TurnCard({ turn, judgement, chances, inference, name, board }: CardProps): VNode {
  const { rack, isRackPartial, played, points, total, isWithdrawn, best, missed, unlisted, note } = turn;
  const play = (text: string, tiles: readonly LaidTile[]): VNode => (
    <MeaningLink words={wordsMade(board, tiles)}>{text}</MeaningLink>
  );
  return (
    <div class="turn" aria-live="polite">
      <p class="hint">
        {rack
          ? `${doing(name, "hold")} ${rack}${isRackPartial ? " and tiles that the record does not give" : ""}`
          : name}
      </p>
      <div class="heading">
        <h2>{play(played, turn.tiles)}</h2>
        <p>
          {counted(points, "point")}, total {total}
          {isWithdrawn && ", and then withdrawn"}
        </p>
      </div>
      {best && (
        <p>
          Highest: <strong>{play(`${best.at} ${best.word}`, turn.bestTiles)}</strong>, {counted(best.points, "point")}.{" "}
          {missed > 0
            ? `${missed} missed${isWithdrawn || missed === best.points - points ? "" : ", with the points for going out"}.`
            : "None missed."}
        </p>
      )}
      {judgement && (
        <p class="loss">
          Best {METHODS[judgement.method]}:{" "}
          <strong>{play(nameOfPlay(judgement.plays[0]), tilesLaidBy(judgement.plays[0]))}</strong>.{" "}
          {verdictOn(judgement, played)}
        </p>
      )}
      {chances && <p class="chances">{chances}</p>}
      {inference && <p class="hint inference">{inference}</p>}
      {unlisted.length > 0 && <p class="unlisted">Not in the list: {unlisted.join(", ")}</p>}
      {note && <p class="hint note">{note}</p>}
    </div>
  );
}
