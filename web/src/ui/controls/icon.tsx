import type { VNode } from "preact";

const PATHS = {
  rack: "M3 18h18M4 7h7v8H4zM13 7h7v8h-7z",
  board: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  boggle: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  line: "M4 6h16M4 12h16M4 18h10",
  lists: "M6 3h13v15H7a2 2 0 0 0-2 2V4zM5 20a1 1 0 0 0 1 1h13M9 8h6",
  words: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.2 15.2 21 21",
  play: "M8 5l11 7-11 7z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  unfold: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  meaning: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14",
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
