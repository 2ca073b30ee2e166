import type { VNode } from "preact";
import type { LineAnswer } from "../../base/line-answer.js";
import { counted } from "../../base/phrases.js";

export function PointsPlot({ bars, linesInBar, lines, top: [best] }: LineAnswer): VNode {
  const winner = Math.floor((best.line - 1) / linesInBar);
  // With few lines, a bar still looks like one.
  const width = Math.min(0.76, bars.length / 16);
  const bar = (at: number): string =>
    `M${at + (1 - width) / 2} 100v${-Math.max(1, (100 * bars[at]) / (best.points || 1))}h${width}V100z`;
  const description = `Points across ${counted(lines, "line")}. The peak is ${best.points}, at line ${best.line}.`;
  return (
    <>
      <h2>Points across the text</h2>
      <figure class="plot">
        <svg viewBox={`0 0 ${bars.length} 100`} preserveAspectRatio="none" role="img" aria-label={description}>
          <path d={bars.map((_, at) => bar(at)).join("")} />
          <path class="winner" d={bar(winner)} />
        </svg>
        <figcaption class="hint">
          <span>Line 1</span>
          <span>{linesInBar > 1 ? `Each bar: best of ${counted(linesInBar, "line")}` : "Each bar: one line"}</span>
          <span>{lines.toLocaleString("en")}</span>
        </figcaption>
      </figure>
    </>
  );
}
