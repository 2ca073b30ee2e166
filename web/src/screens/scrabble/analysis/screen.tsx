import type { VNode } from "preact";
import { isListGone } from "../../../state/lists/catalogue.js";
import { Button } from "../../../ui/controls/controls.js";
import { OtherList } from "../../../ui/words/other-list.js";
import { boardInput, exploredInput, exploredWords } from "../input.js";
import { ReviewView } from "../review/review-view.js";
import { PositionView } from "./position-view.js";

/** The user's own position, or an open review, or a position out of that review. */
export function Screen(): VNode {
  const { game, turn, explore, playedWith } = boardInput.now;
  if (game === undefined || turn === undefined) return <PositionView key="own" input={boardInput} />;
  if (playedWith !== undefined && isListGone(playedWith))
    return <OtherList of="review" onChoose={(list) => boardInput.change({ playedWith: list })} />;
  if (!explore) return <ReviewView game={game} />;
  const back = (
    <Button isMain onClick={() => boardInput.amend({ explore: undefined })}>
      Back to turn {turn}
    </Button>
  );
  const tiles = exploredInput.now.gameTiles;
  return (
    <PositionView
      key="explored"
      input={exploredInput}
      excursion={{ words: exploredWords(boardInput.now), tiles, back }}
    />
  );
}
