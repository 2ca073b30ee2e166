// The library loads its word data with `import`, which cannot be checked, cancelled or tried again. In the app, each such
// import becomes a call of `wordData`, and each module a file of gzipped JSON. English comes with the app, so it stays a module,
// in a shorter form.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { shortened } from "./src/lists/short-lines.js";

const DIST = new URL("../dist/", import.meta.url);
const LOADER = fileURLToPath(new URL("src/storage/downloads.ts", import.meta.url));
const LENGTHENER = fileURLToPath(new URL("src/lists/short-lines.ts", import.meta.url));
const DATA_IMPORT = /import\("\.\/(?!english)(\w+)-words\.js"\)/g;

interface WordFile {
  readonly name: string;
  readonly path: string;
  readonly integrity: string;
  readonly bytes: Uint8Array;
}

export function readWordFiles(): Promise<WordFile[]> {
  const names = readdirSync(DIST).flatMap((file) => /^(?!english)(\w+)-words\.js$/.exec(file)?.[1] ?? []);
  return Promise.all(
    names.map(async (name) => {
      const bytes = gzipSync(JSON.stringify(await import(new URL(`${name}-words.js`, DIST).href)), { level: 9 });
      const hash = createHash("sha256").update(bytes).digest();
      // Android's packager would unpack a file named .gz.
      const path = `words/${name}-${hash.toString("hex", 0, 4)}.bin`;
      return { name, path, integrity: `sha256-${hash.toString("base64")}`, bytes };
    }),
  );
}

export const importsAsDownloads: Plugin = {
  name: "imports-as-downloads",
  transform(code): string | undefined {
    const changed = code.replace(DATA_IMPORT, 'wordData("$1")');
    return changed === code ? undefined : `import { wordData } from ${JSON.stringify(LOADER)};\n${changed}`;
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
