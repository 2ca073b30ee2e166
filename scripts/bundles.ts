// What the bundles of the library and of the command share.

import { basename } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";

/** Leaves the imports that match to be loaded at run time, from the file that `rename` gives. */
export function external(filter: RegExp, rename: (path: string) => string, importer: RegExp = /./): Plugin {
  return {
    name: String(filter),
    setup: (plugin) =>
      plugin.onResolve({ filter }, (found) =>
        found.kind === "dynamic-import" && importer.test(found.importer)
          ? { path: rename(found.path), external: true }
          : undefined,
      ),
  };
}

export const BUNDLE_OPTIONS: BuildOptions = {
  bundle: true,
  outdir: "dist",
  platform: "node",
  target: "node20.19",
  packages: "external",
  logLevel: "warning",
  plugins: [external(/generated\/\w+-(?:words|library)\.js$/, (path) => `./${basename(path)}`)],
};
