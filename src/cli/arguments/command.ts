import { parseArgs } from "node:util";
import { checkWhole, InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { nearest } from "./nearest.js";

export interface Flag {
  readonly help: string;
  /** The name of its value in the help. A flag with none is a switch. */
  readonly value?: string;
  readonly isRepeatable?: boolean;
}

export interface Command {
  /** Each way to call it, after its name. */
  readonly usage: readonly string[];
  readonly about: string;
  readonly flags: Readonly<Record<string, Flag>>;
  readonly examples: readonly string[];
  /** Returns the exit status, if it is not 0. */
  run(args: Arguments): Promise<number | undefined>;
}

export function usageError(reason: string): InputError {
  return new InputError("option", reason);
}

/** A command's arguments, checked against its flags. */
export class Arguments {
  readonly command: string;
  readonly positionals: string[] = [];
  readonly #values: Map<string, string[]> = new Map();

  constructor(command: string, flags: Command["flags"], argv: string[]) {
    this.command = command;
    const options = Object.fromEntries(
      Object.entries(flags).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    for (const token of parseArgs({ args: argv, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.positionals.push(token.value);
      if (token.kind !== "option") continue;
      const { name, value, inlineValue } = token;
      if (name === "help" || argv[token.index] === "-h") this.#values.set("help", []);
      else if (!Object.hasOwn(flags, name)) throw this.#unknown(argv[token.index].split("=")[0], Object.keys(flags));
      else if (!flags[name].value && value !== undefined) throw usageError(`--${name} takes no value`);
      else if (flags[name].value && (value === undefined || (!inlineValue && /^--[a-z]/.test(value)))) {
        throw usageError(`--${name} needs a value: --${name} ${flags[name].value}`);
      } else if (flags[name].value && !flags[name].isRepeatable && this.has(name))
        throw usageError(`--${name} is given twice`);
      else this.#values.set(name, [...this.all(name), value ?? ""]);
    }
    // A second reader of standard input would silently find it empty.
    const files = Object.keys(flags).filter((name) => flags[name].value?.includes("FILE"));
    const stdins = [...this.positionals, ...files.flatMap((name) => this.all(name))].filter((path) => path === "-");
    if (stdins.length > 1) throw usageError("only one file can be - (standard input)");
  }

  #unknown(typed: string, names: string[]): InputError {
    const near = nearest(typed.replace(/^-+/, ""), names);
    const advice = near
      ? `did you mean --${near}?`
      : `see tilewise ${this.command} --help, or put -- before an argument that starts with -`;
    return usageError(`${this.command} has no option ${quoted(typed)}; ${advice}`);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name)[0];
  }

  whole(name: string, least: number, most?: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (!/^-?\d+$/.test(text)) throw usageError(`--${name} must be a whole number, not ${quoted(text)}`);
    return checkWhole(`--${name}`, Number(text), least, most);
  }

  /** The positional arguments, if there are from `least` to `most`. `wanted` names them for the message. */
  expect(wanted: string, least: number, most: number = least): string[] {
    const { positionals, command } = this;
    if (positionals.length >= least && positionals.length <= most) return positionals;
    const problem =
      positionals.length < least ? `needs ${wanted}` : `takes ${wanted}, but also got ${quoted(positionals[most])}`;
    throw usageError(`${command} ${problem}; see tilewise ${command} --help`);
  }

  /** Refuses two flags that ask for different things. */
  refuseBoth(one: string, other: string): void {
    if (this.has(one) && this.has(other)) throw usageError(`give --${one} or --${other}, not both`);
  }
}
