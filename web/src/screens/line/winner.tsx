import type { VNode } from "preact";
import type { LineAnswer } from "../../base/line-answer.js";
import { counted } from "../../base/phrases.js";
import { Tile } from "../../ui/tiles/tile.js";
import { showMeanings } from "../../ui/words/meanings.js";

type Share = LineAnswer["shares"][number];

function wordsOf(shares: readonly Share[]): Share[][] {
  const words: Share[][] = [[]];
  for (const share of shares) {
    if (share.text.trim()) words[words.length - 1].push(share);
    else words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

/** The tiles between two spaces. They open the meanings of their words. */
function Run({ shares }: { shares: readonly Share[] }): VNode {
  const typed = shares.map(({ text }) => text).join("");
  const words = typed.toLowerCase().match(/[\p{L}\p{M}]+(?:['’]\p{L}+)?/gu) ?? [];
  const tiles = shares.map(({ position, text, value, multiplier }) => (
    <Tile
      key={position}
      face={text}
      points={value || undefined}
      multiplier={value ? multiplier : 1}
      isDim={value === 0}
    />
  ));
  if (words.length === 0) return <span class="run">{tiles}</span>;
  return (
    <button type="button" class="run" aria-label={typed} aria-haspopup="dialog" onClick={() => showMeanings(words)}>
      {tiles}
    </button>
  );
}

export function Winner({ top: [best], shares }: LineAnswer): VNode {
  if (!best)
    return (
      <p class="verdict" role="status">
        Paste some text or drop a file to see its best line.
      </p>
    );
  return (
    <>
      <p class="verdict" role="status">
        <strong>{counted(best.points, "point")}</strong> line {best.line.toLocaleString("en")}
        {best.isCut && <small> only its start is shown</small>}
      </p>
      <fieldset class="tiles small sentence" aria-label={best.text || "An empty line"}>
        {wordsOf(shares).map((word) => (
          <Run key={word[0].position} shares={word} />
        ))}
      </fieldset>
      <p class="legend">
        <span class="times-2">×2 double letter</span> <span class="times-3">×3 triple letter</span>
      </p>
    </>
  );
}
