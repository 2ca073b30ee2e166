import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { AnyInput } from "./input.js";

/** What the screen in view tells the header and the meanings. */
export interface Scene {
  /** For Undo and Redo. */
  readonly input?: AnyInput;
  /** For Share. */
  readonly link?: string;
  /** By default, the device's choice. */
  readonly list?: string;
  readonly tiles?: string;
  /** Whether offensive words and senses are hidden. */
  readonly isClean?: boolean;
}

export const scene: Signal<Scene> = signal({});
