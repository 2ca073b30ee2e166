// ENABLE2K in the letters of each tile set. The commonest English letter becomes the set's commonest tile, the next
// becomes the next, and so on. A board, rack or text that is respelled alike then holds about the same words.

import { createLexicon, type Lexicon, TILE_SET_NAMES, type Tile, type TileSet, tileSet } from "tilewise";
import { loadLexicon } from "tilewise/node";
import { dataFile, steadyRandom } from "../measure.js";
import { type Case, type Cliff, lazy } from "./compare.js";

export interface Edition {
  readonly name: string;
  readonly tiles: TileSet;
  /** What Boggle is given. It needs no tiles to play a list in its own letters. */
  readonly boggleTiles?: TileSet;
  /** Respells the letters a to z of a text. */
  spell(text: string): string;
  lexicon(): Promise<Lexicon>;
}

const ENGLISH = tileSet("english");
/** With a to z, these make 40 letters. */
const MORE_LETTERS = "àáâäçèéêíñóöúü";
/** A tile that stands for no English letter is put into this many more words, so that the list has every tile. */
const WORDS_OF_A_SPARE_TILE = 200;

export const PLAIN: Edition = {
  name: "plain",
  tiles: ENGLISH,
  spell: (text) => text,
  lexicon: lazy(() => loadLexicon(dataFile("words/enable2k.txt"))),
};

const plainWords = lazy(async () => [...(await PLAIN.lexicon())]);

/** A set with no bag is taken to have the English one. */
const countOf = ({ face, count }: Tile): number =>
  count ?? ENGLISH.tiles.find((tile) => tile.face === face)?.count ?? 0;
const commonestFirst = (a: Tile, b: Tile): number => countOf(b) - countOf(a);
const isUnusual = (tile: Tile): boolean => countOf(tile) > 0 && !/^[a-z]$/.test(tile.face);

/** The face that stands for each English letter. */
function substitutes({ tiles }: TileSet): Map<string, string> {
  // Where a set has over 26 tiles, its accents and tiles of several letters are the ones worth timing.
  const byInterest = tiles.toSorted((a, b) => Number(isUnusual(b)) - Number(isUnusual(a)) || commonestFirst(a, b));
  const used = byInterest.slice(0, ENGLISH.tiles.length).sort(commonestFirst);
  // Where it has fewer, the rarest letters share the rarest tile.
  const letters = ENGLISH.tiles.toSorted(commonestFirst);
  return new Map(letters.map(({ face }, rank) => [face, used[Math.min(rank, used.length - 1)].face]));
}

function editionOf(name: string, tiles: TileSet): Edition {
  const faces = substitutes(tiles);
  const spell = (text: string): string => {
    let spelled = "";
    for (const letter of text) spelled += faces.get(letter) ?? letter;
    return spelled;
  };
  const lexicon = lazy(async () => {
    const words = (await plainWords()).map(spell);
    const random = steadyRandom(1);
    const spare = tiles.tiles.filter(({ face }) => ![...faces.values()].includes(face));
    const more = spare.flatMap(({ face }) =>
      Array.from({ length: WORDS_OF_A_SPARE_TILE }, () => words[random(words.length)] + face),
    );
    return createLexicon([...words, ...more], { casing: tiles.name === "turkish" ? "turkish" : "plain" });
  });
  return { name, tiles, spell, lexicon };
}

/** The English bag on 26 of 40 letters, picked by lot, so that letters past the 32nd are as busy as the others. */
function wideTiles(): TileSet {
  const random = steadyRandom(1);
  const unused = [...ENGLISH.tiles.map(({ face }) => face), ...MORE_LETTERS];
  const tiles = ENGLISH.tiles.map((tile) => ({ ...tile, face: unused.splice(random(unused.length), 1)[0] }));
  const all = [...tiles, ...unused.map((face) => ({ face, points: 0, count: 0 }))];
  return { ...ENGLISH, name: "wide", tiles: all.sort((a, b) => (a.face < b.face ? -1 : 1)) };
}

const EDITIONS: readonly Edition[] = [
  ...TILE_SET_NAMES.map((name) => ({ ...editionOf(`${name} tiles`, tileSet(name)), boggleTiles: tileSet(name) })),
  editionOf("40 letters", wideTiles()),
];

/** A job with each built-in tile set, and with an alphabet of over 32 letters. */
export function editionCliffs(caseOf: (edition: Edition) => Case | Promise<Case>, per?: string): Cliff[] {
  const plain = lazy(() => caseOf(PLAIN));
  return EDITIONS.map((edition) => ({ name: edition.name, plain, variant: () => caseOf(edition), per }));
}
