import { checkWhole, InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";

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

/** What a command was given. */
export class Arguments {
  readonly command: string;
  readonly positionals: readonly string[];
  /** What was read from a picture, as fields for the JSON of the answer. */
  readonly assumed: { picture?: object } = {};
  /** For each flag that was given, its values. A switch has an empty one. */
  readonly #values: ReadonlyMap<string, readonly string[]>;

  constructor(command: string, positionals: readonly string[], values: ReadonlyMap<string, readonly string[]>) {
    this.command = command;
    this.positionals = positionals;
    this.#values = values;
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): readonly string[] {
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
  expect(wanted: string, least: number, most: number = least): readonly string[] {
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
