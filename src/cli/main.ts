import type { InputError } from "../base/input-error.js";
import { COMMANDS } from "./commands.js";
import { inFlags, report } from "./output/output.js";
import { answerWithoutCommand, argumentsFor } from "./program.js";
import { needsRelaunch, relaunch } from "./relaunch.js";

const BAD_INPUT = 2;
const FAILED = 3;

async function main(argv: string[]): Promise<number | undefined> {
  const [first, second] = argv;
  if (first === "help") return main([...argv.slice(1), "--help"]);
  const name = [`${first} ${second}`, first].find((candidate) => Object.hasOwn(COMMANDS, candidate));
  if (name === undefined) return void answerWithoutCommand(argv);
  if (needsRelaunch()) return relaunch();
  const { command } = await COMMANDS[name].load();
  const args = argumentsFor(name, command, argv.slice(name === first ? 1 : 2));
  return args && command.run(args);
}

/** Runs a command line, and gives its exit status. */
export async function run(argv: string[]): Promise<number> {
  try {
    return (await main(argv)) ?? 0;
  } catch (error) {
    // Each command is bundled with its own copy of the class, so the name tells.
    const isBadInput = error instanceof Error && error.name === "InputError";
    report(isBadInput ? inFlags(error as InputError) : error instanceof Error ? error.message : String(error));
    return isBadInput ? BAD_INPUT : FAILED;
  }
}
