// Checks on what a program passes in. Types do not guard plain JavaScript, nor a value that has been through JSON.

import { InputError, type InputErrorCode } from "./input-error.js";
import { quoted } from "./phrases.js";

export type Fields = Readonly<Record<string, unknown>>;

/** An object that is neither an array nor a promise. */
export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function isArrayOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[];
export function isArrayOf(value: unknown, isItem: (item: unknown) => boolean): value is unknown[];
export function isArrayOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  // Unlike `every`, this visits the holes of a sparse array.
  return Array.isArray(value) && value.findIndex((item) => !isItem(item)) < 0;
}

/** What a value is, for a message. */
export function described(value: unknown): string {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (value instanceof Promise) return "a promise: await it first";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "symbol") return "a symbol";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object of another kind" : String(value);
}

export function unexpected(code: InputErrorCode, wanted: string, value: unknown): InputError {
  return new InputError(code, `expected ${wanted}, but got ${described(value)}`);
}

/** `noun` says what the string stands for, such as "a word". */
export function checkString(value: unknown, code: InputErrorCode, noun: string): string {
  if (typeof value === "string") return value;
  throw unexpected(code, `${noun} as a string`, value);
}
