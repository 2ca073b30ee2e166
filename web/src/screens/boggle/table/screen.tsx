import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cellsOn, resized } from "../../../base/grid.js";
import { distinctNames } from "../../../base/phrases.js";
import type { ListedWord } from "../../../base/words.js";
import { wordsIn } from "../../../base/words.js";
import { engine } from "../../../state/engine.js";
import type { Run } from "../../../state/inputs/input.js";
import { fail, warn } from "../../../state/messages.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { Tools } from "../../../ui/controls/tools.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { ListNote } from "../../../ui/words/list-note.js";
import { useDiceEditor } from "../dice-editor.js";
import { MissedWords } from "../missed-words.js";
import { emptyDiceOn } from "../phrases.js";
import type { TablePlayer } from "./input.js";
import { hasWords, offerUndo, tableInput, withoutWords } from "./input.js";
import { PlayerCard } from "./player-card.js";
import { Standings } from "./standings.js";

const EMPTY = resized([], 4, 4);
const NOBODY: TablePlayer = { name: "", words: "" };
const MOST_PLAYERS = 8;

/** The official scores of a round that was played with real dice. */
export function Screen(): VNode {
  const input = tableInput;
  const editor = useDiceEditor(input, EMPTY);
  const { puzzle, board } = editor;
  const { list, isClean } = wordsInPlay(puzzle.list);
  useScene({ input, link: input.link, list, isClean });
  const { players = [NOBODY, NOBODY], rounds = 0 } = input.now;
  const names = distinctNames(players.map(({ name }, seat) => name.trim() || `Player ${seat + 1}`));
  const entered = players.map(({ words }, seat) => ({ name: names[seat], words: wordsIn(words) }));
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
  const noDice = { board: resized([], puzzle.grid.length, puzzle.grid[0].length), cursor: undefined };
  const nextRound = async (): Promise<void> => {
    const empty = emptyDiceOn(puzzle.grid);
    if (empty) return warn(`${empty}, so this round cannot be added up. Fill the dice, or block one with #.`);
    const { players: scored } = await engine.table.score(puzzle, entered);
    const totalled = players.map((player, seat) => ({ ...player, total: (player.total ?? 0) + scored[seat].points }));
    input.change({ ...noDice, players: withoutWords(totalled), rounds: rounds + 1 });
    offerUndo(`Round ${rounds + 1} is in the totals, and its words are cleared.`);
  };
  const newGame = (): void => {
    input.change({ ...noDice, players: players.map(({ name }) => ({ ...NOBODY, name })), rounds: undefined });
    offerUndo("The totals and the words are cleared.");
  };
  const remove = (seat: number): void => {
    setPlayers(players.toSpliced(seat, 1));
    offerUndo(`${names[seat]} is removed, with their words.`);
  };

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
          <Standings grid={puzzle.grid} rules={puzzle.rules} score={score.value} players={players} rounds={rounds} />
          {players.map((player, seat) => (
            <PlayerCard
              key={seat}
              player={player}
              seat={seat}
              name={names[seat]}
              rules={puzzle.rules}
              entries={score.value?.players[seat]?.entries ?? []}
              onChange={(next, run) => setPlayers(players.with(seat, next), run)}
              onRemove={players.length > 1 ? () => remove(seat) : undefined}
              {...choice}
            />
          ))}
          <div class="controls">
            <Button isDisabled={players.length >= MOST_PLAYERS} onClick={() => setPlayers([...players, NOBODY])}>
              Add a player
            </Button>
            <Button isDisabled={!hasWords(players)} onClick={() => nextRound().catch(fail)}>
              Next round
            </Button>
            <Button isDisabled={rounds === 0} onClick={newGame}>
              New game
            </Button>
            <Toggle isOn={showsMissed} onChange={setShowsMissed}>
              Show what all missed
            </Toggle>
          </div>
          <ListNote input={input} />
          {showsMissed && !missed.isStale && <MissedWords missed={missed} {...choice} />}
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
