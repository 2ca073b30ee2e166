import { proxy } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import { engine } from "../answer.js";
import type { Puzzle } from "./engine.js";
import type { Grid } from "./grid.js";

interface Progress {
  readonly grid: Grid;
  readonly points: number;
  readonly done: number;
}

interface BestSearch {
  /** Undefined while no search runs. */
  readonly progress: Progress | undefined;
  /** Gives the best board found, unless the user has gone to another board or screen meanwhile. */
  start(puzzle: Puzzle): Promise<Grid | undefined>;
  stop(): void;
}

/** The search for the best board. It is dropped when `board` changes. */
export function useBestSearch(board: string): BestSearch {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<object | undefined>(undefined);
  const drop = (): void => {
    running.current = undefined;
    setProgress(undefined);
    engine.stopBest();
  };
  useEffect(() => drop, [board]);
  return {
    progress,
    async start(puzzle): Promise<Grid | undefined> {
      const run = {};
      running.current = run;
      setProgress({ grid: puzzle.grid, points: 0, done: 0 });
      const show = (grid: Grid, points: number, done: number): void => {
        if (running.current === run) setProgress({ grid, points, done });
      };
      try {
        const grid = await engine.findBest(puzzle, proxy(show));
        return running.current === run ? grid : undefined;
      } finally {
        if (running.current === run) drop();
      }
    },
    stop: () => void engine.stopBest(),
  };
}
