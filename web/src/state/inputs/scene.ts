import { useLayoutEffect } from "preact/hooks";
import { Watched } from "../watched.js";
import type { Editor } from "./input.js";

/** What the screen in view tells the header and the meanings. */
export interface Scene {
  /** For Undo and Redo. */
  readonly input?: Editor;
  /** For Share. */
  readonly link?: string;
  /** By default, the device's choice. */
  readonly list?: string;
  readonly tiles?: string;
  /** Whether offensive words and senses are hidden. */
  readonly isClean?: boolean;
}

export const scene = new Watched<Scene>({});

export function useScene(now: Scene): void {
  useLayoutEffect(() => {
    scene.set(now);
    return () => {
      if (scene.value === now) scene.set({});
    };
  });
}
