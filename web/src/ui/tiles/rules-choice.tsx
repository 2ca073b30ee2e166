import type { VNode } from "preact";
import { LAYOUT_NAMES, RULES_NAMES, scrabbleRules } from "tilewise/scrabble";
import type { Choices } from "../../base/built-in.js";
import { layoutLabel, rulesOf } from "../../base/layouts.js";
import { editionLabel } from "../../base/phrases.js";
import { Choice } from "../controls/controls.js";

/** Other rules bring their own board, and their tiles in the language of those that were chosen. Wordfeud lacks some languages. */
function withRules(input: Choices, rules: string): Choices {
  const language = input.tiles;
  try {
    return { rules, layout: undefined, tiles: language && scrabbleRules(rules, { language }).tileSet.name };
  } catch {
    return { rules, layout: undefined };
  }
}

export function RulesChoice({ input, onChange }: { input: Choices; onChange(values: Choices): void }): VNode {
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
