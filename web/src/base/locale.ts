import type { TileSet } from "tilewise";

/** Whose capitals the letters on a screen have. In Turkish, I goes with ı and İ with i. */
export type Locale = "en" | "tr";

/** Of a list's casing, or of tiles: a set, its name, or one that is spelled out. */
export function localeOf(given: TileSet | string = ""): Locale {
  const isTurkish =
    typeof given === "string" ? /^turkish$|ı/.test(given) : given.tiles.some(({ face }) => face === "ı");
  return isTurkish ? "tr" : "en";
}

/** A face as it is printed on a tile: "A", "Qu". */
export function printed(face: string, locale: Locale): string {
  const [first = "", ...rest] = face;
  return (first === "ß" ? first : first.toLocaleUpperCase(locale)) + rest.join("");
}
