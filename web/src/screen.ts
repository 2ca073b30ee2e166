import type { Link } from "./link.js";
import type { ListInfo } from "./lists/engine.js";

/** What every screen is given. */
export interface ScreenProps {
  readonly link: Link;
  /** The id of the word list in use. */
  readonly list: string;
  readonly lists: readonly ListInfo[];
  readonly storageTrouble: string | undefined;
  /** Uses a list, and reads the stored ones again. */
  chooseList(id: string): void;
}
