import type { Command } from "./arguments/command.js";
import { COMMANDS } from "./commands.js";
import { styled } from "./output/output.js";

function section(title: string, lines: readonly string[]): string[] {
  return lines.length ? ["", styled("bold", `${title}:`), ...lines.map((line) => `  ${line}`)] : [];
}

function pairs(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `${name.padEnd(width)}  ${text}`);
}

function commandsUnder(prefix: string): string[] {
  const listed = Object.entries(COMMANDS).filter(([name]) => name.startsWith(prefix));
  return section("Commands", pairs(listed.map(([name, { summary }]) => [name, summary])));
}

/** The help of the whole program, or of a group of commands such as "words". */
export function overview(group: string = ""): string[] {
  const examples = Object.entries(COMMANDS).filter(([name, { example }]) => example && name.startsWith(group));
  return [
    "Tilewise solves word games: Boggle, a rack of tiles, a Scrabble board, and the best line of a text.",
    ...section("Usage", ["tilewise COMMAND [ARGUMENTS] [OPTIONS]", "tilewise COMMAND --help", "tilewise --version"]),
    ...commandsUnder(group),
    ...section(
      "Examples",
      examples.map(([name, { example }]) => `tilewise ${name} ${example}`),
    ),
  ];
}

export function commandHelp(name: string, { usage, about, flags, examples }: Command): string[] {
  const options = Object.entries(flags).map(
    ([flag, { value, help }]) => [`--${flag}${value ? ` ${value}` : ""}`, help] as const,
  );
  return [
    about,
    ...section(
      "Usage",
      usage.map((form) => `tilewise ${name} ${form}`.trimEnd()),
    ),
    ...section("Options", pairs(options)),
    ...commandsUnder(`${name} `),
    ...section(
      "Examples",
      examples.map((example) => `tilewise ${name} ${example}`.trimEnd()),
    ),
  ];
}
