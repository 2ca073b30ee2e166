import type { Message } from "../state/messages.js";
import { message } from "../state/messages.js";
import { DOUBLE_TAP_MS } from "../ui/controls/double-tap.js";

const FINGER_PX = 24;

/**
 * A step that offers Undo has taken something away, so the page moves, and the offer itself may come up under the finger.
 * The checking of a picture changes under the finger too.
 * The second tap of a double tap would press whatever is there by then. This drops it.
 */
export function dropSecondTaps(): void {
  let first: { tap: MouseEvent; before: Message | undefined; wasChecking: boolean } | undefined;
  const onClick = (tap: MouseEvent): void => {
    const said = message.value;
    const isChecking = (tap.target as Element).closest(".reading") !== null;
    const isSecond =
      first &&
      tap.detail > 0 &&
      tap.timeStamp - first.tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) < FINGER_PX;
    if (isSecond && ((said?.action && said !== first?.before) || isChecking || first?.wasChecking)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = { tap, before: said, wasChecking: isChecking };
  };
  addEventListener("click", onClick, { capture: true });
}
