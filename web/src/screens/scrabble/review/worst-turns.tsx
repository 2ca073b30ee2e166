import type { VNode } from "preact";
import { FULL_RACK } from "../../../base/board.js";
import { counted, USER } from "../../../base/phrases.js";
import type { Words } from "../../../base/words.js";
import type { Judged, ShownReview } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import { goTo } from "../../../state/inputs/route.js";
import { fail, offer } from "../../../state/messages.js";
import { addCards, wordsOfDeck } from "../../../state/work/decks.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button } from "../../../ui/controls/controls.js";
import { boardInput } from "../input.js";

const MOST_SHOWN = 3;
const BINGO_DECK = "Missed bingos";

/** A player's worst turns, the worst first. `number` counts all the game's events, from 1. */
export const worstOf = ({ turns }: Judged, nick: string): { loss: number; played: string; number: number }[] =>
  turns
    .flatMap(({ player, loss, played }, at) => (loss && player === nick ? { loss, played, number: at + 1 } : []))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_SHOWN);

interface WorstProps {
  words: Words;
  review: ShownReview;
  judged: Judged;
  /** Gets a turn's number. */
  onChoose(number: number): void;
}

/** The bingos that a player had, on the turns on which they made none that stood. */
function MissedBingos({ list, review, nick }: { list: string; review: ShownReview; nick: string }): VNode | null {
  const { value: cards } = useAnswer(() => {
    const positions = review.turns.flatMap(({ player, kind, tiles, isWithdrawn }, at) => {
      const isMissed =
        kind === "move" ? tiles.length < FULL_RACK || isWithdrawn : kind === "exchange" || kind === "pass";
      return player === nick && isMissed ? review.positions[at] : [];
    });
    return engine.puzzle.bingosIn(wordsOfDeck(list), positions);
  }, [list, review]);
  if (!cards) return null;
  if (cards.length === 0) return <p class="hint">The record shows no missed bingo.</p>;
  const add = async (): Promise<void> => {
    const { id, changed } = await addCards({ name: BINGO_DECK, list, tiles: review.tiles }, cards);
    const news = changed > 0 ? `Added ${counted(changed, "card")} to` : "They are all in";
    offer(`${news} the deck ${BINGO_DECK}.`, { label: "Study it", run: () => goTo("deck", { id }) });
  };
  return <Button onClick={() => add().catch(fail)}>Add {counted(cards.length, "missed bingo")} to a deck</Button>;
}

/** Each player's worst turns, the user's first, and the ways to learn from them. */
export function WorstTurns({ words, review, judged, onChoose }: WorstProps): VNode {
  const inOrder = judged.players
    .filter((player) => player.judged > 0)
    .sort((a, b) => Number(b.name === USER) - Number(a.name === USER))
    .map(({ nick, name }) => ({ nick, name, worst: worstOf(judged, nick) }));
  return (
    <>
      {inOrder.map(({ nick, name, worst }) => (
        <div key={nick} class="group">
          <div class="worst">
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
          <div class="controls lessons">
            {worst.length > 0 && (
              <Button isMain onClick={() => boardInput.change({ turn: worst[0].number, puzzle: true })}>
                Replay as puzzles
              </Button>
            )}
            <MissedBingos list={words.list} review={review} nick={nick} />
          </div>
        </div>
      ))}
    </>
  );
}
