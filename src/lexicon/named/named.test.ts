import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WIDE, wordsOf } from "../../../test/arbitraries.js";
import { dataText, hasData } from "../../../test/data.js";
import { list as addedList } from "../../generated/added-words.js";
import { createLexicon, readLexicon } from "../formats/word-list.js";
import { Lexicon } from "../lexicon.js";
import { packList, unpackList } from "../packed.js";
import { sieved } from "../sieve.js";
import { cleanLexicon } from "./clean.js";
import { commonPartOf } from "./common.js";
import { commonness } from "./commonness.js";
import { namedLexicon, namedLists } from "./lists.js";

const lists = Object.fromEntries(
  await Promise.all(namedLists().map(async ({ name }) => [name, await namedLexicon(name)])),
);
const { english, common, french, spanish, letras } = lists;
const words = (text) => text.trim().split(/\s+/);

test("a packed list unpacks to the same words, however much they share", () => {
  const anyWords = fc.oneof(wordsOf([..."abñ"], 9), wordsOf(WIDE, 4));
  fc.assert(
    fc.property(anyWords, fc.nat(60), (ends, shared) => {
      const given = ends.map((end) => "a".repeat(shared) + end);
      expect([...new Lexicon(unpackList(packList(given)))]).toEqual([...new Set(given)].sort());
    }),
  );
});

test("a sieve parts a list into what another has and the rest", () => {
  fc.assert(
    fc.property(wordsOf([..."abcé"], 3), wordsOf([..."bcdé"], 3), (one, other) => {
      const [lexicon, sieve] = [createLexicon(one), createLexicon(other)];
      const part = (keep) => [...new Lexicon(sieved(lexicon.list, sieve, keep))];
      expect(part("shared")).toEqual([...lexicon].filter((word) => other.includes(word)));
      expect(part("others")).toEqual([...lexicon].filter((word) => !other.includes(word)));
    }),
  );
});

test("a lexicon less some words is the same as its text less those", async () => {
  const someWords = wordsOf([..."abé"], 3);
  await fc.assert(
    fc.asyncProperty(someWords, wordsOf([..."bcé"], 3), async (one, other) => {
      const [whole, exclude] = [createLexicon(["ab", ...one]), [createLexicon(other)]];
      const read = await readLexicon(Buffer.from([...whole].join("\n")), { exclude, column: "all" });
      expect([...(await readLexicon(whole, { exclude }))]).toEqual([...read]);
    }),
  );
  const greek = await readLexicon(createLexicon(["οδος", "σοδα"]), { exclude: [Buffer.from("ΟΔΟΣ")] });
  expect([...greek]).toEqual(["σοδα"]);
});

test("each named list has the size that is stated, and brings its tiles", async () => {
  expect(namedLists().map(({ name, size }) => [name, size])).toEqual(
    Object.entries(lists).map(([name, { size }]) => [name, size]),
  );
  expect(Object.values(lists).map(({ tiles }) => tiles)).toEqual([
    undefined,
    undefined,
    ...words("french spanish dutch swedish danish letras"),
  ]);
  expect([french.has("képi"), spanish.has("año"), letras.size]).toEqual([true, true, 70]);
  expect((await readLexicon(letras, { exclude: [createLexicon(["pain"])] })).tiles).toBe("letras");
  await expect(namedLexicon("klingon")).rejects.toThrow(
    "there are english, common, french, spanish, dutch, swedish, danish, letras",
  );
});

describe.each([
  {
    name: "dutch",
    whole: "ei ijs vrij zijn huisje huizen gelopen mooiste café cliënt",
    abbreviations: "cm kg tv bv btw cao vmbo aug",
    others: "amsterdam ĳs wél vóór ipso",
  },
  {
    name: "swedish",
    whole: "de sa ditt på ål äta öron flickornas sprungit idé",
    abbreviations: "cm kg tv ca osv usb kcal",
    others: "stockholm flick gatu versa",
  },
  {
    name: "danish",
    whole: "på æg øl åen børnenes løbet hurtigst fordi idé",
    abbreviations: "cm kg tv fx mht edb pvcet xi xiv",
    others: "københavn føtex vulgaris crex",
  },
])("the $name list", ({ name, whole, abbreviations, others }) => {
  const list = lists[name];

  test("has whole forms", () => {
    expect(words(whole).filter((word) => !list.has(word))).toEqual([]);
  });

  test("has no abbreviation, name, fragment or stress mark", () => {
    expect(words(`${abbreviations} ${others}`).filter((word) => list.has(word))).toEqual([]);
    expect([...list].filter((word) => !/^\p{Ll}{2,15}$/u.test(word))).toEqual([]);
  });
});

