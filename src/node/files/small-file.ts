import { existsSync } from "node:fs";
import { InputError, type InputErrorCode } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { only } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { READ_OPTIONS, type ReadOptions, readText } from "../../text/source.js";
import { checkPath, fileSource, STDIN } from "./files.js";

/** Something that is built in under some names, and can be read from a file too. */
export interface Loadable<Thing> {
  readonly code: InputErrorCode;
  readonly noun: string;
  readonly names: readonly string[];
  find(name: string): Thing | undefined;
  parse(text: string, file: string): Thing;
}

export function readSmallFile(path: string, options: ReadOptions): Promise<string> {
  return readText(fileSource(path), { ...only(READ_OPTIONS, options), maxBytes: LIMITS.smallFileBytes });
}

export async function loadNamedOrFile<Thing>(
  { code, noun, names, find, parse }: Loadable<Thing>,
  given: string,
  options: ReadOptions,
): Promise<Thing> {
  const nameOrPath = checkPath(given);
  const builtIn = find(nameOrPath);
  if (builtIn) return builtIn;
  if (nameOrPath !== STDIN && !existsSync(nameOrPath)) {
    throw new InputError(code, `${quoted(nameOrPath)} is neither a file nor a ${noun}; there are ${names.join(", ")}`);
  }
  return parse(await readSmallFile(nameOrPath, options), nameOrPath);
}
