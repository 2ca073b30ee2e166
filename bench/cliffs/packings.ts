// The same input as UTF-16, gzipped, and on standard input. Each side is a whole process, and must print the same.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Context, dataFile, tilewise } from "../measure.js";
import { type Case, type Cliff, lazy } from "./compare.js";

/** Writes a file in the scratch folder, and gives its path. */
export function saved({ scratch }: Context, name: string, content: string | Uint8Array): string {
  const file = join(scratch, name);
  writeFileSync(file, content);
  return file;
}

/** A run of the command. Its answer is what it prints, without the names of files that JSON has. */
export function commandCase({ build }: Context, args: readonly string[], input?: Uint8Array): Case {
  return { run: () => tilewise(build, args, { input }).replace(/"file":"[^"]*"/g, "") };
}

/**
 * `input` says what the text is, and `argsFor` gives the command's arguments for a file of it. A job that is mostly
 * reading has twice as much to do in UTF-16, which `utf16Per` allows for.
 */
export function packingCliffs(
  context: Context,
  input: string,
  textOf: () => string,
  argsFor: (file: string) => string[],
  utf16Per?: "bytes",
): Cliff[] {
  const text = lazy(textOf);
  const onFile = (name: string, content: string | Uint8Array): Case => ({
    ...commandCase(context, argsFor(saved(context, name, content))),
    work: () => Buffer.byteLength(content),
  });
  const plain = lazy(() => onFile("plain.txt", text()));
  const gzipped = lazy(() => gzipSync(text(), { level: 1 }));
  // Unpacking is work that no reader of gzip can avoid, so the plain side does it too, at zlib's own speed.
  const unpackingToo = (): Case => {
    const [bytes, { run }] = [gzipped(), plain()];
    return {
      run(): unknown {
        gunzipSync(bytes, { chunkSize: 2 ** 20 });
        return run();
      },
    };
  };
  const piped = (): Case => commandCase(context, argsFor("-"), Buffer.from(text()));
  return [
    {
      name: "as UTF-16",
      plain,
      variant: () => onFile("utf-16.txt", Buffer.from(`\ufeff${text()}`, "utf16le")),
      per: utf16Per,
    },
    { name: "gzipped (plain includes zlib's time)", plain: unpackingToo, variant: () => onFile("text.gz", gzipped()) },
    { name: "on standard input", plain, variant: piped },
  ].map((cliff) => ({ ...cliff, name: `${input} ${cliff.name}`, isSame: true }));
}

/** A small command whose large input is its word list. */
export function listCliffs(context: Context, args: readonly string[]): Cliff[] {
  const list = (): string => readFileSync(dataFile("words/enable2k.txt"), "utf8");
  return packingCliffs(context, "the list", list, (file) => [...args, "--words", file]);
}
