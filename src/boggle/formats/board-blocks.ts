import type { BoardLine } from "./board-heading.js";

/**
 * How many boards of one shape some rows look like: blocks of several rows between blank lines, or lines that each have
 * several rows between slashes. It is 1 if they look like no such thing.
 */
export function boardsAmong(rows: Iterable<BoardLine>): number {
  const [byGaps, byLines] = [new Blocks(), new Blocks()];
  let last: number | undefined;
  for (const { line } of rows) {
    byGaps.add(last !== undefined && line > last + 1);
    byLines.add(last !== undefined && line > last);
    last = line;
  }
  return Math.max(byGaps.count, byLines.count);
}

/** Counts blocks of rows, as long as they have one height. */
class Blocks {
  #ended: number = 0;
  #height: number = 0;
  #rows: number = 0;
  #isEven: boolean = true;

  add(startsBlock: boolean): void {
    if (startsBlock) {
      if (this.#ended++ === 0) this.#height = this.#rows;
      this.#isEven &&= this.#rows === this.#height;
      this.#rows = 0;
    }
    this.#rows++;
  }

  get count(): number {
    return this.#isEven && this.#rows === this.#height && this.#rows > 1 ? this.#ended + 1 : 1;
  }
}
