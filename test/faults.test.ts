// Small files in the shapes that other programs and spreadsheets write, each with its right result.

import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { cgpOf } from "./positions.js";
import { json, output, refusal, save, tilewise } from "./run.js";

const here = { cwd: resolve("test/faults") };
const run = (args) => tilewise(args, here);
const tilesOf = (file) => {
  const { tiles, blanks } = json(`tiles ${file}`, here);
  return [...tiles.map(({ face, count, points }) => `${count} ${face} of ${points}`), `${blanks} blanks`].join(", ");
};

test.each([
  ["tiles-de.csv", "9 a of 1, 1 z of 10, 0 blanks"],
  ["tiles-fr.csv", "9 a of 1, 1 z of 10, 2 blanks"],
  ["tiles-4col.csv", "5 a of 1, 3 t of 2, 2 blanks"],
  ["tiles-5col.csv", "5 a of 1, 3 t of 2, 2 blanks"],
  ["tiny.quackle_alphabet", "5 a of 1, 3 t of 2, 2 blanks"],
  ["tr-tiles.txt", "4 ı of 2, 7 i of 1, 7 k of 1, 6 r of 1, 0 blanks"],
])("%s has %s", (file, tiles) => {
  expect(tilesOf(file)).toBe(tiles);
});

test.each([
  ["rack za --tiles tiles-de.csv --words za.txt", "za  11 points\n"],
  ["rack kır --tiles tr-lower-tiles.txt --words tr-words.txt", "kır  4 points\n"],
  ["rack KIR --tiles tr-tiles.txt --words tr-words.txt", "kır  4 points\n"],
  ["rack KİR --tiles turkish --words tr-words.txt", "kir  3 points\n"],
  ["boggle tr-words.txt KI/RX", "kır\n"],
  ["boggle check KI/RX KIR --words tr-words.txt", "kır: yes"],
  ["scrabble score empty 3C AT --layout signs-layout.txt", "3C AT scores 4 points."],
  ["scrabble score empty 2A AT --layout layout-tw.csv", "2A AT scores 6 points."],
  ["words check کتابها --words zwnj.txt", "کتابها: yes\n"],
  ["boggle few.txt board.json", "cat\n"],
])("%s prints %j", (args, printed) => {
  expect(output(args, here)).toContain(printed);
});

test.each([
  ["sections.dic", "boat coat goat moat oats toad toga"],
  ["sections2.dic", "boat coat goat"],
  ["phones.dict", "cheese ship thing"],
  ["keyed.json", "jump walk"],
  ["by-letter.json", "ant apple bat bee cat"],
  ["nested.json", "cat dog"],
  ["two-arrays.json", "cat dog"],
  ["header-valid.csv", "cat dog emu", 'took "Word,Valid" as a heading'],
  ["two-row-header.csv", "cat dog", 'took "Values,," and "id,word,definition" as a heading'],
  ["cp1251.txt", "кот крот ток", "read as Windows-1251"],
  ["cp1250.txt", "kot książka pięć ręka szczęście łódź śnieg żółw", "read as Windows-1250"],
  [
    "hooks.txt",
    "aah aal aas aba abo abs aby ace act add ado ads adz aff aft aga age ago aha aid ail aim ain air ais ait ala alb ale all",
  ],
  ["quiz.txt", "danger elints enlist gander garden inlets listen parley pearly player ranged replay silent tinsel"],
  ["symbols.txt", "bat cat doxx emoji grrl hat ok zen"],
  ["spell.dic", "believe believes receive receives table tables"],
  ["tiny.kwg", "at cat cats dog"],
  ["header.txt", "act cat dog word", "if it is a header"],
  ["cp1251.txt --encoding windows-1251", "кот крот ток"],
])("%s lists %s", (file, words, warning = "") => {
  const { status, stdout, stderr } = run(`words match * --words ${file}`);
  expect([status, stdout]).toEqual([0, `${words.replaceAll(" ", "\n")}\n`]);
  expect(stderr).toEqual(warning && expect.stringContaining(warning));
});

test("a spreadsheet's board keeps its empty cells, and loses its column names", () => {
  expect(run("boggle set.txt gap.csv")).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("empty cell"),
  });
  expect(run("boggle count board-header.csv")).toEqual({
    status: 0,
    stdout: output("boggle count 4x4"),
    stderr: expect.stringContaining('"A,B,C,D"'),
  });
});

