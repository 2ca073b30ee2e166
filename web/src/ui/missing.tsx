import type { VNode } from "preact";
import { Notice } from "./notice.js";

/** In place of a game, a round or a deck that cannot be shown. `screen` is where another is started. */
export function Missing({ screen = "play", children }: { screen?: string; children: string }): VNode {
  return (
    <div class="catalogue">
      <Notice>{children}</Notice>
      <a class="more" href={`#/${screen}`}>
        Start another
      </a>
    </div>
  );
}
