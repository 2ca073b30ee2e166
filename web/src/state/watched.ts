import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any one component, and tells those who watch it when it is set. */
export class Watched<Value> {
  #value: Value;
  readonly #watchers = new Set<(value: Value) => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const watcher of [...this.#watchers]) watcher(value);
  }

  /** Returns the way to stop. */
  watch(watcher: (value: Value) => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, show] = useState(watched.value);
  useLayoutEffect(() => {
    show(watched.value);
    return watched.watch(show);
  }, [watched]);
  return watched.value;
}
