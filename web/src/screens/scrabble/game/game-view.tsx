import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "tilewise/scrabble";
import { wordsMade, wordsThrough } from "../../../base/board.js";
import { localeOf } from "../../../base/locale.js";
import { counted, editionLabel } from "../../../base/phrases.js";
import { tilesText } from "../../../base/spelled.js";
import type { Sight } from "../../../engine/scrabble/game.js";
import { engine } from "../../../state/engine.js";
import type { Kept } from "../../../state/store/records.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { kept, update } from "../../../state/store/store.js";
import { useAnswer } from "../../../ui/answer.js";
import { Button, Toggle } from "../../../ui/controls/controls.js";
import { Notice } from "../../../ui/notice.js";
import { LocaleOfTiles } from "../../../ui/tiles/tile.js";
import { useScene } from "../../../ui/use-scene.js";
import { MeaningLink, showMeanings } from "../../../ui/words/meanings.js";
import { GameBoard } from "../game-board.js";
import { UnseenTiles } from "../unseen-tiles.js";
import { type Draft, draftFor, laidIn } from "./draft.js";
import { Ending } from "./ending.js";
import { useLaying } from "./laying.js";
import { TurnButtons } from "./turn-buttons.js";
import { Deed, TurnLog } from "./turn-log.js";
import { takeTurn, useComputer } from "./turns.js";
import "./game-view.css";

export function GameView({ id, game, sight }: { id: string; game: Kept<"game">; sight: Sight }): VNode {
  const { acts, seat, toMove, position, bag, log } = sight;
  const { board, tileSet, variant } = position;
  const { computer, isOver, list } = game;
  const turnsLeft = !isOver && bag.turnsLeft;
  const names = game.game.players;
  useScene({ tiles: tilesText(tileSet), ...wordsInPlay(list) });
  const [isZoomed, setIsZoomed] = useState(false);
  // Two people share the device, so a rack is shown only on the turn for which it was asked.
  const [shownAt, setShownAt] = useState<number>();
  const showsRack = !isOver && (computer !== undefined || shownAt === acts);

  const isFresh = acts === game.game.acts.length && !isOver;
  const isOwnTurn = isFresh && toMove === seat && showsRack;
  const { trouble, retry } = useComputer(id, game, isFresh && toMove === computer?.seat);

  const isSameTurn = game.draft?.acts === acts;
  const draft = draftFor(position.racks[0], computer || isSameTurn ? (game.draft?.tiles ?? []) : [], isSameTurn);
  const setDraft = (tiles: Draft): void => {
    if (kept("game", id)?.game.acts.length === acts) update("game", id, { draft: { acts, tiles: [...tiles] } });
  };
  const laid = isOwnTurn ? laidIn(draft) : [];
  const trial = useAnswer(
    async () => (laid.length > 0 ? engine.game.trial(list, game.game, laid) : undefined),
    [acts, JSON.stringify(laid)],
  );
  const { points, fault = trial.error } = (laid.length > 0 && trial.value) || {};
  const canPlay = points !== undefined && fault === undefined && !trial.isStale;
  const onEnter = (): unknown => laid.length > 0 && takeTurn(id, game, { kind: "move", tiles: laid });
  const laying = useLaying({ position, draft, turn: acts, onChange: setDraft, onEnter });
  const explain = (place: Square): void => showMeanings(wordsThrough(board, [place]));

  const made = wordsMade(board, laid);
  const last = log.at(-1);
  const status = (): VNode | string => {
    if (fault) return <span class="unlisted">{fault}</span>;
    if (points !== undefined)
      return (
        <>
          <MeaningLink words={made}>{made[0] ?? ""}</MeaningLink> for {counted(points, "point")}
        </>
      );
    if (toMove === computer?.seat) return `${names[toMove]} ${trouble ? "cannot move yet." : "is thinking…"}`;
    if (!last) return "Drag tiles to the board, or tap a square.";
    return (
      <>
        {names[last.seat]}: <Deed turn={last} />
        {last.event.kind === "move" && ` for ${last.event.points}`}
      </>
    );
  };
  const zoom = (
    <Toggle isOn={isZoomed} onChange={setIsZoomed}>
      Zoom
    </Toggle>
  );
  return (
    <LocaleOfTiles.Provider value={localeOf(tileSet)}>
      <div class="panes scrabble game">
        <div class="stage">
          <GameBoard
            position={position}
            marked={sight.lastMove}
            focus={laying.cursor ? [laying.cursor] : laid.toSorted((a, b) => a.row - b.row || a.column - b.column)}
            isZoomed={isZoomed}
            onTap={showsRack ? laying.onTap : explain}
          >
            {showsRack && laying.cover}
          </GameBoard>
        </div>
        <div class="side">
          <ul class="scores">
            {names.map((name, at) => (
              <li key={at} aria-current={!isOver && at === toMove}>
                <span>{name}</span> <strong>{game.scores[at]}</strong>
              </li>
            ))}
            <li>
              <span>{turnsLeft ? "Turns left" : "Bag"}</span> <strong>{turnsLeft || bag.tiles}</strong>
            </li>
          </ul>
          {isOver ? (
            <Ending game={game} sight={sight} />
          ) : (
            <p class="status" role="status">
              {status()}
            </p>
          )}
          {trouble && (
            <>
              <Notice>{trouble}</Notice>
              <Button onClick={retry}>Try again</Button>
            </>
          )}
          {showsRack ? (
            <>
              {laying.rack}
              <TurnButtons
                turn={acts}
                {...{ game, tileSet, draft, bag, variant, isOwnTurn, canPlay }}
                onDraft={(tiles) => {
                  laying.release();
                  setDraft(tiles);
                }}
                onPlay={(play) => takeTurn(id, game, play)}
                onResign={() => update("game", id, { isOver: true, resigned: seat })}
              >
                {zoom}
              </TurnButtons>
              <UnseenTiles unseen={sight.unseen} />
            </>
          ) : (
            <div class="controls">
              {!isOver && (
                <Button isMain onClick={() => setShownAt(acts)}>
                  Show the rack of {names[seat]}
                </Button>
              )}
              {zoom}
            </div>
          )}
          <TurnLog log={log} names={names} />
          <p class="hint">{editionLabel(variant.name)} rules.</p>
        </div>
      </div>
    </LocaleOfTiles.Provider>
  );
}
