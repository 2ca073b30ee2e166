import type { VNode } from "preact";
import { counted, dayOf } from "../../base/phrases.js";
import { formatLink } from "../../state/inputs/link.js";
import { nameOfList } from "../../state/lists/catalogue.js";
import { fail } from "../../state/messages.js";
import { chosenList, hidesOffensive, setHidesOffensive } from "../../state/store/settings.js";
import { outcomeOf } from "../../state/work/games.js";
import { challengeOutcome, clockOf, openDaily, openNewRound, pointsOf, titleOf } from "../../state/work/rounds.js";
import { Button, Choice } from "../../ui/controls/controls.js";
import { useScene } from "../../ui/use-scene.js";
import { MINUTES, playInput } from "./input.js";
import { KeptList } from "./kept-list.js";
import { NewGame } from "./new-game.js";
import "./screen.css";

const DICE = [
  ["classic", "4×4"],
  ["big", "5×5"],
  ["super", "6×6"],
] as const;
const TIMES = MINUTES.map((minutes) => [minutes, `${minutes} min`] as const);

export function Screen(): VNode {
  useScene({});
  const { now, amend } = playInput;
  const { dice: rules = "classic", minutes = "3" } = now;
  return (
    <div class="split even">
      <section class="side" aria-label="Boggle">
        <h2>Boggle</h2>
        <div class="controls">
          <Button isMain onClick={() => openDaily().catch(fail)}>
            Today's board
          </Button>
          <a class="button quiet" href="#/table">
            Score a real table
          </a>
        </div>
        <div class="controls">
          <Button onClick={() => openNewRound(chosenList.value, rules, 60 * Number(minutes)).catch(fail)}>
            New round
          </Button>
          <Choice label="Dice" hidesLabel value={rules} options={DICE} onChange={(name) => amend({ dice: name })} />
          <Choice
            label="Time"
            hidesLabel
            value={minutes}
            options={TIMES}
            onChange={(name) => amend({ minutes: name })}
          />
        </div>
      </section>
      <section class="side" aria-label="Scrabble">
        <h2>Scrabble</h2>
        <NewGame />
      </section>
      <section class="side kept-games" aria-label="Games">
        <KeptList
          kind="game"
          title="Your games"
          cardOf={(game, id) => ({
            name: game.game.players.map((name, seat) => `${name} ${game.scores[seat]}`).join(", "),
            detail: [outcomeOf(game) ?? "In play", nameOfList(game.list), dayOf(game.started)].join(" · "),
            link: formatLink("game", { id }),
          })}
        />
      </section>
      <section class="side" aria-label="Results">
        <KeptList
          kind="round"
          title="Your rounds"
          cardOf={(round, id) => ({
            name: titleOf(round),
            detail: [
              `${counted(pointsOf(round), "point")} from ${counted(round.found.length, "word")}`,
              challengeOutcome(round),
              round.msLeft > 0 && `${clockOf(round.msLeft)} left`,
              nameOfList(round.list),
              dayOf(round.started),
            ]
              .filter(Boolean)
              .join(" · "),
            link: formatLink("round", { id }),
          })}
        />
      </section>
      <label class="setting">
        <input
          type="checkbox"
          checked={hidesOffensive()}
          onChange={(event) => setHidesOffensive(event.currentTarget.checked)}
        />
        <span>
          Hide offensive words in play
          <small>No board, hint or computer's move shows one. It knows English only, and is no guarantee.</small>
        </span>
      </label>
    </div>
  );
}
