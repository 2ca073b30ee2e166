// Builds dist/. Usage: npm run build -- [--kernels debug|profile]
// package.json loads the kernels' compiler before tsx, which would take six seconds to read it through.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { build as buildApp } from "vite";
import { BUNDLE_OPTIONS } from "./bundles.js";
import { bundleCommand } from "./command.js";
import { buildKernels } from "./kernels/build.js";
import { drawLetters } from "./letters.js";
import { buildLibraries } from "./libraries.js";
import { buildWords } from "./words/build.js";

const require = createRequire(import.meta.url);
const GENERATED = "src/generated";
const LISTS = "src/lexicon/lists";
const SUBPATHS = ["boggle", "rack", "line", "scrabble", "picture", "node"];

async function bundleLibrary(): Promise<void> {
  const subpaths = Object.fromEntries(SUBPATHS.map((name) => [name, `src/${name}/index.ts`]));
  const lists = Object.fromEntries(readdirSync(LISTS).map((file) => [`list-${parse(file).name}`, `${LISTS}/${file}`]));
  const entryPoints = { index: "src/index.ts", "tilewise-worker": "src/node/threads/worker.ts", ...subpaths, ...lists };
  await build({ ...BUNDLE_OPTIONS, entryPoints, format: "esm", splitting: true });
}

/** The package holds each large module once: the library takes the app's copy, which stands alone. */
function shareWithApp(): void {
  for (const path of readdirSync("dist/web", { recursive: true, encoding: "utf8" }).map((each) =>
    each.replace("\\", "/"),
  )) {
    const [, words, library] = /^(?:words\/(\w+)|assets\/(jschardet-library))-/.exec(path) ?? [];
    if (words ?? library) writeFileSync(`dist/${library ?? `${words}-words`}.js`, `export * from "./web/${path}";\n`);
  }
}

const { kernels: mode = "release" } = parseArgs({ options: { kernels: { type: "string" } } }).values;
if (mode !== "release" && mode !== "debug" && mode !== "profile") throw new Error("--kernels takes debug or profile");
for (const folder of ["dist", GENERATED]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync(`${GENERATED}/version.ts`, `export const version: string = "${version}";\n`);
buildWords(GENERATED);
drawLetters(GENERATED);
await buildLibraries(GENERATED);
await buildKernels(`${GENERATED}/kernels`, mode);
// It runs the kernels, so it can be loaded only now.
await (await import("./words/ready.js")).buildReadyLists(GENERATED);
await bundleLibrary();
await bundleCommand();
execFileSync(process.execPath, [require.resolve("typescript/bin/tsc"), "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
// Under any other NODE_ENV, such as a test runner's, the service worker would be a large debugging build.
process.env.NODE_ENV = "production";
await buildApp({ configFile: "web/vite.config.ts" });
shareWithApp();
// Any other build is left unmarked, so that the next test or benchmark replaces it.
if (mode === "release") writeFileSync("dist/.built", "");
