// All solving and playing happens here. Each part is loaded when it is first called.

import { expose } from "comlink";
import { InputError } from "tilewise";
import { NOT_LOADED } from "./parts/phrases.js";
import { inAppWords } from "./words/advice.js";

const PARTS = {
  board: () => import("./board/engine.js"),
  boggle: () => import("./boggle/engine.js"),
  downloads: () => import("./storage/downloads.js"),
  game: () => import("./game/engine.js"),
  jobs: () => import("./work/jobs.js"),
  line: () => import("./line/engine.js"),
  lists: () => import("./lists/engine.js"),
  rack: () => import("./rack/engine.js"),
  review: () => import("./review/engine.js"),
  round: () => import("./round/engine.js"),
  table: () => import("./table/engine.js"),
  words: () => import("./words/engine.js"),
};

type Called<Part> = {
  [Name in keyof Part]: Part[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
    : never;
};

export type Engine = { [Name in keyof typeof PARTS]: Called<Awaited<ReturnType<(typeof PARTS)[Name]>>> };

function loadedOnCall(load: () => Promise<object>): object {
  const call =
    (name: string | symbol) =>
    async (...given: unknown[]): Promise<unknown> => {
      const part = await load().catch(() => Promise.reject(new Error(NOT_LOADED)));
      try {
        return await Reflect.get(part, name)(...given);
      } catch (error) {
        throw error instanceof InputError ? new Error(inAppWords(error)) : error;
      }
    };
  return new Proxy({}, { get: (_, name) => call(name) });
}

expose(Object.fromEntries(Object.entries(PARTS).map(([name, load]) => [name, loadedOnCall(load)])));
