import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { keepFocus } from "./controls.js";
import { Icon } from "./icon.js";
import "./tools.css";

/** On a phone, a board's tools are one row that scrolls, so that the answer stays on the first screen. A button unfolds it. */
export function Tools({ children }: { children: ComponentChildren }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div class={isOpen ? "tools open" : "tools"}>
      <div class="controls">{children}</div>
      <button
        type="button"
        class="quiet"
        aria-label="All tools"
        aria-expanded={isOpen}
        onMouseDown={keepFocus}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon name="unfold" />
      </button>
    </div>
  );
}