test.each([
  ["tiny.klv2", { Q: -12, S: 8 }],
  ["extra-column.csv", { Q: -13.5, S: 8 }],
])("%s values its leaves at %j", (file, values) => {
  const { moves } = JSON.parse(run(`scrabble moves empty --rack qats --leaves ${file} --all --json`).stdout);
  const valueOfLeave = (tiles) => moves.find(({ kind, leave }) => kind === "exchange" && leave === tiles).equity;
  expect({ Q: valueOfLeave("Q"), S: valueOfLeave("S") }).toEqual(values);
});

test.each(["barred.txt", "open.txt", "lower.txt"])("the best move on the board drawn in %s", (file) => {
  expect(JSON.parse(run(`scrabble moves ${file} --rack aeirstw --top 1 --json`).stdout).moves).toMatchObject([
    { at: "5D", word: "SWATHIER", points: 106 },
  ]);
});

test("a layout may have -- for a plain square", () => {
  expect(json("scrabble moves empty --rack cat --layout dashes.txt --top 1", here).moves).toMatchObject([
    { points: 5 },
  ]);
});

test("a # starts a die or a comment, as the other lines show", () => {
  expect(refusal("boggle roll --dice block-die.txt", here)).toMatch(/5 dice .* square/);
  for (const file of ["caps-comment.txt", "hash-faces.txt"])
    expect(output(`boggle roll --dice ${file} --seed 1`, here)).toMatch(/^[a-z]{2}\/[a-z]{2}\n$/);
});

test("an endgame without scores has a value, and no winner", () => {
  const printed = output("scrabble endgame noscore.cgp", here);
  expect(printed).toContain("+21 to the mover, with the racks at the end. The scores are not known");
  expect(printed).not.toMatch(/\b(?:win|loss|draw)\b/);
  expect(output("scrabble endgame noscore.cgp --scores 300/330", here)).toContain("a loss by 9");
});

test("MAGPIE's -lex names the word list of a CGP", () => {
  const { stdout, stderr } = run("scrabble moves dash-lex.cgp --top 1 --json");
  expect(JSON.parse(stdout).moves).toMatchObject([{ at: "8D", word: "KRONA", points: 28 }]);
  expect(stderr).toContain('word list is "CSW24"');
});

