// A function lists its options in a schema, which both checks them and gives their type. An option's range is for its user to check.

import { described, type Fields, isRecord, isString, unexpected } from "./given.js";
import { InputError } from "./input-error.js";
import type { Warn } from "./notice.js";
import { listed, nearest, quoted } from "./phrases.js";
import type { Seed } from "./random.js";

export interface Option<Value> {
  /** What it must be, for a message. */
  readonly wanted: string;
  fits(value: unknown): value is Value;
}

export type Schema = Readonly<Record<string, Option<unknown>>>;

/** The type of the options that a schema lists. Each may be left out. */
export type OptionsOf<Listed extends Schema> = {
  readonly [Name in keyof Listed]?: (Listed[Name] extends Option<infer Value> ? Value : never) | undefined;
};

export function option<Value>(wanted: string, fits: (value: unknown) => boolean): Option<Value> {
  return { wanted, fits: fits as Option<Value>["fits"] };
}

export const isNumber = (value: unknown): value is number => typeof value === "number";

/** A string. Which ones `Value` allows is for its user to check. */
export const text = <Value extends string = string>(): Option<Value> => option("a string", isString);

export const callback = <Callback>(): Option<Callback> => option("a function", (value) => typeof value === "function");

export const NUMBER: Option<number> = option("a number", isNumber);
export const BOOLEAN: Option<boolean> = option(
  "true or false",
  (value) => typeof value === "boolean" || isNumber(value),
);
export const SEED: Option<Seed> = option("a number or a string", (value) => isNumber(value) || isString(value));
export const FILE: Option<string> = option("a file's name", (value) => isString(value) || value instanceof URL);
export const WARN: Option<Warn> = callback();
export const SIGNAL: Option<AbortSignal> = option(
  "an AbortSignal",
  (value) => isRecord(value) && typeof value.throwIfAborted === "function",
);

function unknownOption(schema: Schema, name: string): InputError {
  const names = Object.keys(schema);
  const meant = nearest(name, names);
  const advice = meant
    ? `did you mean ${meant}?`
    : `${names.length > 1 ? "the options are" : "the only one is"} ${listed(names)}`;
  return new InputError("option", `there is no option ${quoted(name)}; ${advice}`);
}

/** The same options, if the schema has each, with its type. One that is null, or false in place of a value, counts as left out. */
export function checkOptions<Listed extends Schema>(
  schema: Listed,
  given: NoInfer<OptionsOf<Listed>> | undefined,
): OptionsOf<Listed> {
  if (given === undefined || given === null) return {};
  if (!isRecord(given)) throw unexpected("option", "an object of options", given);
  let options: Fields = given;
  for (const name in given as Fields) {
    const value: unknown = given[name];
    const kind: Option<unknown> | undefined = schema[name];
    // A name such as "constructor" finds something in any object, but no option.
    if (kind?.fits === undefined) throw unknownOption(schema, name);
    if (value === undefined || kind.fits(value)) continue;
    if (value !== null && value !== false) {
      throw new InputError("option", `${name} must be ${kind.wanted}, not ${described(value)}`);
    }
    options = { ...options, [name]: undefined };
  }
  return options as OptionsOf<Listed>;
}

/** For options that come second, where `texts.map(parseBoard)` passes an index. */
export function checkSecondOptions<Listed extends Schema>(
  schema: Listed,
  given: NoInfer<OptionsOf<Listed>> | undefined,
): OptionsOf<Listed> {
  return checkOptions(schema, typeof given === "number" ? undefined : given);
}

/** Those of some options that a schema lists, to hand on to its function. */
export function only<Listed extends Schema>(schema: Listed, options: NoInfer<OptionsOf<Listed>>): OptionsOf<Listed> {
  const kept: Record<string, unknown> = {};
  for (const name in options) if (name in schema) kept[name] = options[name];
  return kept as OptionsOf<Listed>;
}
