// Bundles the command: its entry point, its program, and a file for each command.

import { chmodSync, copyFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { BUNDLE_OPTIONS, external } from "./bundles.js";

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

/** The library's own loop, which a browser needs, would take 2 ms over a large kernel. */
const nodesHex: Plugin = {
  name: "nodes-hex",
  setup: (plugin) =>
    plugin.onLoad({ filter: /wasm[\\/]hex\.ts$/ }, () => ({
      contents: 'export const bytesOfHex = (hex) => Buffer.from(hex, "hex");',
    })),
};

/** The drawn letters are one file for all commands, which each loads only when a picture comes. */
const sharedGlyphs: Plugin = {
  name: "shared-glyphs",
  setup: (plugin) =>
    plugin.onResolve({ filter: /generated\/glyphs\.js$/ }, () => ({ path: "./glyphs.cjs", external: true })),
};

/** What `--grade` loads is a file of its own too, with its own copy of the library. So only plain values may be passed to it. */
const GRADERS = Object.fromEntries(
  ["line", "rack", "strings"].map((name) => [`command-grading-${name}`, `src/cli/grading/${name}.ts`]),
);
const gradersApart = external(/\/grading\/\w+\.js$/, (path) => `./command-grading-${basename(path, ".js")}.cjs`);

export async function bundleCommand(): Promise<void> {
  // Start-up is most of a small job. Node starts CommonJS about 10 ms sooner than an ES module,
  // and with a file for each command it parses only the code that the command uses.
  const commonJs: BuildOptions = {
    ...BUNDLE_OPTIONS,
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    minify: true,
    lineLimit: 200,
    banner: { js: '"use strict";\nconst moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "moduleUrl" },
  };
  const commands: Record<string, string> = { ...GRADERS };
  const listCommand = (path: string): string => {
    const source = path.slice("./".length, -".js".length);
    const name = `command-${source.replaceAll("/", "-")}`;
    commands[name] = `src/cli/${source}.ts`;
    return `./${name}.cjs`;
  };
  await build({
    ...commonJs,
    entryPoints: { "tilewise-program": "src/cli/main.ts" },
    // Commander is built in. Loaded as a package, it would add 15 ms to every run.
    packages: "bundle",
    supported: { "dynamic-import": false },
    plugins: [external(/./, listCommand, /commands\.ts$/), withoutChildProcess],
  });
  copyFileSync("node_modules/commander/LICENSE", "dist/commander.LICENSE");
  // V8 builds the sets of every pattern with \p{…} when it parses the file. As calls of RegExp, only those in use cost that.
  await build({
    ...commonJs,
    entryPoints: commands,
    plugins: [...(BUNDLE_OPTIONS.plugins ?? []), nodesHex, sharedGlyphs, gradersApart],
    supported: { "regexp-unicode-property-escapes": false },
  });
  await build({ ...commonJs, entryPoints: ["src/generated/glyphs.ts"], banner: {} });
  await build({ ...commonJs, entryPoints: { tilewise: "src/cli/bin.ts" }, banner: {}, external: ["*.cjs"] });
  chmodSync("dist/tilewise.cjs", 0o755);
}