describe("a game record", () => {
  const review = (file) => JSON.parse(run(`scrabble review ${file} --json`).stdout);
  const totals = ({ players }) => players.map(({ total }) => total);

  test("with a #tile-set that names no set has the tiles of its distribution", () => {
    const game = review("tile-set.gcg");
    expect([game.tiles, totals(game)]).toEqual(["english", [20, 0]]);
  });

  test("with one nickname twice has its players take turns", () => {
    const game = review("same-nick.gcg");
    expect([game.turns.map(({ player }) => player), totals(game), game.problems]).toEqual([
      ["Guest", "Guest2"],
      [20, 13],
      [],
    ]);
  });

  test("with a blank in capitals has it told by the rack and the score", () => {
    expect(review("capblank.gcg")).toMatchObject({ turns: [{ played: "8G zEBRA", points: 12 }], problems: [] });
  });

  test.each(["plain.gcg csw.gcg", "csw.gcg plain.gcg", "csw.gcg csw.gcg"])(
    "says so if its list is another: %s",
    (files) => {
      const { stdout, stderr } = run(`scrabble review ${files} --json`);
      const others = files.split(" ").map((file) => (file === "csw.gcg" ? "CSW21" : undefined));
      expect(JSON.parse(stdout).games.map(({ list, otherList }) => [list, otherList])).toEqual(
        others.map((other) => ["english", other]),
      );
      expect(stderr.match(/csw.gcg: the game's word list is "CSW21"/g)).toHaveLength(others.filter(Boolean).length);
    },
  );

  test("with one slip keeps its tiles", () => {
    expect(review("slip.gcg")).toMatchObject({ tiles: "english", isGuessed: false, problems: [{ line: 5 }] });
  });

  test("ends without its opening racks, in a position that can be solved", () => {
    const { cgp } = review("head-racks.gcg");
    expect(cgp).toBe(cgpOf({ 7: "12U2", 8: "7KRONAS2" }).replace("0/0", "20/13"));
    expect(json(["scrabble", "moves", cgp, "--rack", "AT"]).moves).toHaveLength(10);
  });

  test("ends with the rack that #incomplete gives", () => {
    expect(review("incomplete.gcg").cgp).toContain(" CEIRSTU/ ");
  });
});

describe("commands", () => {
  test("boggle check and words check both pass over spaces around a word", () => {
    expect(output(["boggle", "check", "ca/ts", " cat"])).toBe("cat: yes, 1 point, path 0,0 0,1 1,0\n");
    expect(output(["words", "check", " cat"])).toBe("cat: yes\n");
  });

  test("[qu] spells both with --q either", () => {
    expect(output("boggle [qu]a/ti --q either")).toBe(output("boggle qa/ti --q either"));
    expect(output("boggle [qu]a/ti --q either")).toContain("qat\n");
  });

  test.each([
    ["2\nc a\nt s\n", 1],
    ["4 4\nA B C D\nE F G H\nI J K L\nM N O P\n", 1],
    ["My board\n5\nabcde\nfghij\nklmno\nprstu\nvwxyz\n", 2],
  ])("boggle score refuses the one board %j, and names boggle", (text, line) => {
    expect(refusal("boggle score -", { input: text })).toMatch(
      new RegExp(`^-:${line}: is one board.* solve it with tilewise boggle`),
    );
  });

  test("boggle score warns where its lines could be the rows of one board", () => {
    const { status, stderr } = tilewise("boggle score -", { input: "pers\nlatg\nsine\nters\n" });
    expect([status, stderr]).toEqual([0, expect.stringContaining("they may be the rows of one board")]);
  });

  test.each(["board", "Board,Points", '"boards"', "grid", "Spielfeld", "tablero", "Boards of May\nboard"])(
    "boggle score takes %j for a header",
    (header) => {
      const boards = "perslatgsineters\ncatsxxxxxxxxxxxx\n";
      expect(tilewise("boggle score -", { input: `${header}\n${boards}` })).toEqual({
        status: 0,
        stdout: output("boggle score -", { input: boards }),
        stderr: expect.stringMatching(/^tilewise: warning: -:1: took .* as a header[^\n]*\n$/),
      });
    },
  );

  test.each([
    "id,board,note\n1,perslatgsineters,the best\n2,catsxxxxxxxxxxxx,",
    "Exported,May\n\nPunkte;Brett\n1,5;perslatgsineters\n2;catsxxxxxxxxxxxx",
    'board, points\n"perslatgsineters", 3.5\ncatsxxxxxxxxxxxx, n/a',
  ])("boggle score finds the column of boards in %j", (input) => {
    const { status, stdout } = tilewise("boggle score -", { input });
    expect([status, stdout]).toEqual([0, output("boggle score -", { input: "perslatgsineters\ncatsxxxxxxxxxxxx" })]);
  });

  test("boggle score does not take a first board with a slip for a header", () => {
    const { status, stderr } = tilewise("boggle score -", { input: "perslatgsineter\nperslatgsineters\n" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("-:1: 15 tiles do not make a square")]);
    const under = tilewise("boggle score -", { input: "board\nabc\nperslatgsineters\n" });
    expect([under.status, under.stderr]).toEqual([2, expect.stringContaining("-:2: 3 tiles do not make a square")]);
  });

  test.each([
    ["boggle ко/тс", "the word list lacks к, о, т and с; choose another list with --words"],
    ["boggle ко/тс --tiles french", "the french tiles lack к, о, т and с; choose others with --tiles"],
    ["boggle éé/éé", "the word list lacks é; choose another list with --words, or fold the accents with --tiles"],
    ["boggle check ко/тс кот", "the word list lacks к, о and т"],
    ["boggle score russian-boards.txt", "the word list lacks к, о, т and с"],
    ["boggle ca/ts --words russian.txt", "the word list lacks c, a, t and s"],
    ["rack кот", "the english tiles lack к, о and т; choose others with --tiles"],
    ["rack кот --tiles russian --words english", "or choose another list with --words"],
    ["words anagram кот", "the word list lacks к, о and т"],
    ["words check кот", "the word list lacks к, о and т"],
    ["line --text кот", "choose tiles for them with --tiles"],
  ])("%s says why it has no word", (args, warning) => {
    save("russian.txt", "кот");
    save("russian-boards.txt", "котс");
    const { stderr } = tilewise(args);
    expect(stderr).toMatch(/^tilewise: warning: [^\n]+\n$/);
    expect(stderr).toContain(warning);
  });

  test("--tile-columns settles a header in a language that is not known", () => {
    save("fi.csv", "Kirjain;Pisteet;Määrä\nA;1;9\nZ;10;1\n");
    expect(refusal("rack za --tiles fi.csv")).toMatch(/^fi.csv:1: cannot tell .*--tile-columns/);
    expect(output("rack za --tiles fi.csv --tile-columns tile,points,count --words -", { input: "za" })).toContain(
      "11 points",
    );
    expect(refusal("rack za --tile-columns tile,points")).toBe("--tile-columns is for a tile file");
  });

  test("Turkish tiles read the I of a list that has no İ", () => {
    expect(output("rack kır --tiles turkish --words -", { input: "KIR\n" })).toContain("kır  4 points");
  });
});
