import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { bestLines } from "tilewise/line";
import { bestLinesInFiles, Echo, LineScrabble } from "tilewise/node";
import { expect, test, vi } from "vitest";
import { SEGMENT_BYTES, scanFiles } from "../src/node/threads/line-files.js";
import { save } from "./run.js";

const texts = fc
  .array(fc.constantFrom("quiz", "a", " ", "é", "“", "\n", "\r\n", "\r"), { minLength: 1, maxLength: 200, size: "max" })
  .map((parts) => parts.join(""));

test("segments of any size give the same lines as LineScrabble", async () => {
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 60 }), fc.boolean(), async (text, segmentBytes, hasMark) => {
      const file = save("text.txt", (hasMark ? "\ufeff" : "") + text);
      const lines = await scanFiles([file], { top: 4, threads: 1 }, segmentBytes);
      expect(lines).toEqual(bestLines(text, { top: 4 }).map((line) => ({ ...line, file })));
      const twin = new LineScrabble(file);
      twin.readLines();
      expect(lines[0]).toEqual({
        file,
        line: twin.getWinnerLineNumber(),
        points: twin.getWinnerScore(),
        text: twin.getWinner(),
      });
    }),
  );
});

test("threads give the same lines as one", async () => {
  const file = save("long.txt", fc.sample(texts, 50).join("").repeat(3000));
  expect(statSync(file).size).toBeGreaterThan(2 * SEGMENT_BYTES);
  expect(await bestLinesInFiles([file], { top: 2000, threads: 3 })).toEqual(
    await scanFiles([file], { top: 2000 }, Number.POSITIVE_INFINITY),
  );
});

test.each([Number.POSITIVE_INFINITY, 1000])(
  "each file that is not UTF-8 gets one note, in segments of %d",
  async (bytes) => {
    const text = Buffer.from(`${"plain\n".repeat(700)}un caf\xe9 au ch\xe2teau\n`.repeat(50), "latin1");
    const files = [save("old.txt", text), save("new.txt", "café"), save("old.gz", gzipSync(text))];
    const notes = [];
    const onWarning = (note) => notes.push(note.split(": is not UTF-8")[0]);
    expect(await scanFiles(files, { threads: 1, onWarning }, bytes)).toMatchObject([
      { file: files[0], line: 701, text: "un café au château" },
    ]);
    expect(notes).toEqual([files[0], files[2]]);
  },
);

test.each([1, 2])("a stray byte in UTF-8 is refused with its line, on %i threads", async (threads) => {
  const file = save("mixed.txt", Buffer.concat([Buffer.from("café\n".repeat(2e6)), Buffer.from([0xe9, 10])]));
  await expect(bestLinesInFiles(file, { threads })).rejects.toThrow(`${file}:2000001: is not valid utf-8`);
});

test("of equals in several files, the first wins", async () => {
  const files = [
    save("a.gz", gzipSync("a\nzoo")),
    save("b.txt", "zoo"),
    save("c.txt", Buffer.from("\ufeffzoo", "utf16le")),
  ];
  expect((await bestLinesInFiles(files, { top: 3 })).map(({ file, line }) => [file, line])).toEqual([
    [files[0], 2],
    [files[1], 1],
    [files[2], 1],
  ]);
});

test("a signal stops the work", async () => {
  const stop = new AbortController();
  const work = bestLinesInFiles([save("stop.txt", "a\n".repeat(SEGMENT_BYTES))], {
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  await expect(work).rejects.toMatchObject({ name: "AbortError" });
});

test("Echo prints each line", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  const file = save("echo.gz", gzipSync("one\r\n\r\ntwo"));
  const echo = new Echo(file);
  echo.readLines();
  expect(echo.getFileName()).toBe(file);
  expect(log.mock.calls).toEqual([["one"], [""], ["two"]]);
  log.mockRestore();
});

test("Echo reads a file from Windows, with a warning of the process", () => {
  const file = save("echo.txt", Buffer.from("\xea\xee\xf2\n\xea\xf0\xee\xf2\n\xf2\xee\xea", "latin1"));
  const code = `new (await import("tilewise/node")).Echo(${JSON.stringify(file)}).readLines()`;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" })).toMatchObject({
    stdout: "кот\nкрот\nток\n",
    stderr: expect.stringContaining("read as Windows-1251"),
  });
});

test("the driver reports the winner, and catches a missing file", () => {
  const drive = (...args) =>
    spawnSync(process.execPath, ["--import", "tsx", "examples/LineScrabbleDriver.ts", ...args], { encoding: "utf8" });
  expect(drive()).toMatchObject({ status: 0, stdout: 'winner: "A quiz of vowels, a jinx of Zs," score: 105\n' });
  expect(drive("absent.txt")).toMatchObject({ status: 2, stdout: "", stderr: "absent.txt: no such file\n" });
});
