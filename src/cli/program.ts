// Hands the command line to commander, which reads the flags, writes the help and suggests what was meant.

import { CommanderError, Command as Program } from "commander";
import { quoted } from "../base/phrases.js";
import { version } from "../generated/version.js";
import { Arguments, type Command, usageError } from "./arguments/command.js";
import { COMMANDS } from "./commands.js";
import { styled, write } from "./output/output.js";

const ABOUT = "Tilewise solves word games: Boggle, a rack of tiles, a Scrabble board, and the best line of a text.";

/** A program that prints through our own output, and throws where it would exit. */
function newProgram(name: string, usage: readonly string[], about: string, examples: readonly string[]): Program {
  const lines = examples.map((example) => `  tilewise ${example}`.trimEnd());
  return new Program(name)
    .usage(usage.join(`\n       ${name} `))
    .description(about)
    .helpOption("-h, --help", "show this help")
    .helpCommand(false)
    .configureHelp({ styleTitle: (title) => styled("bold", title), subcommandTerm: (listed) => listed.name() })
    .configureOutput({ writeOut: (text) => write(text), outputError: () => undefined, getOutHasColors: () => true })
    .addHelpText("after", () => (lines.length ? ["", styled("bold", "Examples:"), ...lines].join("\n") : ""))
    .exitOverride();
}

const namesUnder = (prefix: string): string[] => Object.keys(COMMANDS).filter((name) => name.startsWith(prefix));

function withCommands(program: Program, names: readonly string[]): Program {
  for (const name of names) program.addCommand(new Program(name).summary(COMMANDS[name]?.summary ?? ""));
  return program;
}

/** Commander's refusals take two lines and name no command. This gives the same facts in one. */
function refusal({ code, message }: CommanderError, name: string, flags: Command["flags"]): Error {
  const [, typed = "", meant] = /'(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?/s.exec(message) ?? [];
  const flag = /^--([^\s=]*)/.exec(typed)?.[1] ?? "";
  const guess = meant && `did you mean ${meant.replaceAll(", ", " or ")}?`;
  if (code === "commander.unknownCommand") {
    return usageError(`there is no command ${quoted(typed)}; ${guess || "see tilewise --help"}`);
  }
  if (Object.hasOwn(flags, flag))
    return flags[flag].value ? needsValue(flag, flags) : usageError(`--${flag} takes no value`);
  return noOption(name, typed.split("=")[0], guess);
}

function noOption(name: string, typed: string, guess?: string): Error {
  const advice = guess || `see ${`tilewise ${name}`.trim()} --help, or put -- before an argument that starts with -`;
  return usageError(`${name || "tilewise"} has no option ${quoted(typed)}; ${advice}`);
}

function needsValue(flag: string, flags: Command["flags"]): Error {
  return usageError(`--${flag} needs a value: --${flag} ${flags[flag].value}`);
}

/** Returns false if there is nothing more to do, since the help or the version was asked for and is printed. */
function parse(program: Program, argv: readonly string[], name: string, flags: Command["flags"]): boolean {
  try {
    program.parse(argv, { from: "user" });
    return true;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return false;
    throw refusal(error, name, flags);
  }
}

/** The arguments that follow a command's name, or undefined if they ask for its help. */
export function argumentsFor(name: string, command: Command, argv: readonly string[]): Arguments | undefined {
  const { about, flags } = command;
  const usage = command.usage.map((form) => `${form} [OPTIONS]`.trim());
  const examples = command.examples.map((example) => `${name} ${example}`);
  const program = newProgram(`tilewise ${name}`, usage, about, examples).allowExcessArguments();
  // Only the help knows of the commands under this one. To the parser, the "roll" of `boggle --json roll` is a board.
  program.configureHelp({
    ...program.configureHelp(),
    visibleCommands: () => [...withCommands(new Program(), namesUnder(`${name} `)).commands],
  });

  const values = new Map<string, string[]>();
  for (const [flag, { help, value, isRepeatable }] of Object.entries(flags)) {
    program.option(value ? `--${flag} <${value}>` : `--${flag}`, help).on(`option:${flag}`, (text: string = "") => {
      // Commander would take the next flag for a value that was left out.
      if (/^--[a-z]/.test(text) && !argv.includes(`--${flag}=${text}`)) throw needsValue(flag, flags);
      if (value && !isRepeatable && values.has(flag)) throw usageError(`--${flag} is given twice`);
      values.set(flag, [...(values.get(flag) ?? []), text]);
    });
  }
  if (!parse(program, argv, name, flags)) return undefined;

  // Commander lets a negative number pass for an argument, but no command takes one.
  const literal = argv.includes("--") ? argv.slice(argv.indexOf("--")) : [];
  const number = program.args.find((arg) => /^-./.test(arg) && !literal.includes(arg));
  if (number) throw noOption(name, number);
  // A second reader of standard input would silently find it empty.
  const files = [...values].flatMap(([flag, texts]) => (flags[flag].value?.includes("FILE") ? texts : []));
  if ([...program.args, ...files].filter((path) => path === "-").length > 1) {
    throw usageError("only one file can be - (standard input)");
  }
  return new Arguments(name, program.args, values);
}

/** Answers a command line that names no command: with the version, the help of all or of a group, or a refusal. */
export function answerWithoutCommand([first = "--help", second = "--help"]: readonly string[]): void {
  const group = namesUnder(`${first} `).length > 0 ? `${first} ` : "";
  const word = group ? second : first;
  const names = namesUnder(group);
  const examples = names.flatMap((name) => (COMMANDS[name].example ? `${name} ${COMMANDS[name].example}` : []));
  const program = newProgram("tilewise", ["COMMAND [ARGUMENTS] [OPTIONS]", "COMMAND --help"], ABOUT, examples);
  if (!group) program.version(version, "-v, --version", "print the version");
  if (/^-./.test(word) && word !== "--") {
    parse(withCommands(program, names), [word], group.trim(), {});
  } else {
    // A first word is compared with the other first words, so that "scrable" is near "scrabble".
    const meant = group ? names : [...new Set(names.map((name) => name.split(" ")[0]))];
    parse(withCommands(program, meant), ["--", group + word], group.trim(), {});
  }
}
