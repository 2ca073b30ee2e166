export type { TypedTile } from "../tiles/typed-tiles.js";
export type { PlayedTile, RackOptions, RackWord } from "./play.js";
export { formatRack, parseRack, type Rack } from "./rack.js";
export { bestWord, type RackWordsOptions, rackWords } from "./words.js";
