import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cellsOn, resized } from "../../../base/grid.js";
import { listed } from "../../../base/phrases.js";
import type { ListedWord } from "../../../base/words.js";
import { engine } from "../../../state/engine.js";
import type { Run } from "../../../state/inputs/input.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { Figures } from "../../../ui/controls/figures.js";
import { Tools } from "../../../ui/controls/tools.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { ListNote } from "../../../ui/words/list-note.js";
import { useDiceEditor } from "../dice-editor.js";
import { MissedWords } from "../missed-words.js";
import type { TablePlayer } from "./input.js";
import { tableInput } from "./input.js";
import { PlayerCard } from "./player-card.js";

const EMPTY = resized([], 4, 4);
const NOBODY: TablePlayer = { name: "", words: "" };
const MOST_PLAYERS = 8;

/** A list may be numbered, or have each word's points beside it. */
const wordsIn = (text: string): string[] => text.split(/[\s,;.:()]+/).filter((word) => /\p{L}/u.test(word));

/** The official scores of a round that was played with real dice. */
export function Screen(): VNode {
  const input = tableInput;
  const editor = useDiceEditor(input, EMPTY);
  const { puzzle, board } = editor;
  const { list, isClean } = wordsInPlay(puzzle.list);
  useScene({ input, link: input.link, list, isClean });
  const players = input.now.players ?? [NOBODY, NOBODY];
  const entered = players.map(({ name, words }, seat) => ({
    name: name.trim() || `Player ${seat + 1}`,
    words: wordsIn(words),
  }));
  const [chosen, setChosen] = useState<string>();
  const [showsMissed, setShowsMissed] = useState(false);

  const terms = [list, board, puzzle.rules];
  const score = useAnswer(() => engine.table.score(puzzle, entered), [...terms, input.now.players]);
  const missed = useAnswer(
    async () =>
      showsMissed
        ? engine.round.missed(
            puzzle,
            isClean,
            entered.flatMap(({ words }) => words),
          )
        : { groups: [], note: undefined },
    [...terms, input.now.players, showsMissed, isClean],
  );
  const { value: checked } = useAnswer(
    async () => (chosen ? engine.boggle.check(puzzle, chosen) : undefined),
    [...terms, chosen],
  );
  const path = cellsOn(checked && "path" in checked ? checked.path : "");
  const choice = { chosen, onChoose: ({ word }: ListedWord) => setChosen(word === chosen ? undefined : word) };
  const setPlayers = (next: readonly TablePlayer[], run?: Run): void => input.change({ players: next }, run);
  const nextRound = (): void =>
    input.change({
      board: resized([], puzzle.grid.length, puzzle.grid[0].length),
      cursor: undefined,
      players: players.map(({ name }) => ({ ...NOBODY, name })),
    });

  const { winners = [], players: scored = [] } = score.value ?? {};
  const standing = winners.length > 0 ? `${listed(winners)} ${winners.length > 1 ? "tie" : "wins"}` : undefined;
  const prompt = puzzle.grid.flat().includes("") ? "Type the dice" : "Enter each player's words";
  return (
    <LocaleOfTiles.Provider value={editor.locale}>
      <div class="panes boggle">
        <div class={chosen ? "stage pinned" : "stage"}>{editor.tray({ path })}</div>
        <div class="side">
          <Tools>
            {editor.keys}
            {editor.setup}
          </Tools>
          <Notice>{score.error}</Notice>
          <h2 aria-live="polite">{standing ?? prompt}</h2>
          {scored.some(({ entries }) => entries.length > 0) && (
            <Figures
              titles={["Player", "Words that count", "Points"]}
              rows={scored.map(({ name, entries, points }) => [
                name,
                entries.filter(({ verdict }) => verdict === "counts").length,
                points,
              ])}
            />
          )}
          {players.map((player, seat) => (
            <PlayerCard
              key={seat}
              player={player}
              seat={seat}
              name={entered[seat].name}
              entries={scored[seat]?.entries ?? []}
              onChange={(next, run) => setPlayers(players.with(seat, next), run)}
              onRemove={players.length > 1 ? () => setPlayers(players.toSpliced(seat, 1)) : undefined}
              {...choice}
            />
          ))}
          <div class="controls">
            <Button isDisabled={players.length >= MOST_PLAYERS} onClick={() => setPlayers([...players, NOBODY])}>
              Add a player
            </Button>
            <Button onClick={nextRound}>Next round</Button>
            <Toggle isOn={showsMissed} onChange={setShowsMissed}>
              Show what all missed
            </Toggle>
          </div>
          <p class="hint">A word that two players have counts for neither.</p>
          <ListNote input={input} />
          {showsMissed && !missed.isStale && <MissedWords missed={missed} {...choice} />}
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
