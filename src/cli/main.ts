#!/usr/bin/env node
import { quoted } from "../base/phrases.js";
import { version } from "../generated/version.js";
import { Arguments, usageError } from "./arguments/command.js";
import { nearest } from "./arguments/nearest.js";
import { COMMANDS } from "./commands.js";
import { commandHelp, overview } from "./help.js";
import { printLines, report } from "./output/output.js";

const BAD_INPUT = 2;
const FAILED = 3;

const isHelp = (arg: string | undefined): boolean => arg === undefined || arg === "--help" || arg === "-h";

async function main(argv: string[]): Promise<number | undefined> {
  const [first, second] = argv;
  if (first === "help") return main([...argv.slice(1), "--help"]);
  if (first === "--version" || first === "-v") return void printLines([version]);
  if (isHelp(first)) return void printLines(overview());

  const name = [`${first} ${second}`, first].find((candidate) => Object.hasOwn(COMMANDS, candidate));
  if (name === undefined) {
    const names = Object.keys(COMMANDS);
    const isGroup = names.some((other) => other.startsWith(`${first} `));
    if (isGroup && isHelp(second)) return void printLines(overview(first));
    const typed = isGroup ? `${first} ${second}` : first;
    const near = nearest(typed, isGroup ? names : names.map((other) => other.split(" ")[0]));
    throw usageError(`there is no command ${quoted(typed)}; ${near ? `did you mean ${near}?` : "see tilewise --help"}`);
  }
  const { command } = await COMMANDS[name].load();
  const args = new Arguments(name, command.flags, argv.slice(name.split(" ").length));
  return args.has("help") ? void printLines(commandHelp(name, command)) : command.run(args);
}

main(process.argv.slice(2)).then(
  (status) => {
    process.exitCode ??= status;
  },
  (error: unknown) => {
    report(error instanceof Error ? error.message : String(error));
    // Each command is bundled with its own copy of the class, so the name tells.
    process.exit(error instanceof Error && error.name === "InputError" ? BAD_INPUT : FAILED);
  },
);
