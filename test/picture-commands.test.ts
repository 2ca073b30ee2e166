import { describe, expect, test } from "vitest";
import { drawBoard, drawGrid, randomLayout, scattered } from "./pictures.js";
import { json, output, refusal, save, tilewise } from "./run.js";

const EMPTY = Array(15).fill(".".repeat(15));
const rows = EMPTY.with(7, "...KRoNA.......");
const png = (options) => drawBoard({ look: "wordfeud", rows, rack: "CEIRSTU", ...options }).encodeSync("png");
const shot = save("shot.png", png());
const grid = save("grid.png", drawGrid({ rows: ["[qu]it", "aes", "rdn"] }).encodeSync("png"));
const words = ["--words", save("few.txt", "krona kronas recruits quit quad")];
const answer = (args, options) => JSON.parse(tilewise([...args, "--json"], options).stdout);

test("moves answers a picture under its rules, and shows the board", () => {
  const args = ["scrabble", "moves", shot, "--top", "1", ...words];
  expect(answer(args)).toMatchObject({
    moves: [{ at: "E8", word: "RECRUITS" }],
    rules: "wordfeud",
    picture: { rows, rack: "CEIRSTU", doubts: [] },
  });
  expect(output(args)).toMatch(/^ 8 .* K {2}R {2}o {2}N {2}A /m);
  expect(answer(args.with(2, "-"), { input: png() }).moves).toEqual(answer(args).moves);
  expect(answer([...args, "--rack", "s"]).moves).toMatchObject([{ word: "KRoNAS" }]);
});

test("a picture is known by its bytes, whatever its name", () => {
  const jpeg = drawBoard({ look: "crossplay", rows, rack: "CEIRSTU" }).encodeSync("jpeg");
  expect(json(["read", save("IMG_0001.txt", jpeg)])).toMatchObject({ rules: "crossplay", rows });
});

test("boggle solves a grid, and shows it apart from the words", () => {
  expect(tilewise(["boggle", grid, ...words])).toEqual({
    status: 0,
    stdout: "quad\nquit\n",
    stderr: output(["read", grid]),
  });
  expect(output(["boggle", save("grid.txt", output(["read", grid])), ...words])).toBe("quad\nquit\n");
});

test.each([
  ["Wordfeud", {}],
  ["Crossplay", { look: "crossplay" }],
  ["Words With Friends", { look: "wwf" }],
  ["a random board", { layout: randomLayout(5) }],
  ["Swedish Wordfeud", scattered("wordfeud-swedish", 2)],
])("what read prints of %s gives the same moves as the picture", (_, options) => {
  const picture = save("each.png", png(options));
  const text = save("each.txt", tilewise(["read", picture]).stdout);
  const [{ picture: _read, ...direct }, byText] = [picture, text].map((file) => answer(["scrabble", "moves", file]));
  expect(direct.moves).toHaveLength(10);
  expect(byText).toEqual(direct);
});

test("a doubt is in brackets, in a warning and in JSON, and the position still opens", () => {
  const covered = save("covered.png", png({ cover: [9, 2, 1, 1] }));
  const { status, stdout, stderr } = tilewise(["read", covered]);
  expect([status, stdout.match(/\(.\)/g).length]).toEqual([0, 1]);
  expect(stderr).toContain("C10 is read as empty, but something may cover it");
  expect(answer(["read", covered]).doubts).toMatchObject([{ part: "square", row: 9, column: 2, read: "." }]);
  expect(tilewise(["scrabble", "moves", covered]).stderr).toBe(stderr);
  expect(tilewise(["scrabble", "moves", save("covered.txt", stdout)]).status).toBe(0);
});

test("a rack that cannot be seen is a doubt, and moves asks for it", () => {
  const { status, stderr } = tilewise(["scrabble", "moves", save("no-rack.png", png({ rack: "" }))]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/no rack can be seen\n.*--rack/)]);
});

describe("it refuses", () => {
  const huge = Buffer.from(png());
  huge.writeUInt32BE(9000, 16);
  huge.writeUInt32BE(6000, 20);
  const jpeg = drawBoard({ look: "wordfeud", rows }).encodeSync("jpeg");

  test.each([
    [["read", save("huge.png", huge)], "9,000×6,000 is past the limit of 50 megapixels"],
    [["read", save("cut.png", png().subarray(0, 9000))], "the PNG picture is damaged or cut short"],
    [["read", save("cut.jpg", jpeg.subarray(0, 9000))], "the JPEG picture is damaged or cut short"],
    [["read", words[1]], "this is no PNG or JPEG picture"],
    [["boggle", shot], "the picture has a crossword board; give it to tilewise scrabble moves"],
    [["scrabble", "moves", grid], "the picture has a grid of letters; give it to tilewise boggle"],
    [["line", shot], "tilewise read"],
  ])("%j", (args, cause) => expect(refusal(args)).toContain(cause));
});
