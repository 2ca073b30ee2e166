import { readFileSync } from "node:fs";
import { readBestLines } from "tilewise/line";
import { type Context, dataFile, steadyRandom } from "../measure.js";
import { type Case, type Cliff, compare, lazy } from "./compare.js";
import { type Edition, editionCliffs } from "./editions.js";
import { commandCase, packingCliffs, saved } from "./packings.js";

const SPANISH = `Cuando llegó la noche, María cerró la puerta de la casa y bajó por la calle hasta el puerto. No había nadie
en la plaza, pero se oía la música de una fiesta al otro lado del río. Su hermano le había dicho que el barco saldría a las
diez, y que no debía traer más que una maleta pequeña. Mientras esperaba, pensó en los años que habían pasado juntos en
aquella tierra, en las tardes de verano y en la voz de su madre, que siempre les contaba las mismas historias antes de dormir.
Un hombre se acercó con una lámpara en la mano y le preguntó si buscaba a alguien. Ella respondió que no, aunque tenía miedo
de que todo fuera un sueño. Después de un largo rato aparecieron las luces sobre el agua, y la gente comenzó a salir de los
cafés para ver lo que ocurría. Entonces comprendió que su vida iba a cambiar, y que nunca volvería a ser como antes.`;
const COLUMNS = 70;
const MEGABYTE = 1e6;

/** About this many megabytes of a text, over and over. */
const repeated = (text: string, megabytes: number): string =>
  text.repeat(Math.round((megabytes * MEGABYTE) / Buffer.byteLength(text)));

const novel = lazy(() => readFileSync(dataFile("text/HeartOfDarkness.txt"), "utf8"));

/** The passage's words in random order, which keeps its share of ch, ll, rr and accents and makes every line different. */
function spanishProse(): string {
  const words = SPANISH.split(/\s+/);
  const random = steadyRandom(1);
  const line = (): string => {
    let text = words[random(words.length)];
    while (text.length < COLUMNS) text += ` ${words[random(words.length)]}`;
    return `${text}\n`;
  };
  return Array.from({ length: MEGABYTE / 100 }, line).join("");
}

/** Whole processes with their default threads, as a user runs them. */
function spanishCliffs(context: Context): Cliff[] {
  const prose = lazy(() => repeated(spanishProse(), 100));
  const [composed, decomposed] = ["NFC", "NFD"].map((form) =>
    lazy(() => saved(context, `${form}.txt`, prose().normalize(form))),
  );
  const line =
    (file: () => string, ...flags: string[]) =>
    (): Case =>
      commandCase(context, ["line", file(), "--json", ...flags]);
  const spanish = line(composed, "--tiles", "spanish");
  return [
    { name: "100 MB of Spanish, --tiles spanish", plain: line(composed), variant: spanish, aim: 1.5 },
    { name: "100 MB of Spanish, decomposed", plain: line(composed), variant: line(decomposed), isSame: true, aim: 1.5 },
  ];
}

/** Capitals are respelled too, or a Russian text would keep Latin ones. */
function inEdition({ tiles, spell }: Edition): Case {
  const text = spell(novel()).replace(/[A-Z]/g, (capital) => spell(capital.toLowerCase()).toUpperCase());
  const bytes = Buffer.from(repeated(text, (10 * Buffer.byteLength(text)) / novel().length));
  return { run: () => readBestLines(bytes, { tiles }), work: () => bytes.length };
}

export function lineCliffs(context: Context): Promise<void> {
  return compare(context, "Best line", [
    ...spanishCliffs(context),
    ...editionCliffs(inEdition, "bytes").map((cliff) =>
      cliff.name.startsWith("russian") ? { ...cliff, must: 2, aim: 1.2 } : cliff,
    ),
    ...packingCliffs(
      context,
      "100 MB",
      () => repeated(novel(), 100),
      (file) => ["line", file, "--json", "--threads", "1"],
      "bytes",
    ),
  ]);
}
