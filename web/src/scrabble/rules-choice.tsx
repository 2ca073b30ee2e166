// The rules and the layout of an input. Where it names only one of them, the other goes with that one.

import type { VNode } from "preact";
import { LAYOUT_NAMES, RULES_NAMES, scrabbleRules } from "tilewise/scrabble";
import { Choice } from "../parts/controls.js";
import { editionLabel, tilesOf } from "../parts/tile-set-choice.js";
import type { Input } from "../storage/records.js";
import { layoutLabel, shownLayout } from "./equipment.js";

export function rulesOf(input: Input): { rules: string; layout: string } {
  const layout = shownLayout(input.layout);
  const found = scrabbleRules(
    RULES_NAMES.find((name) => name === input.rules),
    { layout },
  );
  return { rules: found.variant.name, layout: layout ?? found.layout.name };
}

/** Other rules bring their own board, and their tiles in the language of those that were chosen. Wordfeud lacks some languages. */
function withRules(input: Input, rules: string): Input {
  const language = input.tiles && tilesOf(input);
  try {
    return { rules, layout: undefined, tiles: language && scrabbleRules(rules, { language }).tileSet.name };
  } catch {
    return { rules, layout: undefined };
  }
}

export function RulesChoice({ input, onChange }: { input: Input; onChange(values: Input): void }): VNode {
  const { rules, layout } = rulesOf(input);
  return (
    <>
      <Choice
        label="Rules"
        value={rules}
        options={RULES_NAMES.map((name) => [name, editionLabel(name)] as const)}
        onChange={(name) => onChange(withRules(input, name))}
      />
      <Choice
        label="Layout"
        value={layout}
        options={[...new Set([...LAYOUT_NAMES, layout])].map((name) => [name, layoutLabel(name)] as const)}
        onChange={(name) => onChange({ layout: name })}
      />
    </>
  );
}
