import { proxy } from "comlink";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Share } from "tilewise/line";
import poem from "../../../examples/poem.txt?raw";
import { engine, useAnswer } from "../answer.js";
import { counted, FileButton, Notice } from "../parts/controls.js";
import { Tile } from "../parts/tile.js";
import type { LineAnswer } from "./engine.js";
import { PointsPlot } from "./points-plot.js";

/** A longer paste is read as a file, since a text field that holds it would be slow. */
const LONGEST_TYPED = 200_000;
/** The text stays while another screen is shown. It is too long, and too private, for the URL. */
let kept: File | string = poem;

function wordsOf(shares: readonly Share[]): Share[][] {
  const words: Share[][] = [[]];
  for (const share of shares) {
    if (share.text.trim()) words[words.length - 1].push(share);
    else words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

function Winner({ top: [best], shares }: LineAnswer): VNode {
  if (!best)
    return (
      <p class="verdict" role="status">
        Paste some text or drop a file to see its best line.
      </p>
    );
  return (
    <>
      <div class="tiles small sentence" role="img" aria-label={best.text || "An empty line"}>
        {wordsOf(shares).map((word) => (
          <span key={word[0].position} class="run">
            {word.map(({ position, text, value, multiplier }) => (
              <Tile
                key={position}
                face={text}
                points={value || undefined}
                multiplier={value ? multiplier : 1}
                isDim={value === 0}
              />
            ))}
          </span>
        ))}
      </div>
      <p class="verdict" role="status">
        <strong>{counted(best.points, "point")}</strong> line {best.line.toLocaleString("en")}
        {best.isCut && <small> only its start is shown</small>}
      </p>
      <p class="legend">
        <span class="times-2">×2 double letter</span> <span class="times-3">×3 triple letter</span>
      </p>
    </>
  );
}

export function LineScreen(): VNode {
  const [source, setSource] = useState(kept);
  const [done, setDone] = useState(0);
  kept = source;
  useEffect(() => () => void engine.stopLine(), [source]);
  const { value, error, isStale } = useAnswer(() => {
    setDone(0);
    return engine.line(source, proxy(setDone));
  }, [source]);
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_TYPED) return;
    event.preventDefault();
    setSource(new File([text], "Pasted text"));
  };

  return (
    <>
      <section class="stage" aria-label="Text">
        <textarea
          aria-label="Your text"
          rows={6}
          spellcheck={false}
          placeholder={
            typeof source === "string"
              ? "Paste a text, or drop a file anywhere"
              : `${source.name}\n\nType here to score another text.`
          }
          value={typeof source === "string" ? source : ""}
          onInput={(event) => setSource(event.currentTarget.value)}
          onPaste={onPaste}
        />
        <div class="controls">
          <FileButton onFile={setSource}>Open a text</FileButton>
          <button type="button" class="quiet" onClick={() => setSource("")}>
            {isStale && typeof source !== "string" ? "Stop" : "Clear"}
          </button>
        </div>
        {isStale && typeof source !== "string" && (
          <div class="progress">
            <progress aria-label={`Reading ${source.name}`} value={done} />
            <span>{Math.floor(100 * done)}%</span>
          </div>
        )}
        <Notice>{error ?? (!isStale && value?.warning)}</Notice>
        {value && (
          <div class="felt" aria-busy={isStale}>
            <Winner {...value} />
          </div>
        )}
      </section>
      {value && value.top.length > 0 && (
        <section class="results" aria-label="Lines" aria-busy={isStale}>
          <h2>Points across the text</h2>
          <PointsPlot {...value} />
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
    </>
  );
}
