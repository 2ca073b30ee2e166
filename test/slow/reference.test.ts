import { solveBoard } from "tilewise/boggle";
import { loadBoard, loadLexicon } from "tilewise/node";
import { describe, expect, test } from "vitest";
import { dataFile, dataRows, dataText, hasData } from "../data.js";
import { json, output, save } from "../run.js";

describe.runIf(hasData)("reference data", () => {
  test.each(["2x2", "3x3", "4x4", "4x4-board", "5x5-board", "10x10-board", "15x15-board"])("Pitt %s", (name) => {
    const args = ["boggle", dataFile("boggle/pitt/dictionary.txt"), dataFile(`boggle/pitt/${name}.txt`)];
    expect(output(args)).toBe(dataText(`boggle/pitt/expected/${name}.txt`));
  });

  test("Princeton", async () => {
    const lexicons = {
      yawl: await loadLexicon(dataFile("words/yawl.txt")),
      algs4: await loadLexicon(dataFile("boggle/princeton/dictionary-algs4.txt")),
    };
    const rows = dataRows("boggle/princeton/expected.tsv");
    expect(rows).toHaveLength(82);
    for (const row of rows) {
      const { words, points } = solveBoard(
        lexicons[row.dictionary],
        await loadBoard(dataFile(`boggle/princeton/${row.board}`)),
      );
      expect({ ...row, words: String(words.length), points: String(points) }).toEqual(row);
    }
  });

  test.each([
    ["dice", "1"],
    ["dice", "2"],
    ["near-best", "3"],
  ])("the batch %s on %s threads", (name, threads) => {
    const file = `boggle-batch/${name}.tsv`;
    expect(
      output(["boggle", "score", dataFile(file), "--words", dataFile("words/enable2k.txt"), "--threads", threads]),
    ).toBe(dataText(file));
  });

  test("Letras", () => {
    const rows = dataRows("scrabble/letras/examples.tsv");
    expect(rows).toHaveLength(23);
    const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
    for (const row of rows) {
      const list = row.words.endsWith(".txt") ? dataFile(`scrabble/letras/${row.words}`) : save("list.txt", row.words);
      const args = [
        "rack",
        row.input,
        "--words",
        list,
        "--tiles",
        row.values === "A" ? "letras" : "letras-pt",
        "--bonus",
        row.bonus,
      ];
      const [best] = json(args).words;
      const unused = best?.unused ?? /^No word can be made.\nunused: (.*)\n$/.exec(output(args))[1].split(" ");
      expect({
        ...row,
        word: bare(best?.word ?? "-"),
        points: String(best?.points ?? 0),
        leftovers: bare(unused.join("")),
      }).toEqual(row);
    }
  });

  test("texts", () => {
    const rows = dataRows("text/expected.tsv");
    expect(rows).toHaveLength(4);
    for (const row of rows) {
      const file = dataFile(`text/${row.file}`);
      expect(json(["line", file]).lines).toEqual([
        { file, line: Number(row.line_number), points: Number(row.score), text: row.line },
      ]);
    }
    const all = json(["line", dataFile("text/HeartOfDarkness.txt"), "--top", "9999"]).lines;
    expect([all.length, all.reduce((sum, { points }) => sum + points, 0)]).toEqual([7416, 439_976]);
  });
});
