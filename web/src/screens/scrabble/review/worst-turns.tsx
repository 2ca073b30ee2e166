import type { VNode } from "preact";
import { USER } from "../../../base/phrases.js";
import type { Judged } from "../../../engine/scrabble/review.js";
import { Button } from "../../../ui/controls/controls.js";

const MOST_SHOWN = 3;

/** Each player's worst turns, the user's first. `onChoose` gets a turn's number, from 1. */
export function WorstTurns({
  judged: { players, turns },
  onChoose,
}: {
  judged: Judged;
  onChoose(number: number): void;
}): VNode {
  const worstOf = (nick: string): { loss: number; played: string; number: number }[] =>
    turns
      .flatMap(({ player, loss, played }, at) => (loss && player === nick ? { loss, played, number: at + 1 } : []))
      .sort((a, b) => b.loss - a.loss)
      .slice(0, MOST_SHOWN);
  const inOrder = players
    .filter(({ judged }) => judged > 0)
    .sort((a, b) => Number(b.name === USER) - Number(a.name === USER))
    .map(({ nick, name }) => ({ nick, name, worst: worstOf(nick) }));
  return (
    <>
      {inOrder.map(({ nick, name, worst }) => (
        <div key={nick} class="group worst">
          <h3>{name === USER ? "Your worst turns" : `The worst turns of ${name}`}</h3>
          <div class="controls">
            {worst.map(({ number, played, loss }) => (
              <Button
                key={number}
                onClick={() => onChoose(number)}
              >{`Turn ${number}, ${played}: −${loss.toFixed(1)}`}</Button>
            ))}
            {worst.length === 0 && <p class="hint">No turn lost points.</p>}
          </div>
        </div>
      ))}
    </>
  );
}
