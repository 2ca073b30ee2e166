// Builds dist/. Usage: tsx scripts/build.ts [--kernels debug|profile]

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { build as buildApp } from "vite";
import { generateKernels } from "./kernels/build.js";
import { buildWords } from "./words/build.js";

const require = createRequire(import.meta.url);
const GENERATED = "src/generated";
const SUBPATHS = ["boggle", "rack", "line", "scrabble", "node"];

/** Leaves the imports that match to be loaded at run time, from the file that `rename` gives. */
function external(filter: RegExp, rename: (path: string) => string, importer: RegExp = /./): Plugin {
  return {
    name: String(filter),
    setup: (plugin) =>
      plugin.onResolve({ filter }, (found) =>
        found.kind === "dynamic-import" && importer.test(found.importer)
          ? { path: rename(found.path), external: true }
          : undefined,
      ),
  };
}

/** Commander loads node:child_process, and all of Node's streams with it, for commands that are other programs. We have none. */
const withoutChildProcess: Plugin = {
  name: "without-child-process",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "empty" } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
  },
};

async function bundle(): Promise<void> {
  const shared: BuildOptions = {
    bundle: true,
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    packages: "external",
    logLevel: "warning",
    plugins: [external(/generated\/\w+-words\.js$/, (path) => `./${basename(path)}`)],
  };
  const subpaths = Object.fromEntries(SUBPATHS.map((name) => [name, `src/${name}/index.ts`]));
  const entryPoints = { index: "src/index.ts", "tilewise-worker": "src/node/threads/worker.ts", ...subpaths };
  await build({ ...shared, entryPoints, format: "esm", splitting: true });

  // Start-up is most of a small job. Node starts CommonJS about 10 ms sooner than an ES module,
  // and with a file for each command it parses only the code that the command uses.
  const commonJs: BuildOptions = {
    ...shared,
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "moduleUrl" },
  };
  const commands: Record<string, string> = {};
  const listCommand = (path: string): string => {
    const source = path.slice("./".length, -".js".length);
    const name = `command-${source.replaceAll("/", "-")}`;
    commands[name] = `src/cli/${source}.ts`;
    return `./${name}.cjs`;
  };
  await build({
    ...commonJs,
    entryPoints: { tilewise: "src/cli/main.ts" },
    // Commander is built in. Loaded as a package, it would add 15 ms to every run.
    packages: "bundle",
    supported: { "dynamic-import": false },
    plugins: [external(/./, listCommand, /commands\.ts$/), withoutChildProcess],
  });
  copyFileSync("node_modules/commander/LICENSE", "dist/commander.LICENSE");
  // V8 builds the sets of every pattern with \p{…} when it parses the file. As calls of RegExp, only those in use cost that.
  await build({ ...commonJs, entryPoints: commands, supported: { "regexp-unicode-property-escapes": false } });
  chmodSync("dist/tilewise.cjs", 0o755);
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
await generateKernels(mode);
// It runs the kernels, so it can be loaded only now.
await (await import("./words/ready.js")).buildReadyEnglish(GENERATED);
await bundle();
execFileSync(process.execPath, [require.resolve("typescript/bin/tsc"), "-p", "tsconfig.build.json"], {
  stdio: "inherit",
});
// Under any other NODE_ENV, such as a test runner's, the service worker would be a large debugging build.
process.env.NODE_ENV = "production";
await buildApp({ configFile: "web/vite.config.ts" });
// Any other build is left unmarked, so that the next test or benchmark replaces it.
if (mode === "release") writeFileSync("dist/.built", "");
