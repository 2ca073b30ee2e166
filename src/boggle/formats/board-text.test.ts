import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { createBoard } from "../board.js";
import { formatBoard, parseBoard } from "./board-text.js";

function grid(text, options) {
  const { rows, columns, faces, cells } = parseBoard(text, options);
  const row = (at) => Array.from(cells.subarray(at * columns, (at + 1) * columns), (face) => faces[face]).join(" ");
  return Array.from({ length: rows }, (_, at) => row(at)).join("/");
}

test.each([
  "3\r\nqu e s\r\ni  a t\r\nt e x",
  "3 3\nQ E S\nI A T\nT E X\n",
  "3x3\nQu E S\nI A T\nT E X\n",
  "3 qu e s i a t t e x",
  "3 3 qu e s i a t t e x",
  "3\nqu e s i\na t t e x",
  "3\nqu\ne\ns\ni\na\nt\nt\ne\nx",
  "3\nques\niat\ntex",
  "3 ques iat tex",
  "3 quesiattex",
  "qu e s\ni a t\nt e x",
  "ques\niat\ntex",
  "ques / iat / tex",
  "QES/IAT/TEX",
  "qes iat tex",
  "qesiattex",
  "quesiattex",
  "q e s i a t t e x",
  "Qu,E,S\rI,A,T\rT,E,X",
  '3;;\n"qu";"e";"s"\n"i";"a";"t"\n;;\n"t";"e";"x"',
  "qu\te\ts\n\ni\u00a0a\u00a0t\n\nt e x\n\n",
  "My board\n3\nqu e s\ni a t\nt e x",
  "3x3 board of Monday\n\n3\nqu e s\ni a t\nt e x",
  "Board 7 of 12\nqu e s\ni a t\nt e x",
  "# saved game\nques\niat\ntex",
  "Monday\nques\niat\ntex",
  "Fun\nqu e s\ni a t\nt e x",
  "Puzzle:\n---\nqes/iat/tex",
])("%j is the same board", (text) => {
  expect(grid(text)).toBe("qu e s/i a t/t e x");
});

test.each([
  ["2\nq a\nqu t", undefined, "q a/qu t"],
  ["2 2\nq a\nqu t", undefined, "qu a/qu t"],
  ["quat", undefined, "qu u/a t"],
  ["qua/tes", undefined, "qu u a/t e s"],
  ["2\nq a\nqu t", "qu", "qu a/qu t"],
  ["2 2\nq a\nqu t", "q", "q a/qu t"],
  ["q a/qu t", "either", "q(u) a/q(u) t"],
  ["[q]a/[th]t", undefined, "q a/th t"],
  ["th e/lj a", undefined, "th e/lj a"],
  ["a#/.?", undefined, "a #/# ?"],
  ["Ż Ó / W Ł", undefined, "ż ó/w ł"],
  ["Z\u0307O\u0301WŁ", undefined, "ż ó/w ł"],
  ["col·l/egi", undefined, "c o l·l/e g i"],
  ["pers late sind", undefined, "p e r s/l a t e/s i n d"],
  ["1 3\na b c", undefined, "a b c"],
  ["3 1\na b c", undefined, "a/b/c"],
  ["abc/", undefined, "a b c"],
  ["1\nqu", undefined, "qu"],
])("%j with q %s is %s", (text, q, expected) => {
  expect(grid(text, { q })).toBe(expected);
});

test.each([
  ["4\na b c d\ne f g h\ni j k\nm n o p", "b.txt:4: row 3 has 3 tiles, but the header says 4"],
  ["3\na b\nc d e f\ng h i", "b.txt:2: row 1 has 2 tiles, but the header says 3"],
  ["4\na b c\nd e f\ng h i", "b.txt:1: the header says 4 rows of 4 tiles, but the board has 9 tiles"],
  ["2\na b\nc d\ne f", "b.txt:1: the header says 2 rows of 2 tiles, but the board has 3 rows"],
  ["2 3\na b\nc d\ne f", "b.txt:1: the header says 2 rows of 3 tiles, but the board has 3 rows of 2"],
  ["2 qu a b", "b.txt:1: the header says 2 rows of 2 tiles, but the board has 3 tiles"],
  ["abc\ndefg\nhijk\nlmno", "b.txt:1: row 1 has 3 tiles, but row 2 has 4"],
  ["Abc\ndefg\nhijk\nlmno", "b.txt:1: row 1 has 3 tiles, but row 2 has 4"],
  ["a b\n\nc d e\nf g", "b.txt:3: row 2 has 3 tiles, but row 1 has 2"],
  ["pers latg sin ters", "row 3 has 3 tiles, but row 1 has 4"],
  ["a 3\nc d", 'b.txt:1: tile 2 of row 1 is "3"'],
  ["a b\n1 d", 'b.txt:2: tile 1 of row 2 is "1"'],
  ["abcde", "5 tiles do not make a square"],
  ["cat dog\nemu fox", "looks like words"],
  ["Monday report", "looks like words"],
  ["999999999\na b", "b.txt:1: a 999999999×999999999 board is past the limit of 25,000,000 cells"],
  ["0", "at least one row"],
  [" \n/", "b.txt: the board has no tiles"],
])("%j is refused", (text, message) => {
  expect(() => parseBoard(text, { file: "b.txt" })).toThrow(message);
});

test("a title with no header below it is mentioned", () => {
  const warnings = [];
  parseBoard("My game\nab\ncd", { file: "b.txt", onWarning: (note) => warnings.push(note) });
  expect(warnings).toEqual(['b.txt:1: took "My game" as a title, not as tiles']);
});