test.runIf(hasData)("letras is the puzzle's own list", async () => {
  expect([...letras]).toEqual([...(await readLexicon(Buffer.from(dataText("scrabble/letras/words-en.txt"))))]);
});

test("common holds everyday words of the bundled list, in both spellings", () => {
  expect(words("window geese colour color aia qat zo").filter((word) => common.has(word))).toEqual(
    words("window geese colour color"),
  );
  expect([...common].filter((word) => !english.has(word))).toEqual([]);
});

describe("the words added to the Letterpress list", () => {
  test("are recent ones, SCOWL's, and their inflections", () => {
    const wanted = words("emoji selfie vape ok ew zen selfies vaping unfollowed checkboxes colourblind carparks");
    expect(wanted.filter((word) => !english.has(word))).toEqual([]);
  });

  test("hold no abbreviation, fragment, name or misspelling", () => {
    expect(words("hhd kcal lx ms multi versa dixieland hospholipase").filter((word) => english.has(word))).toEqual([]);
  });

  test("are as common as SCOWL says, and recent ones count as common", async () => {
    expect(await Promise.all(words("timezone emoji ok hangry abacist brekkie").map(commonness))).toEqual([
      3, 2, 2, 2, 1, 0,
    ]);
  });

  test("are listed, so that the list of 0.1.0 can be had again", () => {
    const added = new Lexicon(unpackList(addedList));
    const earlier = [...new Lexicon(sieved(english.list, added, "others"))];
    expect([earlier.length, earlier.length + added.size]).toEqual([274_932, english.size]);
    expect(createHash("sha256").update(earlier.join("\n")).digest("hex").slice(0, 16)).toBe("2266c977f4af2b4e");
  });
});

test("commonness falls with a word's rarity, and is 2 or more just for the common list", async () => {
  expect(await Promise.all(words("WINDOW aia xyzzy").map(commonness))).toEqual([5, 0, 0]);
  const levels = new Set();
  for (const word of [...english].filter((_, at) => at % 100 === 0)) {
    const level = await commonness(word);
    levels.add(level);
    expect(level >= 2, word).toBe(common.has(word));
  }
  expect([...levels].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a list of one's own is told to be English by its words", async () => {
  const own = (lexicon, step) => createLexicon([...lexicon].filter((_, at) => at % step === 0));
  expect((await commonPartOf(own(english, 1))).size).toBe(common.size);
  expect([...(await commonPartOf(createLexicon(["cat", "aia"])))]).toEqual(["cat"]);
  for (const step of [1, 50]) expect(await commonPartOf(own(french, step))).toBeUndefined();
});

describe("a clean lexicon", async () => {
  const clean = await cleanLexicon(english);

  test("lacks offensive words and their inflections", () => {
    const offensive = words(
      "fuck fucked fucking motherfuckers shits shittier bitches bitching wanked kikes wops whoring pissed",
    );
    expect(offensive.filter((word) => !english.has(word) || clean.has(word))).toEqual([]);
  });

  test.each([
    ["a published list", "shemale shemales mong mongs hebe hebes jailbait"],
    ["WordNet's marks", "nance nances gip gipped"],
    ["the labels", "ofay ofays bint taig frigging nigga"],
    ["an ending", "goyish gypsydom sissyish skankiness"],
  ])("lacks the words that come from %s", (_, offensive) => {
    expect(words(offensive).filter((word) => !english.has(word) || clean.has(word))).toEqual([]);
  });

  test("keeps the everyday words and the plain names of body parts that those sources have", () => {
    const plain =
      words(`anus breasts nipple penis rectum vagina balls bloody butt escort hell knob pawn screwing sex suck
      sod runt riffraff prickly pimply cushiness monger among`);
    expect(plain.filter((word) => !clean.has(word))).toEqual([]);
  });

  test("keeps harmless words that hold one, or only look like its form", () => {
    const harmless =
      words(`assassin class cocktail peacock title grape drapes therapist swanky snigger mishit shiitake spice
      spicy spices raccoon cocoon scrap dickens rapid rapper rapped cocky butter shatter japan titter analysis`);
    expect(harmless.filter((word) => !clean.has(word))).toEqual([]);
    expect(clean.size).toBeGreaterThan(0.995 * english.size);
  });

  test("is made from any list, which stays as it was", async () => {
    const own = createLexicon(["Shit", "żółw", "cat"]);
    expect([[...(await cleanLexicon(own))], own.size]).toEqual([["cat", "żółw"], 3]);
    expect((await cleanLexicon(letras)).tiles).toBe("letras");
  });
});
