import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import poem from "../../../../examples/poem.txt?raw";
import { localeOf } from "../../base/locale.js";
import { editionLabel } from "../../base/phrases.js";
import { engine } from "../../state/engine.js";
import type { Run } from "../../state/inputs/input.js";
import { tilesOf } from "../../state/lists/choice.js";
import { useAnswer } from "../../ui/answer.js";
import { Button, Progress } from "../../ui/controls/controls.js";
import { FileButton } from "../../ui/controls/files.js";
import { Notice } from "../../ui/notice.js";
import { LocaleOfTiles } from "../../ui/tiles/tile.js";
import { TileSetChoice } from "../../ui/tiles/tile-set-choice.js";
import { PasteButton } from "../../ui/typing/paste-button.js";
import { useTypingRun } from "../../ui/typing/typing-run.js";
import { useScene } from "../../ui/use-scene.js";
import { lineInput } from "./input.js";
import { PointsPlot } from "./points-plot.js";
import { openText, readAgain, reading } from "./reading.js";
import { Winner } from "./winner.js";
import "./screen.css";

/** A longer paste is read as a file, since a text field that holds it would be slow. */
const LONGEST_TYPED = 200_000;

export function Screen(): VNode {
  const input = lineInput;
  const tiles = tilesOf(input.now);
  useScene({ input, tiles });
  const { text, file, answer } = input.now;
  const typing = useTypingRun();
  const ofText = useAnswer(() => engine.line.ofText(text ?? poem, tiles), [text, tiles]);
  const scoredWith = answer ? (answer.tiles ?? "english") : tiles;
  useEffect(() => {
    if (scoredWith !== tiles && reading.progress === undefined) readAgain();
  }, [scoredWith, tiles]);
  const value = answer ?? ofText.value;
  const isStale = reading.progress !== undefined || (!answer && ofText.isStale);

  const setText = (next: string, run?: Run): void =>
    input.change({ text: next, file: undefined, answer: undefined }, run);
  const replace = (pasted: string): unknown =>
    pasted.length > LONGEST_TYPED ? openText(new File([pasted], "Pasted text")) : setText(pasted);
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_TYPED) return;
    event.preventDefault();
    replace(pasted);
  };
  const prompt = text === undefined ? poem : "Paste a text, or drop a file anywhere";

  return (
    <div class="split">
      <section class="side" aria-label="Text">
        <textarea
          aria-label="Your text"
          rows={5}
          spellcheck={false}
          placeholder={answer ? `${file}\n\nType here to score another text.` : prompt}
          value={text ?? ""}
          onBeforeInput={typing.onBeforeInput}
          onInput={(event) => setText(event.currentTarget.value, typing.run())}
          onPaste={onPaste}
        />
        <div class="controls">
          <FileButton onFile={openText}>Open a text</FileButton>
          <PasteButton onPaste={replace} />
          {reading.progress === undefined ? (
            <Button onClick={() => setText("")}>Clear</Button>
          ) : (
            <Button onClick={reading.drop}>Stop</Button>
          )}
          <TileSetChoice input={input.now} onChange={(name) => input.change({ tiles: name })} />
        </div>
        {reading.progress !== undefined && (
          <Progress label="Reading the file" done={reading.progress}>
            <span>{Math.floor(100 * reading.progress)}%</span>
          </Progress>
        )}
        <Notice>{ofText.error ?? (!isStale && value?.warning)}</Notice>
        <Notice>
          {!isStale &&
            scoredWith !== tiles &&
            `${file} was scored with the ${editionLabel(scoredWith)} tiles. Open it again for the ${editionLabel(tiles)} ones.`}
        </Notice>
        {value && (
          <div class="felt" aria-busy={isStale}>
            <LocaleOfTiles.Provider value={localeOf(value.tiles)}>
              <Winner {...value} />
            </LocaleOfTiles.Provider>
            {text === undefined && <p class="caption">This is a sample. Type or paste a text of your own.</p>}
          </div>
        )}
      </section>
      {value && value.top.length > 0 && (
        <section class="side results" aria-label="Lines" aria-busy={isStale}>
          {value.lines > 1 && <PointsPlot {...value} />}
          <h2>Top lines</h2>
          <table class="lines">
            <thead>
              <tr>
                <th scope="col">Points</th>
                <th scope="col">Line</th>
                <th scope="col">Text</th>
              </tr>
            </thead>
            <tbody>
              {value.top.map(({ line, points, text, isCut }) => (
                <tr key={line}>
                  <td>{points.toLocaleString("en")}</td>
                  <td>{line.toLocaleString("en")}</td>
                  <td dir="auto">{isCut ? `${text}…` : text}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}
