import type { VNode } from "preact";
import { openReview } from "../board/opening.js";
import { goTo } from "../links/route.js";
import { fail } from "../messages/messages.js";
import { Button } from "../parts/controls.js";
import { saveFile } from "../parts/files.js";
import type { Kept } from "../storage/records.js";
import { engine } from "../work/answer.js";
import type { Sight } from "./engine.js";
import { outcomeOf } from "./outcome.js";

const CAUSES = {
  out: undefined,
  scoreless: "Too many turns in a row scored nothing.",
  passes: "Too many turns in a row were passed.",
  turns: "The bag was empty, and each player has had a last turn.",
};

export function Ending({ game, sight: { ending } }: { game: Kept<"game">; sight: Sight }): VNode {
  const review = async (): Promise<void> => {
    openReview(await engine.game.record(game), game.list);
    goTo("board");
  };
  const save = async (): Promise<void> =>
    saveFile(`tilewise-${new Date(game.started).toISOString().slice(0, 10)}.gcg`, await engine.game.gcg(game));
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
