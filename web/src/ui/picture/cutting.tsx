import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Doubt, Held } from "../../state/inputs/reading.js";
import { fail } from "../../state/messages.js";

const SIDE = 480;

async function draw(context: CanvasRenderingContext2D, held: Held, area: Doubt["area"]): Promise<void> {
  const bitmap = await createImageBitmap(held.picture);
  // There is room for a neighbour on each side.
  const zoom = SIDE / (area.width + 2 * area.height);
  const [width, height] = [area.width * zoom, area.height * zoom];
  const [left, top] = [(SIDE - width) / 2, (SIDE - height) / 2];
  const scale = (zoom * held.width) / bitmap.width;
  context.drawImage(bitmap, left - area.x * zoom, top - area.y * zoom, bitmap.width * scale, bitmap.height * scale);
  bitmap.close();
  context.fillStyle = "#0007";
  context.rect(0, 0, SIDE, SIDE);
  context.rect(left - 6, top - 6, width + 12, height + 12);
  context.fill("evenodd");
}

/** An area of a picture, with its surroundings dimmed. Give each area its own key. */
export function Cutting({ held, area, label }: { held: Held; area: Doubt["area"]; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context, held, area).catch(fail);
  }, []);
  return <canvas ref={canvas} class="cutting" width={SIDE} height={SIDE} role="img" aria-label={label} />;
}
