// Writes the files that a command makes. A file is whole or as it was, whatever stops the writing.

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../base/input-error.js";
import { atPlace } from "../../base/notice.js";

/** What the user can mend by giving another path. Any other failure, such as a full disk, is no fault of the input. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  ENAMETOOLONG: "its name is too long",
  EEXIST: "is a file, not a folder",
  EISDIR: "is a folder, not a file",
  EACCES: "no permission to write it",
  EPERM: "no permission to write it",
  EROFS: "no permission to write it",
};

export function writing<Result>(file: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (CAUSES[code]) throw new InputError("file", CAUSES[code], { file });
    const cause = code === "ENOSPC" || code === "EDQUOT" ? ", since the disk is full" : "";
    throw new Error(atPlace({ file }, `cannot be written${cause} (${code})`), { cause: error });
  }
}

/** Whether a path has content that writing would replace. A device or a pipe has none. */
export const isTaken = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Writes a temporary file beside the real one, behind any link, and hands both to `finish`. */
function withDraft(path: string, text: string, finish: (draft: string, real: string) => void): void {
  const real = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(real), `.${basename(real).slice(0, 50)}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, text);
    finish(draft, real);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Refuses a path now, before long work whose result would be lost. It leaves the file as it is. */
export function checkWritable(path: string): void {
  if (path === "" || /[\\/]$/.test(path) || (existsSync(path) && statSync(path).isDirectory()))
    throw new InputError("file", CAUSES.EISDIR, { file: path || "." });
  if (!existsSync(path) || isTaken(path)) writing(path, () => withDraft(path, "\n", () => undefined));
}

export function saveText(path: string, text: string): void {
  writing(path, () => {
    if (existsSync(path) && !isTaken(path)) return writeFileSync(path, text);
    withDraft(path, text, (draft, real) => {
      if (existsSync(real)) chmodSync(draft, statSync(real).mode);
      renameSync(draft, real);
    });
  });
}

/** Makes a folder if there is none. Returns the names in it. */
export function openFolder(path: string): string[] {
  writing(path, () => mkdirSync(path, { recursive: true }));
  return writing(path, () => readdirSync(path));
}
