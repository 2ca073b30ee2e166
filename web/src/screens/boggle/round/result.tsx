import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cellsOn } from "../../../base/grid.js";
import { counted } from "../../../base/phrases.js";
import type { ListedWord } from "../../../base/words.js";
import type { Puzzle } from "../../../engine/boggle/solver.js";
import { engine } from "../../../state/engine.js";
import { share } from "../../../state/inputs/share.js";
import { fail } from "../../../state/messages.js";
import { chosenList, hidesOffensive } from "../../../state/store/settings.js";
import { challengeOutcome, linkOf, openNewRound, pointsOf, type Round, titleOf } from "../../../state/work/rounds.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button } from "../../../ui/controls/controls.js";
import { WordGroup } from "../../../ui/words/word-list.js";
import { DiceTray } from "../dice-tray.js";
import { MissedWords } from "../missed-words.js";

export function Result({ round, puzzle }: { round: Round; puzzle: Puzzle }): VNode {
  const [chosen, setChosen] = useState<string>();
  const isClean = hidesOffensive();
  const found = round.found.map(({ word }) => word);
  const missed = useAnswer(() => engine.round.missed(puzzle, isClean, found), [isClean, found.length]);
  const { value: checked } = useAnswer(
    async () => (chosen ? engine.boggle.check(puzzle, chosen) : undefined),
    [chosen],
  );
  const path = cellsOn(checked && "path" in checked ? checked.path : "");
  const choice = { chosen, onChoose: ({ word }: ListedWord) => setChosen(word === chosen ? undefined : word) };
  const others = missed.value?.groups.flatMap(({ words }) => words);
  const [points, outcome] = [pointsOf(round), challengeOutcome(round)];
  return (
    <div class="panes boggle">
      <div class={chosen ? "stage pinned" : "stage"}>
        <DiceTray grid={puzzle.grid} path={path} />
      </div>
      <div class="side">
        <div role="status" class="outcome">
          <h2>{`${counted(points, "point")} from ${counted(found.length, "word")}`}</h2>
          <p class="hint">
            {titleOf(round)}. {outcome && `${outcome}. `}
            {others &&
              `The board has ${counted(found.length + others.length, "word")}, for ${counted(
                others.reduce((sum, each) => sum + each.points, points),
                "point",
              )}.`}
          </p>
        </div>
        <div class="controls">
          <Button isMain onClick={() => share(linkOf(round))}>
            Challenge a friend
          </Button>
          <Button onClick={() => openNewRound(chosenList.value, round.rules, round.seconds).catch(fail)}>
            New round
          </Button>
        </div>
        <p class="hint">Tap a word for its path and its meaning.</p>
        {found.length > 0 && <WordGroup title="Yours" words={round.found} {...choice} />}
        <MissedWords missed={missed} {...choice} />
      </div>
    </div>
  );
}
