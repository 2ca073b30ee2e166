// Finds the words in JSON: in arrays, in records, under a key beside other data, in groups, or as the keys.

import { type Fields, isRecord, isString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import type { Advice, Notice } from "../../base/notice.js";
import { listed, quoted } from "../../base/phrases.js";
import { parseJson } from "../../text/json.js";
import { columnDoubt, hasSpace, share, WORD_HEADER } from "./list-cells.js";

export interface JsonOptions {
  readonly file: string | undefined;
  /** A field of each record or pair, from 1. Of an object of arrays, 1 is the keys and 2 the arrays. */
  readonly column: number | "all" | undefined;
  readonly warn: (notice: Notice) => void;
  /** Gets each word that has other data, with that data. */
  readonly beside?: ((word: string, data: unknown) => void) | undefined;
}

const SAMPLE = 200;
const MAX_DEPTH = 32;
/** An object with fewer keys may be a wrapper around the words. One with more is the list itself. */
const WRAPPER_KEYS = 10;
/** Where keys could be words or the names of groups, fewer than this are taken for names. */
const GROUPS = 100;

const isWord = (value: unknown): boolean => isString(value) && /^\p{L}/u.test(value) && !hasSpace(value.trim());
const isCollection = (value: unknown): value is object => typeof value === "object" && value !== null;
const isWordsKey = (key: string): boolean => WORD_HEADER.test(key) || /^word.?list$/i.test(key);
const sampleOf = (value: object): unknown[] => (Array.isArray(value) ? value : Object.values(value)).slice(0, SAMPLE);

/** Whether an array of words, or of records with a word, lies somewhere inside. */
function holdsWords(value: unknown, depth: number = 0): boolean {
  if (!isCollection(value) || depth > MAX_DEPTH) return false;
  const items = sampleOf(value);
  const isEntry = (item: unknown): boolean => isWord(item) || (isCollection(item) && sampleOf(item).some(isWord));
  return (Array.isArray(value) && share(items, isEntry) > 0.5) || items.some((item) => holdsWords(item, depth + 1));
}

/** Whether a key only sorts its words: by their length, their first letters, or all their letters. */
function isIndex([key, value]: readonly [string, unknown]): boolean {
  if (!isWord(key) || [...key].length === 1) return true;
  const letters = (word: string): string => [...word.toLowerCase()].sort().join("");
  const fits = (word: unknown): boolean =>
    isString(word) &&
    (letters(word) === key.toLowerCase() || (key.length === 2 && word.toLowerCase().startsWith(key.toLowerCase())));
  return Array.isArray(value) && value.length > 0 && value.every(fits);
}

class JsonWords {
  readonly words: string[] = [];
  readonly #options: JsonOptions;
  #hasWarned: boolean = false;

  constructor(options: JsonOptions) {
    this.#options = options;
  }

  #refuse(reason: string, ...advice: Advice[]): never {
    throw new InputError("word-list", reason, { file: this.#options.file, advice });
  }

  #doubt(notice: Notice): void {
    if (!this.#hasWarned) this.#options.warn(notice);
    this.#hasWarned = true;
  }

  /** `where` names the value, for a message. */
  read(value: unknown, depth: number, where: () => string): void {
    if (depth > MAX_DEPTH) this.#refuse(`the JSON is nested more than ${MAX_DEPTH} deep`);
    if (isString(value)) this.words.push(value);
    else if (Array.isArray(value)) this.#readArray(value, depth + 1);
    else if (isRecord(value)) this.#readObject(value, depth + 1);
    else
      this.#refuse(
        `${where()} is ${value === undefined ? "short of a field" : quoted(String(value))}, not a word in quotes`,
      );
  }

  #readArray(items: readonly unknown[], depth: number): void {
    const sample = items.slice(0, SAMPLE);
    const rowField = this.#fieldOfRows(sample.filter(Array.isArray));
    const recordField = this.#fieldOfRecords(sample.filter(isRecord));
    for (const [index, item] of items.entries()) {
      const where = (): string => `item ${index + 1} of the JSON array`;
      const field = Array.isArray(item) ? rowField : recordField;
      const word = isCollection(item) && field !== undefined ? (item as Fields)[field] : undefined;
      if (isString(word)) this.#options.beside?.(word, item);
      if (!isCollection(item)) this.read(item, depth, where);
      else if (field !== undefined) this.read((item as Fields)[field], depth, where);
      else
        for (const part of Object.values(item)) if (isString(part) || isCollection(part)) this.read(part, depth, where);
    }
  }

  /** Where the word is in arrays such as ["cat", 120]. Undefined if they are groups of words. */
  #fieldOfRows(rows: readonly unknown[][]): string | undefined {
    const { column } = this.#options;
    if (rows.length === 0 || column === "all") return undefined;
    if (column !== undefined) return String(column - 1);
    const [{ length }] = rows;
    const isEven = rows.every((row) => row.length === length);
    const isUniform = (row: readonly unknown[]): boolean =>
      row.every(isCollection) || (share(row, isWord) > 0.5 && row.every(isString));
    if (
      share(rows, isUniform) <= 0.5 ||
      (isEven && share(rows, (row) => row.some((cell) => isString(cell) && !isWord(cell))) > 0.5)
    ) {
      return String(Math.max(0, rows[0].findIndex(isWord)));
    }
    if (!isEven || length < 2 || rows.length < 2 || isCollection(rows[0][0])) return undefined;
    if (length === 2) this.#doubt(columnDoubt("read the first word of each pair", "take both", "all"));
    else this.#doubt(columnDoubt("read every word of each inner array", "take the first alone", 1));
    return length === 2 ? "0" : undefined;
  }

  /** The key of the word in records such as {"base": "walk"}. Undefined for all keys. */
  #fieldOfRecords(records: readonly Fields[]): string | undefined {
    const { column } = this.#options;
    if (column === "all") return undefined;
    const keys = [...new Set(records.flatMap((record) => Object.keys(record).slice(0, SAMPLE)))];
    if (keys.length === 0) return "word";
    if (column !== undefined) return keys[column - 1] ?? this.#refuse(`the JSON's records have no field ${column}`);
    const named = keys.includes("word") ? "word" : keys.find(isWordsKey);
    if (named) return named;
    const holding = (test: (value: unknown) => boolean): string[] =>
      keys.filter((key) => share(records, (record) => test(record[key])) > 0.5);
    const wordy = holding((value) => isWord(value) || holdsWords(value));
    const fitting = wordy.length > 0 ? wordy : holding(isString);
    if (fitting.length === 1) return fitting[0];
    if (fitting.length === 0) this.#refuse("no field of the JSON's records holds words");
    const fields = fitting.slice(0, 5).map((key) => `${quoted(key)} (${keys.indexOf(key) + 1})`);
    return this.#refuse(`${listed(fields)} could each be the word of a record`, {
      action: "choose one, or all,",
      option: "column",
    });
  }

  #readObject(object: Fields, depth: number): void {
    const keys = Object.keys(object);
    const read = (some: readonly string[]): void => {
      for (const key of some) this.read(object[key], depth, () => `the JSON's ${quoted(key)}`);
    };
    const readKeys = (): void => {
      for (const key of keys) {
        this.words.push(key);
        this.#options.beside?.(key, object[key]);
      }
    };
    const entries = keys.slice(0, SAMPLE).map((key) => [key, object[key]] as const);
    const collections = keys.filter((key) => isCollection(object[key]));
    const groups = entries.filter(([, value]) => holdsWords(value));
    const isFew = keys.length < WRAPPER_KEYS;
    const named = collections.filter(isWordsKey);
    const isMostlyOther = keys.length < GROUPS && collections.length < keys.length / 2;
    const others = collections.filter((key) => !groups.some(([group]) => group === key));

    // A wrapper has the words under one key, beside a title, a version or tags.
    if (named.length === 1 && (isFew || isMostlyOther)) read(named);
    else if (isFew && collections.length === 1) read(collections);
    else if (isFew && groups.length === 1 && others.every((key) => isRecord(object[key]))) read([groups[0][0]]);
    else if (share(entries, ([key, value]) => !isWord(key) && isWord(value)) > 0.5) read(keys);
    else if (groups.length === 0 || (!isFew && groups.length <= entries.length / 2)) {
      if (isFew && collections.length > 0 && collections.length < keys.length) read(collections);
      else readKeys();
    } else {
      const part = this.#partOfGroups(groups, keys.length, isFew && collections.length < keys.length);
      if (part !== "groups") readKeys();
      if (part !== "keys") read(keys.length > SAMPLE ? collections : groups.map(([key]) => key));
    }
  }

  /** An object of arrays may be groups of words under their names, or words with their synonyms. */
  #partOfGroups(
    groups: readonly (readonly [string, unknown])[],
    keys: number,
    hasTitle: boolean,
  ): "keys" | "groups" | "both" {
    const { column } = this.#options;
    if (column !== undefined) return column === "all" ? "both" : column === 1 ? "keys" : "groups";
    if (groups.every(isIndex)) return "groups";
    const isGroup = ([, value]: readonly [string, unknown]): boolean =>
      Array.isArray(value) || Object.keys(value as object).some(isWordsKey);
    if (hasTitle || (keys < GROUPS && groups.every(isGroup))) {
      this.#doubt(
        columnDoubt(`took keys such as ${quoted(groups[0][0])} for the names of groups`, "take them for the words", 1),
      );
      return "groups";
    }
    this.#doubt(columnDoubt("took the keys for the words", "take the words under them", 2));
    return "keys";
  }
}

export function wordsInJson(text: string, options: JsonOptions): string[] {
  const found = new JsonWords(options);
  found.read(parseJson(text, "word-list", options.file), 0, () => "the JSON");
  return found.words;
}
