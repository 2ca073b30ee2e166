import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { parseDice } from "./dice-file.js";

const DICE = [[..."aaeegn"], [..."himn", "qu", "u"], [..."eiosst"]];
const WRITTEN = [
  "AAEEGN\nHIMNQU\nEIOSST",
  "aaeegn\r\nhimnquu\r\neiosst\r\n",
  "AAEEGN\nHIMNQuU\nEIOSST",
  "Aaeegn\nHimnqu\nEiosst",
  "AAEEGN\nH I M N Qu U\nEIOSST",
  "# My dice\n\nA A E E G N\nH I M N Qu U\nE I O S S T",
  "A,A,E,E,G,N,\nH,I,M,N,Q,U,\nE,I,O,S,S,T,",
  "1. aaeegn\n2. himn[qu]u\n3. eiosst",
  '"AAEEGN", "HIMNQU",\n"EIOSST"',
  "a\ta\te\te\tg\tn\nh\ti\tm\tn\tqu\tu\ne\ti\to\ts\ts\tt",
];

test.each(WRITTEN)("%j is the same dice", (text) => expect(parseDice(text)).toEqual(DICE));

test("a face may be of any alphabet, several letters, a block or a wildcard", () => {
  expect(parseDice("АБВЁ\nch ñ # ?\n[q]x[th].".normalize("NFD"))).toEqual([
    [..."абвё"],
    ["ch", "ñ", "#", "?"],
    ["q", "x", "th", "#"],
  ]);
  expect(parseDice("qa", { q: "q" })).toEqual([["q", "a"]]);
});

test.each([
  ["", "d.txt: there are no dice"],
  ["aaeegn\neiosst\nabc", "d.txt:3: this die has 3 faces, but others have 6"],
  ["My dice\naaeegn\neiosst", 'd.txt:1: "dice" is no face'],
  ["Values\nAAEEGN\nEIOSST", "d.txt:1: this line is written unlike the dice below it"],
  ["Winter report,,,,,\na,a,e,e,g,n\ne,i,o,s,s,t", "d.txt:1: this line is written unlike the dice below it"],
  ["a,a,e,e,g,n,Remarks\ne,i,o,s,s,t,worn", 'd.txt:1: "Remarks" is no face'],
  ["aaeegn\nei0sst", 'd.txt:2: "0" is no face'],
])("%j is refused", (text, message) => expect(() => parseDice(text, { file: "d.txt" })).toThrow(message));

test("any text is dice that survive being written out, or is refused", () =>
  fuzz(textsNear(WRITTEN, [..."aQu \n,[]#?1é", "qu"]), {
    parse: parseDice,
    check: (dice) =>
      expect(parseDice(dice.map((die) => die.map((face) => `[${face}]`).join("")).join("\n"))).toEqual(dice),
    leastShare: 0.2,
  }));
