// The library's advice in the app's words. Advice that no control can follow is left out.

import { type Advice, formatNotice, type Mismatches, type Notice } from "tilewise";
import { sentence } from "../base/phrases.js";

type Controls = Partial<Record<Required<Advice>["option" | "call"], string>>;

const CONTROLS: Controls = { tiles: "under Tiles", rules: "under Rules", readLexicon: "under Lists" };

export const inAppWords = (notice: Notice, controls: Controls = CONTROLS): string =>
  formatNotice(notice, ({ option, call }) => controls[(option ?? call) as keyof Controls]);

/** An `onWarning` that collects the notes. */
export const notingIn =
  (notes: string[], controls?: Controls) =>
  (message: string, notice?: Notice): void =>
    void notes.push(notice ? inAppWords(notice, controls) : message);

/** The gravest mismatch, as a sentence. Letters that are lacking matter only if they gave no word. */
export function warningOn({ unplayable, folded, lacking }: Mismatches, hasWords: boolean = true): string | undefined {
  const notice = unplayable ?? folded ?? (hasWords ? undefined : lacking);
  return notice && sentence(inAppWords(notice));
}
