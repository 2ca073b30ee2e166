// A program that bundles the library has no file for its worker threads.

import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ENV, save, scratch } from "./run.js";

const PROGRAM = `
  import { createLexicon } from "tilewise";
  import { bestBoardsInThreads, bestLinesInFiles, scoreBoardFile, solveBoardInThreads } from "tilewise/node";
  (async () => {
    const lexicon = createLexicon(["cat", "act"]);
    const warnings = [];
    const options = { threads: 2, onWarning: (note) => warnings.push(note) };
    let scored = "";
    for await (const { output } of scoreBoardFile(lexicon, "boards.txt", options)) scored += output;
    const results = [
      scored === "cats\\t2\\n".repeat(1e6),
      (await solveBoardInThreads(lexicon, ("cat".repeat(70) + "/").repeat(200), options)).points,
      (await bestLinesInFiles(["boards.txt"], options))[0].points,
      (await bestBoardsInThreads(lexicon, { rows: 2, columns: 2 }, { threads: 2, seed: 1 }))[0].points,
    ];
    console.log(JSON.stringify({ results, warnings }));
  })();`;

test.each([
  ["esm", "program.mjs"],
  ["cjs", "program.cjs"],
])("in a bundle of %s, threaded calls work on one thread and name the missing file", async (format, name) => {
  save("boards.txt", "cats\n".repeat(1e6));
  save("worker.js", 'throw new Error("this is the program\'s own");');
  const stdin = { contents: PROGRAM, resolveDir: resolve(".") };
  await build({ stdin, bundle: true, platform: "node", format, outfile: join(scratch, name), logLevel: "error" });
  const { stdout, stderr } = spawnSync(process.execPath, [name], { cwd: scratch, env: ENV, encoding: "utf8" });
  const warning = expect.stringMatching(
    /^working on one thread, since the worker file \S*tilewise-worker.js is missing/,
  );
  expect(JSON.parse(stdout)).toEqual({ results: [true, 2, 9, 2], warnings: [warning, warning, warning] });
  expect(stderr).toMatch(/TilewiseWarning: working on one thread/);
});

test.each([
  ["common", 400_000],
  ["french", 1_300_000],
])("a bundle that takes the list %s by its own subpath has no other word data", async (name, mostBytes) => {
  const contents = `
    import { solveBoard } from "tilewise/boggle";
    import { ${name}Lexicon } from "tilewise/lists/${name}";
    import { bestWord } from "tilewise/rack";
    const lexicon = await ${name}Lexicon();
    console.log(lexicon.name, bestWord(lexicon, "zoo").word, solveBoard(lexicon, "zo/xo").words[0].word);`;
  const outdir = join(scratch, name);
  const options = { bundle: true, splitting: true, minify: true, format: "esm", outExtension: { ".js": ".mjs" } };
  const { metafile } = await build({
    stdin: { contents, resolveDir: resolve(".") },
    ...options,
    outdir,
    metafile: true,
    logLevel: "error",
  });
  // The readers of rare formats are chunks that this program never loads.
  const outputs = Object.values(metafile.outputs).filter(({ entryPoint }) => !entryPoint?.endsWith("-library.js"));
  expect(outputs.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(mostBytes);
  expect(spawnSync(process.execPath, [join(outdir, "stdin.mjs")], { encoding: "utf8" }).stdout).toBe(
    `${name} zoo zoo\n`,
  );
});
