import type { VNode } from "preact";
import type { Sight } from "../../../engine/scrabble/game.js";
import { saveFile } from "../../../state/device.js";
import { engine } from "../../../state/engine.js";
import { goTo } from "../../../state/inputs/route.js";
import { fail } from "../../../state/messages.js";
import type { Kept } from "../../../state/store/records.js";
import { outcomeOf } from "../../../state/work/games.js";
import { Button } from "../../../ui/controls/controls.js";
import { openReview } from "../opening.js";
import { recordedName } from "../review-words.js";

const CAUSES = {
  out: undefined,
  scoreless: "Too many turns in a row scored nothing.",
  passes: "Too many turns in a row were passed.",
  turns: "The bag was empty, and each player has had a last turn.",
};

export function Ending({ game, sight: { ending } }: { game: Kept<"game">; sight: Sight }): VNode {
  const review = async (): Promise<void> => {
    openReview(await engine.game.record(game, recordedName(game.list)), game.list);
    goTo("board");
  };
  const save = async (): Promise<void> =>
    saveFile(
      `tilewise-${new Date(game.started).toISOString().slice(0, 10)}.gcg`,
      await engine.game.gcg(game, recordedName(game.list)),
    );
  return (
    <>
      <div role="status" class="outcome">
        <h2>{outcomeOf(game)}</h2>
      </div>
      {ending && CAUSES[ending] && <p class="hint">{CAUSES[ending]}</p>}
      <div class="controls">
        <Button isMain onClick={() => review().catch(fail)}>
          Review the game
        </Button>
        <Button onClick={() => save().catch(fail)}>Export as GCG</Button>
        <a class="button quiet" href="#/play">
          New game
        </a>
      </div>
    </>
  );
}
