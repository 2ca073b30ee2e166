import { describe, expect, test } from "vitest";
import { dataFile, dataRows, hasData } from "./data.js";
import { ENV, json, output, refusal, save, tilewise } from "./run.js";

save("text.txt", "one\n\nzoo\n");
save("racks.txt", "pddasimnkdl\n\nxyz\n");
save("empty.txt", "");
save("bad.txt", "cat\n[ch]at");
const RACKS = "rack --racks racks.txt --words letras";

/** For each assignment: the command that prints a right output, and the columns between the result and the cause. */
describe.each([
  ["line text.txt", "line,points"],
  [RACKS, "right,wrong,doubtful,missing"],
  ["boggle strings ab/cd", "found,missing,extra,duplicates,stray"],
])("%s --grade", (command, columns) => {
  const name = command.split(" ")[0];
  const right = () => output(command);

  test("its own output matches, however it is saved", () => {
    const windows = `\ufeff${right().replaceAll("\n", "\r\n")}\r\n\r\n`;
    save(`${name}-1.txt`, windows);
    save(`${name}-2.txt`, Buffer.from(windows, "utf16le"));
    const { files } = json(`${command} --grade ${name}-1.txt ${name}-2.txt -`, { input: right() });
    expect(files.map(({ matches }) => matches)).toEqual([true, true, true]);
  });

  test("each file is a row of the table and of the CSV, and one that does not match gives status 1", () => {
    save(`=${name}.txt`, right());
    const grade = `${command} --grade none.txt empty.txt =${name}.txt`;
    const [table, csv] = [tilewise(grade), tilewise(`${grade} --csv`)];
    expect([table.status, csv.status, table.stderr]).toEqual([1, 1, ""]);
    expect(table.stdout).toMatch(/^none.txt +unreadable +no such file\nempty.txt +differs.*\n=\w+.txt +matches/m);
    expect(table.stdout).toContain("It is matched by 1 of 3 files.");
    expect(csv.stdout).toMatch(new RegExp(`^file,result,${columns},likely cause,.*\n.*\n.*\n'=${name}.txt,matches,`));
  });

  test("flags that do not go together are refused", () => {
    expect(refusal(`${command} --csv`)).toContain("--csv goes with --grade");
    expect(refusal(`${command} --grade empty.txt --csv --json`)).toContain("not both");
    expect(refusal(`${command} --grade`)).toContain("--grade needs a value");
    expect(refusal(`${command} --grade empty.txt --csv text.txt`)).toContain('"text.txt"');
  });
});

test("an output that could mean two things is unclear, and says why", () => {
  save("all.txt", output("line text.txt --all"));
  const { status, stdout } = tilewise("line text.txt --grade all.txt");
  expect(status).toBe(1);
  expect(stdout).toMatch(/all.txt +unclear\n\nall.txt\n {2}it has a best line and its score among other text/);
});

test("a student's escapes stay text", () => {
  save("title.txt", "\x1b]0;hello\x07pain 7\nnone");
  const { stdout } = tilewise(`${RACKS} --grade title.txt`);
  expect(stdout).toContain('wrong points for "pddasimnkdl": "\\x1b]0;hello\\x07pain 7" (line 1)');
});

test.each([
  ["line text.txt text.txt --grade empty.txt", "takes one text before --grade"],
  ["line --grade text.txt empty.txt", "needs one text before --grade"],
  ["line empty.txt --grade text.txt", "empty.txt: has no line that scores"],
  ["line text.txt --grade empty.txt --top 2", "--grade or --top"],
  ["line text.txt --all --top 2", "--top or --all"],
  ["line text.txt none.txt --all", "none.txt: no such file"],
  ["rack cat --grade empty.txt", "--racks FILE"],
  ["rack --racks racks.txt --all", "--racks or --all"],
  ["rack --racks empty.txt", "empty.txt: has no racks"],
  ["rack --racks bad.txt", 'bad.txt:2: the english tiles have no "[ch]"'],
  ["boggle strings abcd/efgh/ijkl/mnop --grade empty.txt", "up to 250,000 paths"],
  ["boggle grade letras ab/cd empty.txt --exact --any-order", "--exact or --any-order"],
])("%s is refused", (args, message) => expect(refusal(args)).toContain(message));

test("a rack that seems to have a second column gets a warning", () => {
  save("bonus.txt", "pain\ngo 2\n");
  const { stdout, stderr } = tilewise("rack --racks bonus.txt --words letras");
  expect(stdout).toContain("go 2: go, 3 points, unused: 2\n");
  expect(stderr).toMatch(/bonus.txt:2: .*--bonus/);
});

test("line --all gives every line of a file that takes many blocks", () => {
  save("long.txt", "zoo\r\nat\r\n".repeat(20_000));
  const { lines } = json("line long.txt text.txt --all");
  expect(lines).toHaveLength(40_003);
  expect(lines.slice(39_999, 40_001)).toEqual([
    { file: "long.txt", line: 40_000, points: 3, text: "at" },
    { file: "text.txt", line: 1, points: 4, text: "one" },
  ]);
  expect(json("line empty.txt --all")).toEqual({ lines: [] });
});

test.runIf(hasData)("the puzzle's published answers match, in its own wording", () => {
  const rows = dataRows("scrabble/letras/examples.tsv").filter(
    ({ words, values, bonus }) => words === "words-pt.txt" && values === "B" && bonus === "0",
  );
  save("pt.txt", rows.map(({ input }) => input).join("\n"));
  const answers = rows.map(({ word, points, leftovers }) => {
    const answer = word === "-" ? "Nenhuma palavra encontrada" : `${word}, palavra de ${points} pontos`;
    return `Digite as letras disponíveis nesta jogada: ${answer}\nSobraram: ${[...leftovers].join(", ")}\n`;
  });
  save("pt-out.txt", answers.join("\n"));
  const list = dataFile("scrabble/letras/words-pt.txt");
  expect(json(`rack --racks pt.txt --words ${list} --tiles letras-pt --grade pt-out.txt`).files).toMatchObject([
    { right: 7 },
  ]);
});

test.each([
  "line examples/lines.txt --tiles english --grade examples/line-outputs/1.txt",
  "rack --racks examples/racks.txt --words letras --grade examples/rack-outputs/1.txt",
  `boggle strings a/b --grade ${save("ab.txt", "a\nab\nb\nba\n")}`,
])("the built command loads its grader for %s", (args) => {
  expect(tilewise(args, { cwd: ".", env: ENV })).toMatchObject({ status: 0, stderr: "" });
});
