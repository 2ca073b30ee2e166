import type { VNode } from "preact";
import { Notice } from "./notice.js";

/** In place of a game or a round that cannot be shown. */
export function Missing({ children }: { children: string }): VNode {
  return (
    <div class="catalogue">
      <Notice>{children}</Notice>
      <a class="more" href="#/play">
        Start another
      </a>
    </div>
  );
}
