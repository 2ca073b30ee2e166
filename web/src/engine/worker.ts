import { expose } from "comlink";
import { boggle, findBest, heat, readBoard, roll, stopBest } from "./boggle.js";
import { line, stopLine } from "./line.js";
import { addList, lists, openList, removeList } from "./lists.js";
import { rack, tileSetNames } from "./rack.js";
import { equipment, moves, readTable, review } from "./scrabble.js";

const engine = {
  addList,
  boggle,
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
