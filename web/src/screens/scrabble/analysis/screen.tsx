import type { VNode } from "preact";
import { TILE_SET_NAMES } from "tilewise";
import { editorOf } from "../../../state/inputs/input.js";
import { Button } from "../../../ui/controls/controls.js";
import { ReviewView, wordsOfReview } from "../review/review-view.js";
import { PositionView } from "./position-view.js";

/** The user's own position, or an open review, or a position out of that review. */
export function Screen(): VNode {
  const input = editorOf("board");
  const { game, turn, explore } = input.now;
  if (game === undefined || turn === undefined) return <PositionView key="own" input={input} />;
  if (explore === undefined) return <ReviewView input={input} game={game} />;
  const explored = editorOf("explore");
  const back = (
    <Button isMain onClick={() => input.amend({ explore: undefined })}>
      Back to turn {turn}
    </Button>
  );
  const tiles = TILE_SET_NAMES.find((name) => name === explored.now.gameTiles);
  return (
    <PositionView key="explored" input={explored} excursion={{ words: wordsOfReview(input.now, tiles), tiles, back }} />
  );
}
