import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { unseenTiles } from "tilewise/scrabble";
import { printed } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import { LocaleOfTiles, Tile } from "../../ui/tiles/tile.js";
import "./unseen-tiles.css";

type Unseen = ReturnType<typeof unseenTiles>;

const totalOf = (unseen: Unseen): number => unseen.reduce((sum, { count }) => sum + count, 0);

export function UnseenTiles({ unseen }: { unseen: Unseen }): VNode {
  const locale = useContext(LocaleOfTiles);
  return (
    <details class="bag">
      <summary>{counted(totalOf(unseen), "unseen tile")}</summary>
      <ul class="felt small">
        {unseen.map(({ face, count }) => (
          <li key={face}>
            <Tile face={face === "?" ? "" : face} />
            <span class="unseen">{face === "?" ? "Blank" : printed(face, locale)}: </span>
            {count}
          </li>
        ))}
      </ul>
    </details>
  );
}
