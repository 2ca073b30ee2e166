/** Whose capitals the letters on a screen have. In Turkish, I goes with ı and İ with i. */
export type Locale = "en" | "tr";

export const localeOf = (name: string | undefined): Locale => (name === "turkish" ? "tr" : "en");

/** A face as it is printed on a tile: "A", "Qu". */
export function printed(face: string, locale: Locale): string {
  const [first = "", ...rest] = face;
  return (first === "ß" ? first : first.toLocaleUpperCase(locale)) + rest.join("");
}
