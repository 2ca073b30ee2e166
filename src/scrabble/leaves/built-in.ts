// The leave values that are used where none are given. docs/strategy.md has the command that made each model.

import { isRecord } from "../../base/given.js";
import { type Warn, warnOf } from "../../base/notice.js";
import { type OptionsOf, option, WARN } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { isBuiltInSet, type TileSet, tileSet } from "../../tiles/tile-set.js";
import { bagListing } from "../rules/bag.js";
import { checkLeaves, type Leaves } from "./leaves.js";
import type { LeaveModel } from "./model.js";
import crossplay from "./models/crossplay.json" with { type: "json" };
import english from "./models/english.json" with { type: "json" };
import french from "./models/french.json" with { type: "json" };
import spanish from "./models/spanish.json" with { type: "json" };
import wordfeud from "./models/wordfeud-english.json" with { type: "json" };
import wwf from "./models/wwf.json" with { type: "json" };
import { MORE_MODELS } from "./more-models.js";
import { roughModel } from "./rough.js";

export const LEAVES_OPTIONS = {
  /** By default, the model that is built in for the tiles, or else a rough one. */
  leaves: option<Leaves>("leave values, such as parseLeaves gives", isRecord),
  /** Hears that a rough model is in use. */
  onWarning: WARN,
};

export type LeavesOptions = OptionsOf<typeof LEAVES_OPTIONS>;

/** By the name of their tile set. */
const MODELS = { english, french, spanish, wwf, crossplay, "wordfeud-english": wordfeud } as Record<string, unknown>;

/** A set from a file has the model of the built-in set with the same tiles. */
function trainedModel(set: TileSet): LeaveModel | undefined {
  const isSame = (name: string): boolean => bagListing(tileSet(name)) === bagListing(set);
  const models = { ...MODELS, ...MORE_MODELS };
  const name = isBuiltInSet(set) ? set.name : Object.keys(models).find(isSame);
  return models[name ?? ""] as LeaveModel | undefined;
}

export function builtInModel(lexicon: Lexicon, set: TileSet, warn?: Warn): LeaveModel {
  const trained = trainedModel(set);
  if (trained) return trained;
  const advice = [{ action: "make a better one", call: "trainLeaves" }] as const;
  warnOf(warn, { reason: `the ${set.name} tiles have only a rough model of leave values`, advice });
  return roughModel(lexicon, set);
}

/** A table has only the values of leaves, so the built-in model stands in for the rest. */
export function modelFor(lexicon: Lexicon, set: TileSet, leaves: Leaves): LeaveModel {
  return leaves.format === "table" ? builtInModel(lexicon, set) : leaves;
}

/** For a set that `checkBag` has passed. */
export function leavesFor(lexicon: Lexicon, set: TileSet, { leaves, onWarning }: LeavesOptions): Leaves {
  return leaves ? checkLeaves(leaves, set) : builtInModel(lexicon, set, onWarning);
}
