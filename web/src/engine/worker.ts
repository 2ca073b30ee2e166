import { expose } from "comlink";
import { boggle, findBest, heat, readBoard, roll, stopBest } from "./boggle.js";
import { line, stopLine } from "./line.js";
import { addList, lists, openList, removeList } from "./lists.js";
import { rack, tileSetNames } from "./rack.js";

const engine = {
  addList,
  boggle,
  findBest,
  heat,
  line,
  lists,
  openList,
  rack,
  readBoard,
  removeList,
  roll,
  stopBest,
  stopLine,
  tileSetNames,
};

export type Engine = typeof engine;

expose(engine);
