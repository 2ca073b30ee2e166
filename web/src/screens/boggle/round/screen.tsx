import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Grid, parseGrid, resized } from "../../../base/grid.js";
import { localeOf } from "../../../base/locale.js";
import { counted } from "../../../base/phrases.js";
import { engine } from "../../../state/engine.js";
import { isListGone, nameOfList } from "../../../state/lists/catalogue.js";
import type { Texts } from "../../../state/store/records.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { askToPersist, keep, kept, update } from "../../../state/store/store.js";
import type { Round, Terms } from "../../../state/work/rounds.js";
import { clockOf, idOf, linkOf, pointsOf, roundFor, termsIn, titleOf } from "../../../state/work/rounds.js";
import { useAnswer, useLoaded } from "../../../ui/answer.js";
import { Button } from "../../../ui/controls/controls.js";
import { Missing } from "../../../ui/missing.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { OtherList } from "../../../ui/words/other-list.js";
import { DiceTray } from "../dice-tray.js";
import { THIS_PAGE, useClock } from "./clock.js";
import { Playing } from "./playing.js";
import { Result } from "./result.js";
import "./round.css";

function RoundView({ id, round, grid }: { id: string; round: Round; grid: Grid }): VNode {
  const { list, rules, msLeft, seconds, beat } = round;
  const puzzle = { list, rules, grid };
  const isRunning = msLeft > 0 && round.runner === THIS_PAGE;
  useScene({ link: linkOf(round), ...wordsInPlay(list) });
  // A challenge may come for a board that has been played already.
  useEffect(() => {
    if (beat !== kept("round", id)?.beat) update("round", id, { beat });
  }, [beat]);
  useClock(id, isRunning);
  const ready = useAnswer(() => engine.round.prepare(puzzle).then(() => engine.boggle.casingOf(list)), []);
  const start = (): void => {
    keep("round", id, { ...round, runner: THIS_PAGE });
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
        <Playing id={id} round={round} puzzle={puzzle} />
      ) : (
        waiting
      )}
    </LocaleOfTiles.Provider>
  );
}

function Opened({ id, terms }: { id: string; terms?: Terms }): VNode | null {
  if (!useLoaded("round", id)) return null;
  const round = terms ? roundFor(terms) : kept("round", id);
  if (!round) return <Missing>That round is not on this device.</Missing>;
  if (isListGone(round.list) && kept("round", id))
    return <OtherList of="round" onChoose={(list) => update("round", id, { list })} />;
  const grid = parseGrid(round.board);
  return grid ? <RoundView id={id} round={round} grid={grid} /> : <Missing>That round's board is damaged.</Missing>;
}

/** The address has the id of a kept round, or a round's terms. */
export function Screen({ fields }: { fields: Texts }): VNode {
  if (fields.id !== undefined) return <Opened key={fields.id} id={fields.id} />;
  const terms = termsIn(fields);
  if (typeof terms === "string") return <Missing>{terms}</Missing>;
  return <Opened key={idOf(terms)} id={idOf(terms)} terms={terms} />;
}
