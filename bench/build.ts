import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** A built checkout of Tilewise: its command, and the subpaths of its library. */
export interface Build {
  readonly command: string;
  readonly main: typeof import("tilewise");
  readonly boggle: typeof import("tilewise/boggle");
  readonly rack: typeof import("tilewise/rack");
  readonly scrabble: typeof import("tilewise/scrabble");
  readonly node: typeof import("tilewise/node");
}

export async function loadBuild(folder: string): Promise<Build> {
  const { bin, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const load = <Module>(subpath: string): Promise<Module> =>
    import(pathToFileURL(resolve(folder, exports[subpath].default)).href);
  return {
    command: resolve(folder, bin.tilewise),
    main: await load("."),
    boggle: await load("./boggle"),
    rack: await load("./rack"),
    scrabble: await load("./scrabble"),
    node: await load("./node"),
  };
}
