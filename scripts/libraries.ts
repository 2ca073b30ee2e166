// Bundles the libraries that only some files need. Each becomes a module of its own, which runs in a browser too.

import { readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";

const HUNSPELL = "../../node_modules/hunspell-reader/dist";

/** What each module exports. hunspell-reader's own index reads files, so its two parts that do not are taken. */
const LIBRARIES: Readonly<Record<string, string>> = {
  jschardet: 'export { detect } from "jschardet";',
  hunspell: `export { Aff } from "${HUNSPELL}/affLegacy.js";\nexport { parseAff } from "${HUNSPELL}/affReader.js";`,
};

const PACKAGES = ["jschardet", "hunspell-reader", "gensequence"];

/** In place of what hunspell-reader imports to read files, to log, and to mend HTML. */
const STAND_INS: Readonly<Record<string, string>> = {
  "node:assert": 'export default (value) => { if (!value) throw new Error("a rule comes before its heading"); };',
  "node:fs/promises": "export const readFile = undefined;",
  "node:util": "export const inspect = String;",
  "iconv-lite": "export default {};",
  "html-entities": "export const decode = (text) => text;",
};

const standIns: Plugin = {
  name: "stand-ins",
  setup(plugin) {
    plugin.onResolve({ filter: /./ }, ({ path }) => (path in STAND_INS ? { path, namespace: "stand-in" } : undefined));
    plugin.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

export function libraryLicences(): string {
  return PACKAGES.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`).join("\n\n");
}

export async function buildLibraries(generated: string): Promise<void> {
  for (const [name, contents] of Object.entries(LIBRARIES)) {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: generated },
      bundle: true,
      format: "esm",
      platform: "browser",
      minify: true,
      write: false,
      plugins: [standIns],
    });
    for (const folder of [generated, "dist"]) writeFileSync(`${folder}/${name}-library.js`, outputFiles[0].text);
    writeFileSync(`${generated}/${name}-library.d.ts`, `${contents}\n`);
  }
  writeFileSync("dist/libraries.LICENSE", libraryLicences());
}
