import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inChunks, valueOrRefusal } from "../../test/arbitraries.js";
import { decodeText, linesOf } from "./decode.js";
import { readText, textBlocks } from "./source.js";

const TEXT = "“Café” costs 3 €\r\nnaïve\nlast";
const WINDOWS = Buffer.from("\x93Caf\xe9\x94 costs 3 \x80\r\nna\xefve\nlast", "latin1");
const SAVED = {
  "UTF-8": Buffer.from(TEXT),
  "UTF-8 with a mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16LE": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16BE": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
  "Windows-1252": WINDOWS,
};

describe.each(Object.entries(SAVED))("%s", (_, bytes) => {
  test.each([1, 2, 3, 1000])("reads the same in chunks of %i bytes, gzipped or not", async (size) => {
    expect(await readText(inChunks(bytes, size))).toBe(TEXT);
    expect(await readText(inChunks(gzipSync(bytes), size))).toBe(TEXT);
  });
  test("reads the same whole", async () => {
    expect(decodeText(bytes)).toBe(TEXT);
    expect(await readText(new Blob([bytes]))).toBe(TEXT);
  });
});

test("each line is UTF-8 if it can be, a replacement character included", async () => {
  const mixed = Buffer.concat([Buffer.from("é\ufffd\n"), Buffer.from("\xe9\n", "latin1"), Buffer.from("è")]);
  expect(await readText(mixed)).toBe("é\ufffd\né\nè");
});

test("a named encoding overrides, and is held to", async () => {
  expect(await readText(Uint8Array.of(0xbf, 0xf3, 0xb3, 0x77), { encoding: "windows-1250" })).toBe("żółw");
  expect(await readText(Buffer.from("é"), { encoding: "latin1" })).toBe("Ã©");
  expect(await readText(Buffer.from("ab\n", "utf16le"), { encoding: "utf16le" })).toBe("ab\n");
  await expect(readText(inChunks(Buffer.from("a\r\nb\r\n\xe9 c", "latin1"), 2), { encoding: "utf-8" })).rejects.toThrow(
    "f.txt:3: is not valid utf-8",
  );
  await expect(readText(WINDOWS, { encoding: "klingon" })).rejects.toThrow('unknown encoding "klingon"');
});

test.each([
  ["%PDF-1.7\n", "is a PDF"],
  ["PK\x03\x04\x14\0[Content_Types].xml..word/document.xml", "is a Word file"],
  ["\xd0\xcf\x11\xe0\xa1\xb1", "is a Word or Excel file"],
  ["{\\rtf1\\ansi", "is a Word (RTF) file"],
  ["\x7fELF\x02\x01\0\0\0", "is a binary file"],
  ["c\0a\0t\0\n\0", "looks like UTF-16 with no byte-order mark; set the encoding to utf-16le"],
  ["\xff\xfea\0b", "is not valid utf-16le"],
  ["\x1f\x8b\x08\0\0\0\0\0\0\x03KN", "the gzip data is damaged"],
])("%j is named for what it is", async (start, cause) => {
  await expect(readText(inChunks(Buffer.from(start, "latin1"), 4))).rejects.toThrow(cause);
});

test("a file past its limit is refused, however well it packs", async () => {
  await expect(readText(gzipSync("a\n".repeat(2e6)), { maxBytes: 1e6 })).rejects.toThrow("limit of 1 MB");
});

test("blocks hold whole lines with their numbers, however the bytes are cut", async () => {
  const texts = fc
    .array(fc.constantFrom("a", "é", "😀", "\n", "\r", "\r\n"), { maxLength: 30 })
    .map((parts) => `${"x".repeat(4096)}${parts.join("")}`);
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom(1, 2, 3, 4097), async (text, size) => {
      const bytes = Buffer.from(text);
      const lines = [];
      const source = { chunks: [bytes.subarray(0, 4096), ...inChunks(bytes.subarray(4096), size).chunks] };
      for await (const block of textBlocks(source, {})) {
        expect(block.line).toBe(lines.length + 1);
        lines.push(...linesOf(block.text));
      }
      expect(lines).toEqual(text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/));
    }),
  );
});

test("any bytes give text or an InputError, the same as when they are read whole", async () => {
  const starts = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0x1f, 0x8b, 8]);
  await fc.assert(
    fc.asyncProperty(starts, fc.uint8Array({ maxLength: 30 }), async (start, rest) => {
      const bytes = Uint8Array.of(...start, ...rest);
      const streamed = await valueOrRefusal(() => readText(bytes));
      if (start[0] !== 0x1f) expect(streamed).toBe(await valueOrRefusal(() => decodeText(bytes)));
    }),
  );
});
