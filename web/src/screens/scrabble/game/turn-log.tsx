import type { VNode } from "preact";
import { counted } from "../../../base/phrases.js";
import type { LoggedTurn } from "../../../engine/scrabble/game.js";
import { MeaningLink } from "../../../ui/words/meanings.js";

/** What a player did, after their name. */
export function Deed({ turn: { event, words, exchanged } }: { turn: LoggedTurn }): VNode {
  if (event.kind === "move") return <MeaningLink words={words}>{words[0]}</MeaningLink>;
  if (exchanged !== undefined) return <>exchanged {counted(exchanged, "tile")}</>;
  if (event.kind === "out") return <>went out, against {event.tiles}</>;
  return event.kind === "left" ? <>had {event.tiles} left</> : <>passed</>;
}

/** The latest turn first. */
export function TurnLog({ log, names }: { log: readonly LoggedTurn[]; names: readonly string[] }): VNode | null {
  if (log.length === 0) return null;
  const rows = log.map((turn, at) => (
    <tr key={at}>
      <th scope="row">{names[turn.seat]}</th>
      <td>
        <Deed turn={turn} />
      </td>
      <td>{turn.event.points}</td>
      <td>{turn.event.total}</td>
    </tr>
  ));
  return (
    <table class="summary log">
      <thead>
        <tr>
          {["Player", "Turn", "Points", "Total"].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.reverse()}</tbody>
    </table>
  );
}