test("a board survives being written and read", () => {
  const face = fc.constantFrom("a", "u", "q", "qu", "q(u)", "th", "ż", "l", "l·l", "#", "?");
  const rows = fc
    .integer({ min: 1, max: 4 })
    .chain((width) => fc.array(fc.array(face, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 4 }));
  fc.assert(
    fc.property(rows, (faces) => void expect(parseBoard(formatBoard(createBoard(faces)))).toEqual(createBoard(faces))),
  );
});

test("any text gives a board that survives being written, or an InputError", async () => {
  const pieces = [
    "a",
    "b",
    "qu",
    "Q",
    "2",
    "1",
    " ",
    " ",
    "\n",
    "\n",
    "/",
    ",",
    "[",
    "]",
    "#",
    "?",
    "x",
    "Title",
    "é",
    "\u0301",
  ];
  await fuzz(
    textsNear(
      ["ab/qu", "2\nqu a\nb é", "Title\n2 3\nA,B,Q\n#,?,x", "[th]ab/xqa/é#?", '[["a","b"],["qu",""]]', "A,B,C\nx,,y"],
      pieces,
    ),
    {
      parse: parseBoard,
      leastShare: 0.25,
      check: (board) => expect(parseBoard(formatBoard(board))).toEqual(board),
      times: 20,
    },
  );
});

function noted(text) {
  const warnings = [];
  return [grid(text, { file: "b", onWarning: (note) => warnings.push(note) }), ...warnings];
}

test.each([
  '[["qu","a"],\n ["t","th"]]',
  "[['Q', 'A'], ['T', 'TH'],]",
  "board = [\n  ['qu', 'a'],  # top\n  ['t', 'th']\n]",
  "grid = np.array([['qu' 'a']\n ['t' 'th']])",
  'String[][] board = {{"qu", "a"}, {"t", "th"}};',
  "(('q', 'a'), ('t', 'th'))",
  "[[qu, a], [t, th]]",
  '["qu", "\\u0061", "t", "th"]',
  '["qa", "t[th]"]',
  '{"size": 2, "tags": ["x"], "board": [["q", "a"], ["t", "th"]]}',
  JSON.stringify(
    createBoard([
      ["qu", "a"],
      ["t", "th"],
    ]),
  ),
])("the array %j is a board", (text) => {
  expect(noted(text)).toEqual(["qu a/t th"]);
});

test.each([
  ['[["a","b"],\n["c"]]', "b:2: row 2 has 1 tile, but row 1 has 2"],
  ['[[["a"]],[["b"]]]', "b:1: the array has boards inside"],
  ['[["a"]]\n[["b"]]', 'b:2: "[" follows the board\'s array'],
  ['[["a","b"],', "b:1: the board's array is not closed"],
  ['{"a": [["x"]], "b": [["y"]]}', '"a" and "b" could each be it'],
])("the array %j is refused", (text, message) => {
  expect(() => noted(text)).toThrow(message);
});

test.each([
  ["t,,e\ns,,r", "t # e/s # r", "b:1: took an empty cell for a blocked one"],
  ["a\tb\t\n\tc\td", "a b #/# c d", "b:1: took an empty cell"],
  ['[["a", ""], [null, "b"]]', "a #/# b"],
  [",a,b,,\n,c,d,,", "a b/c d"],
  ["a, b,\nc, d", "a b/c d"],
  ["\tab\ncd", "a b/c d"],
  ["A,B,C\nx,y,z\nu,v,w\nr,s,t", "x y z/u v w/r s t", 'b:1: took "A,B,C" as the names of the columns'],
  [",0,1\n0,a,b\n1,c,d", "a b/c d", 'b:1: took ",0,1" as the names'],
  ["1;2;3\na;b;c\nd;e;f", "a b c/d e f", 'b:1: took "1;2;3" as the names'],
  ["col1,col2\na,b\nc,d", "a b/c d", 'b:1: took "col1,col2" as the names'],
  ["A,B,C\nD,E,F\nG,H,I", "a b c/d e f/g h i"],
  ["a,b,c\nd,e,f\ng,h,i\nj,k,l", "a b c/d e f/g h i/j k l"],
  ["a,b,c\nx,y,z\nu,v,w\nr,s,t", "x y z/u v w/r s t", 'b:1: took "a,b,c" as the names'],
  ["X,Y\na,b\nc,d", "x y/a b/c d", 'b:1: read "X,Y" as tiles'],
  ["```json\n// saved\n[['a', 'b']]\n```\n", "a b"],
  ["A,B,C\nx,y,z", "a b c/x y z", 'b:1: read "A,B,C" as tiles'],
  ["ab\ncd\n\nef\ngh\n", "a b/c d/e f/g h", "b:1: joined 2 boards of 2×2 into one of 4×2"],
  ["a,b\nc,d\n,\ne,f\ng,h", "a b/c d/e f/g h", "b:1: joined 2 boards"],
  ["ab/cd\nef/gh", "a b/c d/e f/g h", "b:1: joined 2 boards"],
  ["ab\n\ncd\n\nef", "a b/c d/e f"],
  ["ab\ncd\n\nef", "a b/c d/e f"],
])("%j is %s", (text, expected, ...warnings) => {
  expect(noted(text)).toEqual([expected, ...warnings.map((warning) => expect.stringContaining(warning))]);
});
