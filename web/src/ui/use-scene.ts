import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../state/inputs/scene.js";
import { scene } from "../state/inputs/scene.js";

export function useScene(now: Scene): void {
  useLayoutEffect(() => {
    scene.value = now;
    return () => {
      if (scene.value === now) scene.value = {};
    };
  });
}
