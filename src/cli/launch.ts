#!/usr/bin/env node
// Starts the command. Most of a small job would be V8 compiling JavaScript that runs once, so the build leaves V8's own cache of each
// bundle in dist/compiled/. Only the Node that made a cache finds it, and any other compiles as usual.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const COMPILED = join(__dirname, "compiled", `${process.version}-${process.platform}-${process.arch}`);

/** Code from a cache cannot use `import()`, so the build has it call this. Node's own modules come sooner by `require`. */
const importModule = async (name: string): Promise<unknown> =>
  name.startsWith("node:") ? require(name) : import(name);

/** `require`, but a name that starts with a dot is one of our bundles. */
function load(name: string): unknown {
  if (!name.startsWith(".")) return require(name);
  const [filename, cache] = [join(__dirname, name), join(COMPILED, name).replace(/cjs$/, "v8")];
  const source = `(function (module, require, importModule, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, load, importModule, filename);
  return bundle.exports;
}

load("./tilewise-program.cjs");
