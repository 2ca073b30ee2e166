import { createStore, type UseStore } from "idb-keyval";

type InStore = <Result>(work: (store: UseStore) => Promise<Result>) => Promise<Result>;

/** A store of IndexedDB whose failures are plain sentences. After one, it is opened afresh. */
export function openStore(database: string, name: string): InStore {
  let opened: UseStore | undefined;
  return async (work) => {
    try {
      opened ??= createStore(database, name);
      return await work(opened);
    } catch (error) {
      opened = undefined;
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      throw new Error(isFull ? "This browser's storage is full." : "This browser blocks storage for Tilewise.");
    }
  };
}
