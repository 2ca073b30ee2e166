import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { readLexicon } from "./word-list.js";

const file = (name, text) => ({ name, chunks: [Buffer.from(text)] });
const read = async (aff, dic, options) =>
  [...(await readLexicon([file("w.dic", dic), file("w.aff", aff)], options))].join(" ");

const PLURAL = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n";
const UN = "PFX U Y 1\nPFX U 0 un .\n";

test.each([
  ["a suffix by its condition", PLURAL, "2\nfly/S\ncat/S", "cat cats flies fly"],
  ["a prefix with a suffix", PLURAL + UN, "1\ndo/SU", "do dos undo undos"],
  ["a suffix on a suffix", `${PLURAL}SFX E Y 1\nSFX E 0 er/S .`, "1\nplay/E", "play player players"],
  ["long flags", "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\nSFX aB Y 1\nSFX aB 0 x .", "1\ncat/AaBb", "cat cats"],
  ["no forbidden form, whichever stem gives it", `FORBIDDENWORD !\n${PLURAL}`, "2\nsheep/S\nsheeps/!", "sheep"],
  ["no stem that needs an affix", `NEEDAFFIX X\n${PLURAL}`, "1\ntrouser/XS", "trousers"],
  ["the same by its old name", `PSEUDOROOT X\n${PLURAL}`, "1\ntrouser/XS", "trousers"],
  ["no forbidden form, with spaces after its flag", "FORBIDDENWORD !\t \n", "2\nteh/!\nthe", "the"],
  [
    "the forms of the flag #",
    "SFX # Y 1 # plural\nSFX # 0 s .\nSFX E Y 1\nSFX E 0 er/# .",
    "1\nplay/E#",
    "play player players plays",
  ],
  ["no form with an apostrophe or a hyphen", "PFX L Y 1\nPFX L 0 l' .\nSFX M Y 1\nSFX M 0 -me .", "1\nama/LM", "ama"],
  ["no part of a compound", "ONLYINCOMPOUND c\n", "2\narbeits/c\narbeit", "arbeit"],
  [
    "a circumfix only whole",
    "CIRCUMFIX X\nPFX A Y 1\nPFX A 0 leg/X .\nSFX C Y 2\nSFX C 0 obb .\nSFX C 0 obbik/AX .",
    "1\nnagy/C",
    "legnagyobbik nagy nagyobb",
  ],
  [
    "no remarks, with CRLF",
    PLURAL.replaceAll("\n", "\r\n"),
    "2\r\n\tby me\r\ncat/S po:noun\r\ndog\tpet\r\n",
    "cat cats dog",
  ],
])("it gives %s", async (_, aff, dic, words) => {
  expect(await read(aff, dic, { onWarning: expect.unreachable })).toBe(words);
});

test("both files are in the encoding that the .aff names, whatever is asked for", async () => {
  const [aff, dic] = ["SET ISO8859-2\nSFX A Y 1\nSFX A a \xb1 a", "1\nr\xeaka/A"].map((text) =>
    Buffer.from(text, "latin1"),
  );
  expect(await read(aff, dic, { encoding: "windows-1251", onWarning: expect.unreachable })).toBe("ręka ręką");
});

test("neither file is read without the other", async () => {
  await expect(readLexicon(file("w.dic", "2\ncat/S\ndog/S"))).rejects.toThrow("w.dic: is a Hunspell dictionary");
  await expect(readLexicon([file("w.dic", "cat"), file("v.aff", PLURAL)])).rejects.toThrow(
    "v.aff: holds Hunspell's rules, not words",
  );
});

test("an empty .aff serves only stems that have no flags", async () => {
  expect(await read("", "2\ncat\ndog")).toBe("cat dog");
  await expect(read("", "2\ncat\nteh/!")).rejects.toThrow("w.dic:3: this stem has flags, but the .aff is empty");
});

test("rules that multiply without end are refused", async () => {
  const rules = Array.from({ length: 400 }, (_, at) => `SFX A 0 ${"ab"[at % 2].repeat(1 + (at >> 1))}/A .`);
  await expect(read(`SFX A Y 400\n${rules.join("\n")}`, "1\ncat/A")).rejects.toThrow(
    "w.dic:2: a stem has more forms than the limit of 100,000",
  );
});

test("any text near an .aff gives words, or an InputError", () =>
  fuzz(textsNear([`SET UTF-8\nFORBIDDENWORD !\n${PLURAL}${UN}`], [..."SU0 \n/[]^.(*\\", "SFX", "FLAG num", "AF 1"]), {
    parse: (aff) => read(aff, "2\nfly/SU\ncat/S"),
    check: (words) => expect(words).toContain("cat"),
    leastShare: 0.5,
    times: 2,
  }));
