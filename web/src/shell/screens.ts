import type { VNode } from "preact";
import { solverInput } from "../screens/boggle/solver/input.js";
import { tableInput } from "../screens/boggle/table/input.js";
import { lineInput } from "../screens/line/input.js";
import { playInput } from "../screens/play/input.js";
import { rackInput } from "../screens/rack/input.js";
import { boardInput } from "../screens/scrabble/input.js";
import { searchInput } from "../screens/study/input.js";
import type { AnyInput } from "../state/inputs/input.js";
import type { Texts } from "../state/store/records.js";
import type { IconName } from "../ui/controls/icon.js";

/** A screen is given the fields of its address. One that has an input reads that instead. */
export type Screen = (props: { fields: Texts }) => VNode | null;

interface Listing {
  readonly title: string;
  /** The tab that it lies under. A screen of that name is in the bar, with that icon. */
  readonly tab: IconName;
  readonly input?: AnyInput;
  load(): Promise<{ Screen: Screen }>;
}

/** Every screen, by its name in an address. The first is for a first visit. */
export const SCREENS: Readonly<Record<string, Listing>> = {
  rack: { title: "Rack", tab: "rack", input: rackInput, load: () => import("../screens/rack/screen.js") },
  board: {
    title: "Board",
    tab: "board",
    input: boardInput,
    load: () => import("../screens/scrabble/analysis/screen.js"),
  },
  boggle: {
    title: "Boggle",
    tab: "boggle",
    input: solverInput,
    load: () => import("../screens/boggle/solver/screen.js"),
  },
  line: { title: "Line", tab: "line", input: lineInput, load: () => import("../screens/line/screen.js") },
  play: { title: "Play", tab: "play", input: playInput, load: () => import("../screens/play/screen.js") },
  round: { title: "Boggle round", tab: "play", load: () => import("../screens/boggle/round/screen.js") },
  table: {
    title: "Boggle table",
    tab: "play",
    input: tableInput,
    load: () => import("../screens/boggle/table/screen.js"),
  },
  game: { title: "Scrabble game", tab: "play", load: () => import("../screens/scrabble/game/screen.js") },
  words: { title: "Words", tab: "words", input: searchInput, load: () => import("../screens/study/screen.js") },
  deck: { title: "Deck", tab: "words", load: () => import("../screens/study/deck-screen.js") },
  lists: { title: "Lists", tab: "lists", load: () => import("../screens/lists/screen.js") },
};
