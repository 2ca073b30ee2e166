// The library loads its word data with `import`, which cannot be checked, cancelled or tried again. In the app, each such
// import becomes a call of `wordData`, and each module a file of gzipped JSON. English stays a module, as it comes with the app.

import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const DIST = new URL("../dist/", import.meta.url);
const LOADER = fileURLToPath(new URL("src/storage/downloads.ts", import.meta.url));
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
