import type { VNode } from "preact";

const PATHS = {
  rack: "M3 18h18M4 7h7v8H4zM13 7h7v8h-7z",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  boggle: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  line: "M4 6h16M4 12h16M4 18h10",
  lists: "M6 3h13v15H7a2 2 0 0 0-2 2V4zM5 20a1 1 0 0 0 1 1h13M9 8h6",
  auto: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zv18M12 8l5-3M12 13l8-5M12 18l9-6",
  day: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  night: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
