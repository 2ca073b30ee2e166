import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { COMMAND, ENV, output, save, scratch } from "../run.js";

/** What the command shows on a terminal, which util-linux's `script` provides. */
function onTerminal(args, env = {}) {
  const line = `'${process.execPath}' '${COMMAND}' ${args}`;
  const options = {
    cwd: scratch,
    encoding: "utf8",
    env: { ...ENV, NO_COLOR: undefined, FORCE_COLOR: undefined, CI: undefined, TERM: "xterm", ...env },
  };
  return spawnSync("script", ["--quiet", "--command", line, "/dev/null"], options).stdout;
}

describe.runIf(/util-linux/.test(spawnSync("script", ["--version"]).stdout))("on a terminal", () => {
  save("sly.txt", "a line of text \x1b[2J\u009b\u202e zoo");

  test("a user's control characters are shown, not obeyed; a pipe gets them as they are", () => {
    expect(onTerminal("line sly.txt")).toContain("\\x1b[2J\\x9b\\u202e zoo");
    expect(onTerminal("line sly.txt --json")).toContain("\\u001b[2J\\u009b\\u202e zoo");
    expect(output("line sly.txt")).toContain("\x1b[2J\u009b\u202e zoo");
  });

  test("there is colour, unless NO_COLOR is set", () => {
    expect(onTerminal("rack quiz")).toContain("\x1b[1mquiz");
    expect(onTerminal("rack --help")).toContain("\x1b[1mOptions:");
    for (const env of [{ NO_COLOR: "1" }, { TERM: "dumb" }]) {
      expect(onTerminal("rack quiz", env) + onTerminal("rack --help", env)).not.toContain("\x1b");
    }
  });

  test.each([
    ["simulate empty --rack retainq --seconds 1", /Simulating [█░]+ \d+% {2}\w+ \w+ {2}[\d.]+%/],
    ["train --seconds 1 --out model.json", /Training [█░]+ \d+% {2}[\d,]+ games/],
  ])("scrabble %s shows its progress", (args, bar) => expect(onTerminal(`scrabble ${args} --threads 1`)).toMatch(bar));

  test("a proof shows the time left", () => {
    expect(onTerminal("boggle prove 2x4 --words common --min-points 187 --threads 1")).toMatch(
      /Searching [█░]+ \d+% {2}\d+ boards?, \d+ seconds? left/,
    );
  });

  test("long work has a progress bar with the best so far", () => {
    expect(onTerminal("boggle best 4x4 --seconds 3 --threads 1")).toMatch(
      /Searching [█░]+ \d+% {2}[a-z/]+ {2}\d+ points/,
    );
  });
});
