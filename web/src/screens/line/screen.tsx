import type { VNode } from "preact";
import poem from "../../../../examples/poem.txt?raw";
import { engine } from "../../state/engine.js";
import type { Run } from "../../state/inputs/input.js";
import { useAnswer } from "../../ui/answer.js";
import { Button, Progress } from "../../ui/controls/controls.js";
import { FileButton } from "../../ui/controls/files.js";
import { Notice } from "../../ui/notice.js";
import { PasteButton } from "../../ui/typing/paste-button.js";
import { useTypingRun } from "../../ui/typing/typing-run.js";
import { useJob } from "../../ui/use-job.js";
import { useScene } from "../../ui/use-scene.js";
import { lineInput } from "./input.js";
import { PointsPlot } from "./points-plot.js";
import { Winner } from "./winner.js";
import "./screen.css";

/** A longer paste is read as a file, since a text field that holds it would be slow. */
const LONGEST_TYPED = 200_000;

export function Screen(): VNode {
  const input = lineInput;
  useScene({ input });
  const { text, file, answer } = input.now;
  const typing = useTypingRun();
  const reading = useJob<number>([text, answer]);
  const ofText = useAnswer(() => engine.line.ofText(text ?? poem), [text]);
  const value = answer ?? ofText.value;
  const isStale = reading.progress !== undefined || (!answer && ofText.isStale);

  const setText = (next: string, run?: Run): void =>
    input.change({ text: next, file: undefined, answer: undefined }, run);
  const open = async (given: File): Promise<void> => {
    const read = await reading.start(0, (...line) => engine.line.ofFile(given, ...line));
    if (read) input.change({ text: "", file: given.name, answer: read });
  };
  const replace = (pasted: string): unknown =>
    pasted.length > LONGEST_TYPED ? open(new File([pasted], "Pasted text")) : setText(pasted);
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
          <FileButton onFile={open}>Open a text</FileButton>
          <PasteButton onPaste={replace} />
          {reading.progress === undefined ? (
            <Button onClick={() => setText("")}>Clear</Button>
          ) : (
            <Button onClick={reading.drop}>Stop</Button>
          )}
        </div>
        {reading.progress !== undefined && (
          <Progress label="Reading the file" done={reading.progress}>
            <span>{Math.floor(100 * reading.progress)}%</span>
          </Progress>
        )}
        <Notice>{ofText.error ?? (!isStale && value?.warning)}</Notice>
        {value && (
          <div class="felt" aria-busy={isStale}>
            <Winner {...value} />
            {text === undefined && <p class="caption">This is a sample. Type or paste a text of your own.</p>}
          </div>
        )}
      </section>
      {value && value.top.length > 0 && (
        <section class="side results" aria-label="Lines" aria-busy={isStale}>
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
    </div>
  );
}
