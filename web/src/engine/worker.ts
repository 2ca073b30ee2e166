// All solving and playing happens here. Each part is loaded when it is first called.

import { expose } from "comlink";
import { InputError, servePool } from "tilewise";
import { NOT_LOADED } from "../base/phrases.js";
import { inAppWords } from "./advice.js";
import { HELPER } from "./pool.js";

const PARTS = {
  opening: () => import("./scrabble/opening.js"),
  analysis: () => import("./scrabble/analysis.js"),
  boggle: () => import("./boggle/solver.js"),
  downloads: () => import("./lists/downloads.js"),
  fitting: () => import("./scrabble/fitting-list.js"),
  game: () => import("./scrabble/game.js"),
  jobs: () => import("./jobs.js"),
  line: () => import("./line.js"),
  lists: () => import("./lists/catalogue.js"),
  own: () => import("./lists/own.js"),
  picture: () => import("./picture.js"),
  puzzle: () => import("./scrabble/puzzle.js"),
  rack: () => import("./rack.js"),
  review: () => import("./scrabble/review.js"),
  round: () => import("./boggle/round.js"),
  study: () => import("./study.js"),
  table: () => import("./boggle/table.js"),
  words: () => import("./meanings.js"),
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

if (self.name === HELPER) servePool(self);
else expose(Object.fromEntries(Object.entries(PARTS).map(([name, load]) => [name, loadedOnCall(load)])));
