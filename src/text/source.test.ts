import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inChunks } from "../../test/arbitraries.js";
import { fuzz } from "../../test/fuzz.js";
import { linesOf } from "./lines.js";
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
    expect(await readText(bytes)).toBe(TEXT);
    expect(await readText(new Blob([bytes]))).toBe(TEXT);
  });
});

test("a file has one encoding, so a stray byte in UTF-8 is refused with its line", async () => {
  const mixed = Buffer.concat([Buffer.from("é\ufffd\n"), Buffer.from("\xe9\n", "latin1"), Buffer.from("è")]);
  await expect(readText(mixed)).rejects.toThrow("line 2: is not valid utf-8; a file has one encoding");
  expect(await readText(Buffer.from("é\ufffd"))).toBe("é\ufffd");
});

/** A text as a code page of Windows has it. */
function savedIn(encoding, text) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

describe.each([
  ["1250", "Zażółć gęślą jaźń, a potem pójdź ze mną na łąkę, żeby zobaczyć słońce."],
  ["1251", "Кот сидел на окне и смотрел, как во дворе идёт дождь."],
  ["1252", "Le garçon a mangé près de la forêt, où il était déjà allé cet été."],
  ["1254", "Çocuklar dışarıda oynarken yağmur başladı ve ışıklar söndü."],
])("a text in Windows-%s", (page, sentence) => {
  const text = `${"12345\n".repeat(20)}${sentence}\n${sentence}`;
  const read = async (size, options) => {
    const notes = [];
    const source = inChunks(savedIn(`windows-${page}`, text), size);
    return [await readText(source, { ...options, onWarning: (note) => notes.push(note) }), ...notes];
  };

  test.each([1, 3, 1000])("is read so, with one note, in chunks of %i", async (size) => {
    const note = new RegExp(`^f.txt: is not UTF-8, so it was read as Windows-${page}, with .* the option encoding$`);
    expect(await read(size)).toEqual([text, expect.stringMatching(note)]);
  });

  test("gets no note once that is named", async () => {
    expect(await read(1000, { encoding: `windows-${page}` })).toEqual([text]);
  });
});

test("a byte-order mark overrules a named encoding, which is meant for the files that have none", async () => {
  for (const name of ["UTF-8 with a mark", "UTF-16LE", "UTF-16BE"]) {
    expect(await readText(SAVED[name], { encoding: "windows-1251" })).toBe(TEXT);
  }
  expect(await readText(SAVED["UTF-16BE"], { encoding: "utf-16" })).toBe(TEXT);
  expect(await readText(Buffer.from("\ufeffa\ufffd", "utf16le"))).toBe("a\ufffd");
});

test("bytes that an encoding does not allow are refused with their line, however the file is cut", async () => {
  const texts = fc.array(fc.constantFrom("a", "é", "😀", "\u010a", "\ufffd", "\n", "\r", "\r\n"), { maxLength: 20 });
  const cases = fc.constantFrom(["utf-8", "utf8", [0xe9, 0x61]], ["utf-16le", "utf16le", [0x00, 0xdc]]);
  await fc.assert(
    fc.asyncProperty(
      texts,
      texts,
      cases,
      fc.integer({ min: 1, max: 9 }),
      async (before, after, [encoding, name, bad], size) => {
        const [head, ...rest] = ["x".repeat(4096), before.join(""), after.join("")].map((text) =>
          Buffer.from(text, name),
        );
        const chunks = [head, ...inChunks(Buffer.concat([rest[0], Buffer.from(bad), rest[1]]), size).chunks];
        const line = before.join("").split(/\r\n|\r|\n/).length;
        await expect(readText({ chunks }, { encoding })).rejects.toThrow(`line ${line}: is not valid ${encoding}`);
      },
    ),
  );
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
  [
    "c\0a\0t\0\n\0",
    "UTF-16 with no byte-order mark; save that as UTF-8; or name it as utf-16le or utf-16be with the option",
  ],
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

test("any bytes give an InputError, or text that is the same however they are cut", async () => {
  const starts = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf], [0x1f, 0x8b, 8]);
  await fuzz(fc.tuple(starts, fc.uint8Array({ maxLength: 30 })), {
    parse: ([start, rest]) => readText(Uint8Array.of(...start, ...rest)),
    leastShare: 0.3,
    async check(text, [start, rest]) {
      expect(await readText(inChunks(Uint8Array.of(...start, ...rest), 1))).toBe(text);
      expect(await readText(Buffer.from(`\ufeff${text}`, "utf16le"))).toBe(text);
    },
  });
});
