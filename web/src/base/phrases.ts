import { printed } from "./locale.js";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

export const signed = (value: number, digits = 0): string =>
  `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(digits)}`;

export const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** One of the library's reasons, as a sentence. */
export const sentence = (reason: string): string => `${capitalized(reason)}.`;

export const dayOf = (time: number): string => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const badLink = (part: string, instead: string): string => `This link's ${part} cannot be read, so ${instead}.`;

export const NOT_LOADED = "A part of Tilewise could not be loaded. Reload the page: your work is kept.";

const LABELS: Readonly<Record<string, string>> = { wwf: "With Friends", "letras-pt": "Letras PT" };

export const editionLabel = (name: string): string =>
  LABELS[name] ??
  name
    .split("-")
    .map((part) => printed(part, "en"))
    .join(" ");

/** Players' names, with a number after one that an earlier player has. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let own = name;
    for (let number = 2; taken.has(own.toLowerCase()); number++) own = `${name} ${number}`;
    taken.add(own.toLowerCase());
    return own;
  });
}

/** The name of the user in a game against the computer. It tells their seat in an exported record too. */
export const USER = "You";

/** A verb after a player's name: "You hold", but "Ann holds". */
export const doing = (name: string, verb: string): string => `${name} ${verb}${name === USER ? "" : "s"}`;

/** How a game ends, for the user with this lead. */
export function endOf(lead: number): string {
  return lead === 0 ? "The game ends in a draw." : `You ${lead > 0 ? "win" : "lose"} by ${Math.abs(lead)}.`;
}
