// The models that the app fetches only with a list in their language. web/word-files.ts finds the constant by its name.

import danish from "./models/danish.json" with { type: "json" };
import dutch from "./models/dutch.json" with { type: "json" };
import swedish from "./models/swedish.json" with { type: "json" };
import wordfeudDanish from "./models/wordfeud-danish.json" with { type: "json" };
import wordfeudDutch from "./models/wordfeud-dutch.json" with { type: "json" };
import wordfeudSwedish from "./models/wordfeud-swedish.json" with { type: "json" };

/** By the name of their tile set. */
export const MORE_MODELS: Readonly<Record<string, unknown>> = {
  dutch,
  swedish,
  danish,
  "wordfeud-dutch": wordfeudDutch,
  "wordfeud-swedish": wordfeudSwedish,
  "wordfeud-danish": wordfeudDanish,
};
