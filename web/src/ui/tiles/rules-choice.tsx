import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LAYOUT_NAMES, RULES_NAMES, scrabbleRules } from "tilewise/scrabble";
import type { Choices } from "../../base/built-in.js";
import { layoutLabel, rulesOf } from "../../base/layouts.js";
import { editionLabel } from "../../base/phrases.js";
import { isOwnLayout, isOwnTiles } from "../../base/spelled.js";
import { engine } from "../../state/engine.js";
import type { SET_ASIDE, ValuesOf } from "../../state/inputs/fields.js";
import { tilesOf } from "../../state/lists/choice.js";
import { fail, message, offer, say, warn } from "../../state/messages.js";
import { Choice } from "../controls/controls.js";
import { FileButton } from "../controls/files.js";
import { TileSetChoice } from "./tile-set-choice.js";

export type RulesValues = Choices & ValuesOf<typeof SET_ASIDE>;

/** The tiles of other rules, in the language of those that were chosen. Wordfeud lacks some languages. */
function tilesUnder(rules: string, language: string | undefined): string | undefined {
  try {
    return language && scrabbleRules(rules, { language }).tileSet.name;
  } catch {
    return language;
  }
}

/** A layout of one's own. The rules and the tiles are named, since they may have followed the layout before. */
const withOwnLayout = (input: Choices, layout: string): Choices => ({
  rules: input.rules ?? (input.layout && rulesOf(input).rules),
  layout,
  tiles: tilesOf(input),
});

/** The rules, and the layout and the tiles, each from a menu or a file. */
export function RulesChoice({ input, onChange }: { input: RulesValues; onChange(values: RulesValues): void }): VNode {
  const { rules, layout } = rulesOf(input);
  const ownLayout = isOwnLayout(layout) ? layout : input.ownLayout;
  const ownTiles = input.tiles && isOwnTiles(input.tiles) ? input.tiles : input.ownTiles;
  const change = (values: RulesValues): void => onChange({ ownLayout, ownTiles, ...values });
  // A file takes a while to read, and a message waits for its answer.
  const latest = useRef({ input, change });
  latest.current = { input, change };

  /** Other rules bring their own board and tiles, but never in place of the user's own. */
  const setRules = (name: string): void => {
    const isKept = isOwnLayout(layout);
    const language = input.tiles ?? input.language;
    const tiles = language === ownTiles ? ownTiles : tilesUnder(name, language);
    // Rules that have only their own tiles keep the language for the next.
    change({
      rules: name,
      layout: isKept ? layout : undefined,
      tiles,
      language: tiles === name ? language : undefined,
    });
    const label = `Use the ${layoutLabel(rulesOf({ rules: name }).layout)} board`;
    if (isKept) offer("Your own layout is kept.", { label, run: () => latest.current.change({ layout: undefined }) });
  };
  const open = (part: "layout" | "tiles") => (file: File) =>
    engine.opening.readPart(part, file).then(({ spelled, note }) => {
      const before = message.value;
      latest.current.change(part === "tiles" ? { tiles: spelled } : withOwnLayout(latest.current.input, spelled));
      if (message.value && message.value !== before) return;
      if (note) warn(note);
      else say(`${file.name} is in use.`);
    }, fail);
  return (
    <>
      <Choice
        label="Rules"
        value={rules}
        options={RULES_NAMES.map((name) => [name, editionLabel(name)] as const)}
        onChange={setRules}
      />
      <Choice
        label="Layout"
        value={layout}
        options={LAYOUT_NAMES.concat(ownLayout ?? []).map((name) => [name, layoutLabel(name)] as const)}
        onChange={(name) => change({ layout: name })}
      />
      <TileSetChoice input={input} own={ownTiles} onChange={(name) => change({ tiles: name, language: undefined })} />
      <FileButton takesDrops={false} onFile={open("layout")}>
        Layout file
      </FileButton>
      <FileButton takesDrops={false} onFile={open("tiles")}>
        Tile file
      </FileButton>
    </>
  );
}
