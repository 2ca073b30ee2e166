import type { VNode } from "preact";
import { type Grid, parseGrid, resized } from "../../../base/grid.js";
import { localeOf } from "../../../base/locale.js";
import { counted } from "../../../base/phrases.js";
import { engine } from "../../../state/engine.js";
import { useScene } from "../../../state/inputs/scene.js";
import { nameOfList } from "../../../state/lists/catalogue.js";
import { wordsInPlay } from "../../../state/store/offensive.js";
import type { Input } from "../../../state/store/records.js";
import { askToPersist } from "../../../state/store/store.js";
import {
  clockOf,
  idOf,
  keepRound,
  linkOf,
  pointsOf,
  type Round,
  roundIn,
  titleOf,
} from "../../../state/work/rounds.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button } from "../../../ui/controls/controls.js";
import { Missing } from "../../../ui/missing.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { DiceTray } from "../dice-tray.js";
import { THIS_PAGE, useClock } from "./clock.js";
import { Playing } from "./playing.js";
import { Result } from "./result.js";
import "./round.css";

function RoundView({ round, grid }: { round: Round; grid: Grid }): VNode {
  const { list, rules, msLeft, seconds, beat } = round;
  const puzzle = { list, rules, grid };
  const isRunning = msLeft > 0 && round.runner === THIS_PAGE;
  useScene({ link: linkOf(round), ...wordsInPlay(list) });
  useClock(idOf(round), isRunning);
  const ready = useAnswer(() => engine.round.prepare(puzzle).then(() => engine.boggle.casingOf(list)), []);
  const start = (): void => {
    keepRound({ ...round, runner: THIS_PAGE });
    askToPersist();
  };
  const isNew = msLeft === 1000 * seconds && round.found.length === 0;
  const waiting = (
    <div class="panes boggle">
      <div class="stage">
        <DiceTray grid={resized([], grid.length, grid[0].length)} />
      </div>
      <div class="side">
        <h2>{titleOf(round)}</h2>
        <Notice>{ready.error}</Notice>
        <div class="controls">
          <Button isMain isDisabled={!ready.value} onClick={start}>
            {isNew ? "Start" : "Go on"}
          </Button>
          <span>
            {isNew ? clockOf(msLeft) : `Paused with ${clockOf(msLeft)} left, and ${counted(pointsOf(round), "point")}`}
          </span>
          {beat !== undefined && <span>· To beat: {counted(beat, "point")}</span>}
        </div>
        <p class="hint">
          Drag across dice that touch, or type. A word has {rules === "classic" ? 3 : 4} letters or more, uses each die
          once, and is in the list: {nameOfList(list)}.
        </p>
      </div>
    </div>
  );
  return (
    <LocaleOfTiles.Provider value={localeOf(ready.value)}>
      {msLeft === 0 ? (
        <Result round={round} puzzle={puzzle} />
      ) : isRunning ? (
        <Playing round={round} puzzle={puzzle} />
      ) : (
        waiting
      )}
    </LocaleOfTiles.Provider>
  );
}

export function Screen({ fields }: { fields: Input }): VNode {
  const round = roundIn(fields);
  if (typeof round === "string") return <Missing>{round}</Missing>;
  const grid = parseGrid(round.board);
  return grid ? (
    <RoundView key={idOf(round)} round={round} grid={grid} />
  ) : (
    <Missing>That round's board is damaged.</Missing>
  );
}
