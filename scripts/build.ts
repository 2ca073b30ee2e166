import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BuildOptions, build } from "esbuild";
import { buildKernels } from "./kernels.js";

const require = createRequire(import.meta.url);
const GENERATED = "src/generated";
const SUBPATHS = ["boggle", "rack", "line", "node"];

/** The list stays a file of its own, which the library and the command load only when it is asked for. */
function buildEnglish(): void {
  const words: string[] = require("an-array-of-english-words");
  const text = words.filter((word) => word.length > 1).join("\n");
  writeFileSync(`${GENERATED}/english-words.ts`, `export const words: string = \`${text}\`;\n`);
  writeFileSync("dist/english-words.js", `export const words = \`${text}\`;\n`);
  copyFileSync(require.resolve("an-array-of-english-words/license"), "dist/english-words.LICENSE");
}

async function bundle(): Promise<void> {
  const shared: BuildOptions = {
    bundle: true,
    platform: "node",
    target: "node20.19",
    packages: "external",
    logLevel: "warning",
    plugins: [
      {
        name: "english-words",
        setup: (plugin) =>
          plugin.onResolve({ filter: /english-words\.js$/ }, () => ({ path: "./english-words.js", external: true })),
      },
    ],
  };
  const subpaths = Object.fromEntries(SUBPATHS.map((name) => [name, `src/${name}/index.ts`]));
  const entryPoints = { index: "src/index.ts", worker: "src/node/worker.ts", ...subpaths };
  await build({ ...shared, entryPoints, outdir: "dist", format: "esm", splitting: true });

  // The command is one CommonJS file: Node starts it about 10 ms sooner than an ES module.
  await build({
    ...shared,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/tilewise.cjs",
    format: "cjs",
    banner: {
      js: '#!/usr/bin/env node\n"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    define: { "import.meta.url": "moduleUrl" },
  });
  chmodSync("dist/tilewise.cjs", 0o755);
}

for (const folder of ["dist", GENERATED]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
writeFileSync(`${GENERATED}/version.ts`, `export const version: string = "${version}";\n`);
buildEnglish();
await buildKernels(GENERATED);
await bundle();
execFileSync(process.execPath, [require.resolve("typescript/bin/tsc"), "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
writeFileSync("dist/.built", "");
