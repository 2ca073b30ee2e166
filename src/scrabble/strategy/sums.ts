/** The standard error of the mean of some numbers, from their count, mean and sum of squares. */
export function errorOf(count: number, mean: number, squares: number): number {
  return count > 1 ? Math.sqrt(Math.max(0, squares / count - mean * mean) / (count - 1)) : 0;
}

/** A running mean. It is 0 until a number has been added. */
export class Sums {
  count: number = 0;
  #sum: number = 0;
  #squares: number = 0;

  add(value: number): void {
    this.count++;
    this.#sum += value;
    this.#squares += value * value;
  }

  get mean(): number {
    return this.#sum / Math.max(this.count, 1);
  }

  get error(): number {
    return errorOf(this.count, this.mean, this.#squares);
  }
}
