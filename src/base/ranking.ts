/** Keeps the `size` items of highest rank. Of equals, the one that came first stays ahead. */
export class Ranking<Item> {
  /** An item has to rank above this to be kept. */
  floor: number;
  readonly #size: number;
  #entries: { readonly rank: number; readonly item: Item }[] = [];

  constructor(size: number, floor: number = -1) {
    this.#size = size;
    this.floor = floor;
  }

  add(rank: number, item: Item): void {
    if (rank <= this.floor) return;
    if (this.#size === 1) {
      this.#entries[0] = { rank, item };
      this.floor = rank;
      return;
    }
    const count = this.#entries.push({ rank, item });
    if (count === this.#size || count >= 2 * this.#size) this.#trim();
  }

  #trim(): void {
    this.#entries.sort((a, b) => b.rank - a.rank);
    if (this.#entries.length < this.#size) return;
    this.#entries.length = this.#size;
    this.floor = this.#entries[this.#size - 1].rank;
  }

  /** Best first. */
  items(): Item[] {
    if (this.#entries.length > 1) this.#trim();
    return this.#entries.map(({ item }) => item);
  }
}
