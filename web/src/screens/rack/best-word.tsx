import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { printed } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import type { RackAnswer } from "../../engine/rack.js";
import { LocaleOfTiles, Tile } from "../../ui/tiles/tile.js";
import { MeaningLink } from "../../ui/words/meanings.js";
import { spellingsOf } from "../../ui/words/word-list.js";

interface BestWordProps {
  answer: RackAnswer;
  bonus: number;
  isFiltered: boolean;
}

export function BestWord({ answer: { best, unused }, bonus, isFiltered }: BestWordProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const blanks = best?.tiles.filter(({ isBlank }) => isBlank).map(({ face }) => face) ?? [];
  return (
    <>
      {best && (
        <div
          class="tiles ledge"
          role="img"
          aria-label={`Tiles for ${best.word}`}
          style={{ "--count": String(best.tiles.length) }}
        >
          {best.tiles.map((tile, at) => (
            <Tile key={at} {...tile} multiplier={at + 1 === bonus ? 2 : 1} />
          ))}
        </div>
      )}
      <p class="verdict" role="status">
        {best ? (
          <>
            <strong>
              <MeaningLink words={[best.word]}>{spellingsOf(best).join(", ")}</MeaningLink>
            </strong>{" "}
            {counted(best.points, "point")}
            {blanks.length > 0 && <small> blank as {blanks.map((face) => printed(face, locale)).join(", ")}</small>}
          </>
        ) : unused.length > 0 ? (
          `No word can be made from these letters${isFiltered ? " that fits the filters" : ""}.`
        ) : (
          "Type some letters to see their best word."
        )}
      </p>
      {unused.length > 0 && (
        <div class="tiles small" role="img" aria-label={`Unused: ${unused.map(({ face }) => face).join(" ")}`}>
          <span class="caption">Unused</span>
          {unused.map((tile, at) => (
            <Tile key={at} {...tile} isDim />
          ))}
        </div>
      )}
    </>
  );
}
