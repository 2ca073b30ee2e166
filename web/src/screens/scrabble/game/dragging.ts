import { useRef, useState } from "preact/hooks";

/** A finger that moves less, in pixels, taps. */
const SLACK = 8;

interface Dragging {
  /** The tile that is being dragged, and where it is on the screen. */
  readonly held: { readonly index: number; readonly x: number; readonly y: number } | undefined;
  /** The handlers for a tile. */
  handlersOf(index: number): Record<string, (event: PointerEvent) => void>;
}

export function useDragging(
  onTap: (index: number) => void,
  onDrop: (index: number, event: PointerEvent) => void,
): Dragging {
  const [held, setHeld] = useState<Dragging["held"]>();
  const press = useRef<{ x: number; y: number; isDrag: boolean } | undefined>(undefined);
  const end = (): void => {
    press.current = undefined;
    setHeld(undefined);
  };
  return {
    held,
    handlersOf: (index) => ({
      onPointerDown(event): void {
        if (!event.isPrimary || event.button !== 0) return;
        press.current = { x: event.clientX, y: event.clientY, isDrag: false };
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      },
      onPointerMove({ clientX: x, clientY: y, isPrimary }): void {
        const from = press.current;
        if (!from || !isPrimary) return;
        from.isDrag ||= Math.hypot(x - from.x, y - from.y) > SLACK;
        if (from.isDrag) setHeld({ index, x, y });
      },
      onPointerUp(event): void {
        if (!press.current?.isDrag || !event.isPrimary) return;
        setHeld(undefined);
        onDrop(index, event);
        // A mouse clicks after a drag too, at once.
        setTimeout(end);
      },
      onPointerCancel: end,
      onClick(): void {
        if (!press.current?.isDrag) onTap(index);
        end();
      },
    }),
  };
}
