export type { Area, Pixels } from "./pixels.js";
export { type PictureOptions, readPicture } from "./reader/read.js";
export type { Doubt, GridReading, PictureReading, PositionReading } from "./reading.js";
export { type PictureSize, pictureSize } from "./size.js";
