import { createContext } from "preact";

/** Whose capitals the letters on a screen have. In Turkish, I goes with ı and İ with i. */
export type Locale = "en" | "tr";

export const LocaleOfTiles = createContext<Locale>("en");

export const localeOf = (name: string | undefined): Locale => (name === "turkish" ? "tr" : "en");
