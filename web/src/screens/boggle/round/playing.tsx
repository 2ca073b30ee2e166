import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { RulesName } from "tilewise/boggle";
import { counted } from "../../../base/phrases.js";
import type { Judged } from "../../../engine/boggle/round.js";
import type { Puzzle } from "../../../engine/boggle/solver.js";
import { engine } from "../../../state/engine.js";
import { fail } from "../../../state/messages.js";
import { kept, update } from "../../../state/store/store.js";
import { clockOf, pointsOf, type Round } from "../../../state/work/rounds.js";
import { Button } from "../../../ui/controls/controls.js";
import { Confirm } from "../../../ui/controls/dialog.js";
import { WordEntry } from "../../../ui/typing/word-entry.js";
import { WordList } from "../../../ui/words/word-list.js";
import { DiceTray } from "../dice-tray.js";
import { reasonOf } from "../phrases.js";
import { TracingCover } from "./tracing-cover.js";

const HURRY_MS = 10_000;

const verdictOf = ({ word, verdict, points }: Judged, rules: RulesName): string =>
  `${word}: ${verdict === "counts" ? `+${points}` : verdict === "repeated" ? "already found" : reasonOf(verdict, rules)}`;

/** A round while its clock runs. */
export function Playing({ id, round, puzzle }: { id: string; round: Round; puzzle: Puzzle }): VNode {
  const [path, setPath] = useState<readonly number[]>([]);
  const [last, setLast] = useState<readonly Judged[]>([]);
  const [isEnding, setIsEnding] = useState(false);
  const queue = useRef(Promise.resolve());

  /** Words are judged in turn, since each must know of those before it. */
  const attempt = (attempts: readonly (string | readonly number[])[]): void => {
    const foundNow = (): Round["found"] => kept("round", id)?.found ?? [];
    const judge = async (): Promise<void> => {
      const verdicts: Judged[] = [];
      for (const given of attempts) {
        const judged = await engine.round.judge(
          puzzle,
          foundNow().map(({ word }) => word),
          given,
        );
        if (judged.verdict === "counts")
          update("round", id, { found: [...foundNow(), { word: judged.word, points: judged.points }] });
        verdicts.push(judged);
      }
      setLast(verdicts);
    };
    setPath([]);
    queue.current = queue.current.then(judge).catch(fail);
  };

  const counting = last.filter(({ verdict }) => verdict === "counts").length;
  const traced = path.map((cell) => puzzle.grid.flat()[cell]).join("");
  return (
    <div class="panes boggle playing">
      <div class="stage">
        <DiceTray grid={puzzle.grid} path={path}>
          <TracingCover grid={puzzle.grid} path={path} onChange={setPath} onDone={(cells) => attempt([cells])} />
        </DiceTray>
      </div>
      <div class="side">
        <div class="heading">
          <h2 class={round.msLeft > HURRY_MS ? "clock" : "clock unlisted"}>
            <span role="timer">{clockOf(round.msLeft)}</span>
          </h2>
          <p class={traced || counting > 0 ? "said" : "said unlisted"} role="status">
            {traced ||
              (last.length > 1 ? `${counting} of ${last.length} count` : last[0] && verdictOf(last[0], round.rules))}
          </p>
          <strong class="total">{counted(pointsOf(round), "point")}</strong>
        </div>
        <WordEntry
          placeholder="Drag, or type"
          onEnter={(words) => (words.length > 0 || path.length > 0) && attempt(words.length > 0 ? words : [path])}
          // A word that is still in the field when the clock stops was found in time.
          onLeave={attempt}
        />
        {last.length > 1 && (
          <p class="hint verdicts" role="status">
            {last.map((judged) => verdictOf(judged, round.rules)).join(", ")}
          </p>
        )}
        <div class="controls">
          <Button onClick={() => update("round", id, { runner: undefined })}>Pause</Button>
          <Button onClick={() => setIsEnding(true)}>End the round</Button>
          {round.beat !== undefined && <span class="hint">To beat: {round.beat}</span>}
        </div>
        <WordList words={round.found.toReversed()} />
        {isEnding && (
          <Confirm
            title="End the round now?"
            yes="End it"
            onYes={() => update("round", id, { msLeft: 0, runner: undefined })}
            onClose={() => setIsEnding(false)}
          />
        )}
      </div>
    </div>
  );
}
