// A KLV2 file of leave values, as wolges writes them and Macondo and MAGPIE read them. All its numbers are little-endian:
//   a u32 count of nodes, then a word graph of the leaves, with the tiles of each in order
//   a u32 count of values, then an f32 for each leaf, in the order of the graph

import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { tilesOfGraph } from "../../lexicon/formats/kwg.js";
import { NODE_BYTES, startsGraph, WordGraph } from "../../lexicon/formats/word-graph.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { TableReader } from "./table-file.js";

const COUNT_BYTES = 4;
const VALUE_BYTES = 4;

export function isKlv(head: Uint8Array, file: string | undefined): boolean {
  if (/\.(?:kwg|kad|klv)(?:\.gz)?$/i.test(file ?? "")) return false;
  return /\.klv2(?:\.gz)?$/i.test(file ?? "") || (head[COUNT_BYTES - 1] === 0 && startsGraph(head, COUNT_BYTES));
}

export function readKlv(bytes: Uint8Array, file: string | undefined, asked: TileSet | undefined): TableReader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const countAt = (at: number): number => (at + COUNT_BYTES <= bytes.length ? view.getUint32(at, true) : Number.NaN);
  const damaged = (): InputError =>
    new InputError("leaves", "this KLV2 file is damaged or cut short: its counts do not fit what it holds");
  const graphEnd = COUNT_BYTES + NODE_BYTES * countAt(0);
  const count = countAt(graphEnd);
  if (graphEnd + COUNT_BYTES + VALUE_BYTES * count !== bytes.length) throw damaged();
  if (count > LIMITS.tableLeaves)
    throw new InputError("limit", `has more leaves than the limit of ${grouped(LIMITS.tableLeaves)}`);
  const graph = new WordGraph(bytes.subarray(COUNT_BYTES, graphEnd), "leaves", "KLV2");
  if (graph.size !== count) throw damaged();

  const set = tilesOfGraph(graph, file, asked);
  const faces = [BLANK, ...set.tiles.map(({ face }) => face)];
  const table = new TableReader(set, file);
  let at = graphEnd + COUNT_BYTES;
  graph.walk<readonly string[]>(
    [],
    (leave, tile) => [...leave, faces[tile]],
    (leave) => {
      table.addLeave(leave, view.getFloat32(at, true), undefined);
      at += VALUE_BYTES;
    },
  );
  return table;
}
