import type { VNode } from "preact";
import type { Input } from "../state/store/records.js";

/** A screen is given the fields of its address. One that has an input reads that from the store instead. */
export type Screen = (props: { fields: Input }) => VNode | null;

export const TABS = ["rack", "board", "boggle", "line", "play", "lists"] as const;

interface Listing {
  readonly title: string;
  readonly tab: (typeof TABS)[number];
  load(): Promise<{ Screen: Screen }>;
}

/** The first is for a first visit. */
export const SCREENS: Readonly<Record<string, Listing>> = {
  rack: { title: "Rack", tab: "rack", load: () => import("../screens/rack/screen.js") },
  board: { title: "Board", tab: "board", load: () => import("../screens/scrabble/analysis/screen.js") },
  boggle: { title: "Boggle", tab: "boggle", load: () => import("../screens/boggle/solver/screen.js") },
  line: { title: "Line", tab: "line", load: () => import("../screens/line/screen.js") },
  play: { title: "Play", tab: "play", load: () => import("../screens/play/screen.js") },
  round: { title: "Boggle round", tab: "play", load: () => import("../screens/boggle/round/screen.js") },
  table: { title: "Boggle table", tab: "play", load: () => import("../screens/boggle/table/screen.js") },
  game: { title: "Scrabble game", tab: "play", load: () => import("../screens/scrabble/game/screen.js") },
  lists: { title: "Lists", tab: "lists", load: () => import("../screens/lists/screen.js") },
};
