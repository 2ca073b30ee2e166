import { expose } from "comlink";
import { equipment, moves, readTable, review } from "./board/engine.js";
import { boggle, casingOf, findBest, heat, readBoard, roll, stopBest } from "./boggle/engine.js";
import { line, stopLine } from "./line/engine.js";
import { addList, lists, openList, removeList } from "./lists/engine.js";
import { rack, tileSetNames } from "./rack/engine.js";

const engine = {
  addList,
  boggle,
  casingOf,
  equipment,
  findBest,
  heat,
  line,
  lists,
  moves,
  openList,
  rack,
  readBoard,
  readTable,
  removeList,
  review,
  roll,
  stopBest,
  stopLine,
  tileSetNames,
};

export type Engine = typeof engine;

expose(engine);
