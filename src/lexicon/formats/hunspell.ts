// Hunspell's dictionaries: a .dic of stems with flags, and an .aff that says which forms the flags give. hunspell-reader makes the forms.

import { InputError, placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { checkEncoding } from "../../text/decode.js";
import { linesOf } from "../../text/lines.js";
import { nameOf, type ReadOptions, readBytes, readText, type Source, textBlocks } from "../../text/source.js";
import { pastLimit } from "../codes.js";

type Library = typeof import("../../generated/hunspell-library.js");
type Form = ReturnType<InstanceType<Library["Aff"]>["applyRulesToDicEntry"]>[number];

const DIC = /\.dic(?:\.gz)?$/i;
/** Hunspell takes up to two suffixes and a prefix off a word. */
const MOST_AFFIXES = 3;

export const isAffixFile = (file: string | undefined): boolean => /\.aff(?:\.gz)?$/i.test(file ?? "");

/** The names that the .aff beside a .dic may have. */
export function affixFilesOf(file: string | undefined): string[] {
  return file && DIC.test(file) ? [".aff", ".AFF", ".aff.gz"].map((ending) => file.replace(DIC, ending)) : [];
}

export function needsAffixes(file: string | undefined): InputError {
  const reason = "is a Hunspell dictionary, which holds only stems without its .aff file";
  const advice = "keep that beside it under the same name, or in the app choose the two together";
  return new InputError("word-list", `${reason}; ${advice}`, { file });
}

/** Both files are in the encoding that the .aff names. */
function encodingIn(bytes: Uint8Array): string | undefined {
  const label = /^\s*SET[ \t]+(\S+)/m.exec(new TextDecoder().decode(bytes))?.[1];
  return label && checkEncoding(label.replace(/^microsoft-/i, "").replace(/^TIS620-2533$/i, "tis-620"));
}

/** The library takes the flag # for a comment, so it gets another. */
const withoutHash = (flags: string): string => flags.replaceAll("#", "\ue023");

/** A line as the library needs it. It would take spaces at the end for part of a flag, and lacks NEEDAFFIX's old name. */
function tidied(line: string): string {
  const [name, flag = "", ...rest] = line.trim().split(/\s+/);
  const fields = rest.map((field) => field.replace(/\/.*/, withoutHash));
  return [name.replace("PSEUDOROOT", "NEEDAFFIX"), withoutHash(flag), ...fields].join(" ").trim();
}

/** A rule that adds a hyphen or an apostrophe gives no word for tiles. Such forms are most of Italian's and of Portuguese's. */
const addsMark = (line: string): boolean => /^[PS]FX \S+ \S+ [^\s/]*[-'’.:]/.test(line);

/** Gives the forms of an entry, those that are forbidden or only parts of compounds among them. */
function expanderOf({ Aff, parseAff }: Library, written: string): (entry: string) => Form[] {
  const text = Array.from(linesOf(written), tidied)
    .filter((line) => !addsMark(line))
    .join("\n");
  const circumfix = /^CIRCUMFIX\s+(\S+)/m.exec(text)?.[1];
  const mayStripAll = /^FULLSTRIP/m.test(text);
  const isEmpty = text.trim() === "";
  let made = 0;
  // The library makes all of a stem's forms at once, so they are counted as it goes.
  class Counting extends Aff {
    override applyRulesToWord(form: Form, depth: number): Form[] {
      if (++made <= LIMITS.stemForms) return super.applyRulesToWord(form, depth);
      throw new InputError("limit", `a stem has more forms than the limit of ${grouped(LIMITS.stemForms)}`);
    }
  }
  // It knows no CIRCUMFIX, whose two halves must come together. As WARN, that flag is listed among each form's rules.
  const affixes = new Counting({ ...parseAff(text), WARN: circumfix });
  const isWhole = ({ rulesApplied, flags }: Form): boolean =>
    !flags.isWarning || rulesApplied.split(" ").filter((rule) => rule === circumfix).length > 1;
  return (entry) => {
    if (isEmpty && entry.includes("/")) throw new InputError("word-list", "this stem has flags, but the .aff is empty");
    made = 0;
    return affixes
      .applyRulesToDicEntry(withoutHash(entry), MOST_AFFIXES)
      .filter((form) => isWhole(form) && (form.base !== "" || mayStripAll));
  };
}

async function readAffixes(source: Source, options: ReadOptions) {
  const file = nameOf(source);
  const bytes = await readBytes(source, options, LIMITS.affixBytes);
  const named = placing({ file }, () => encodingIn(bytes));
  // Its comments are often in another encoding than its rules.
  const text = named ? new TextDecoder(named).decode(bytes) : await readText({ name: file, chunks: [bytes] }, options);
  const library = await import("../../generated/hunspell-library.js");
  try {
    return { expand: expanderOf(library, text), encoding: named ?? options.encoding };
  } catch (error) {
    throw new InputError("word-list", `its rules cannot be read: ${(error as Error).message}`, { file });
  }
}

/** Every form that stands alone. A form that the dictionary forbids is left out, whichever stem gives it. */
export async function hunspellWords(dic: Source, aff: Source, options: ReadOptions): Promise<Set<string>> {
  const file = nameOf(dic);
  const { expand, encoding } = await readAffixes(aff, { ...options, onProgress: undefined });
  const [words, forbidden] = [new Set<string>(), new Set<string>()];
  for await (const block of textBlocks(dic, { ...options, encoding }, LIMITS.listBytes)) {
    for (const [at, row] of [...linesOf(block.text)].entries()) {
      // After a tab, or from a field such as "po:noun" on, a line describes its word. One that is indented is a comment.
      const [entry] = row.trimEnd().split(/\t| +(?:\w\w:|\d+$)/, 1);
      if (/^(?:\s|#|\d*$)/.test(entry)) continue;
      const [stem] = entry.split("/", 1);
      const forms = stem.includes(" ") ? [] : placing({ file, line: block.line + at }, () => expand(entry));
      for (const { word, flags } of forms) {
        if (flags.isForbiddenWord) forbidden.add(word);
        else if (!flags.isOnlyAllowedInCompound) words.add(word);
      }
      if (words.size + forbidden.size > LIMITS.listWords) throw pastLimit(`${grouped(LIMITS.listWords)} words`, file);
    }
  }
  for (const word of forbidden) words.delete(word);
  return words;
}
