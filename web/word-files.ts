// The library loads its word data with `import`, which cannot be checked, cancelled or tried again. In the app, each such
// import becomes a call of `wordData`, which fetches the module as text. English comes with the app, so it stays a module,
// in a shorter form.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { shortened } from "./src/engine/lists/short-lines.js";

const DIST = new URL("../dist/", import.meta.url);
const LOADER = fileURLToPath(new URL("src/engine/lists/downloads.ts", import.meta.url));
const MODELS = fileURLToPath(new URL("src/engine/lists/models.ts", import.meta.url));
const LENGTHENER = fileURLToPath(new URL("src/engine/lists/short-lines.ts", import.meta.url));
const DATA_IMPORT = /import\("\.\/(?!english)(\w+)-words\.js"\)/g;
/** The leave values of the lists that are downloaded give way to a table that a download fills. */
const MORE_MODELS = /^var MORE_MODELS = \{[^}]*\};/m;

interface WordFile {
  readonly name: string;
  readonly path: string;
  readonly integrity: string;
  /** What a stored copy is known by: the hash of the data as gzipped JSON, the form that it is stored in. */
  readonly edition: string;
  readonly source: string;
}

const hashOf = (content: string | Buffer): Buffer => createHash("sha256").update(content).digest();

const namesIn = (ending: string): string[] =>
  readdirSync(DIST).flatMap((file) => new RegExp(`^(?!english)(\\w+)-words\\.${ending}$`).exec(file)?.[1] ?? []);

export function readWordFiles(): Promise<WordFile[]> {
  return Promise.all(
    namesIn("js").map(async (name) => {
      const data = await import(new URL(`${name}-words.js`, DIST).href);
      const source = Object.entries(data).map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`)[0];
      const [integrity, edition] = [source, gzipSync(JSON.stringify(data), { level: 9 })].map(
        (content) => `sha256-${hashOf(content).toString("base64")}`,
      );
      return { name, path: `words/${name}-${hashOf(source).toString("hex", 0, 4)}.js`, integrity, edition, source };
    }),
  );
}

export const importsAsDownloads: Plugin = {
  name: "imports-as-downloads",
  transform(code): string | undefined {
    const changed = code
      .replace(DATA_IMPORT, 'wordData("$1")')
      .replace(MORE_MODELS, () => `import { MORE_MODELS } from ${JSON.stringify(MODELS)};`);
    return changed === code ? undefined : `import { wordData } from ${JSON.stringify(LOADER)};\n${changed}`;
  },
  /** A list that has a licence of its own has it beside it. */
  generateBundle(): void {
    for (const name of namesIn("LICENSE")) {
      const source = readFileSync(new URL(`${name}-words.LICENSE`, DIST));
      this.emitFile({ type: "asset", fileName: `words/${name}.LICENSE.txt`, source });
    }
  },
};

export const shortEnglish: Plugin = {
  name: "short-english",
  async load(id): Promise<string | undefined> {
    if (!id.endsWith("/english-words.js")) return undefined;
    const { words } = await import(new URL("english-words.js", DIST).href);
    const loader = `import { lengthened } from ${JSON.stringify(LENGTHENER)};`;
    return `${loader}\nexport const words = lengthened("${shortened(words)}", ${words.length});`;
  },
};
