import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { expect, test } from "vitest";
import { save, scratch } from "./run.js";

/** A file, what it imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ["src/boggle/solve/deep/down/a.ts", "src/scrabble/rules/b.ts", "boggle-imports-only-what-is-under-it"],
  ["src/boggle/solve/deep/down/c.ts", "src/lexicon/formats/d.ts"],
  ["src/base/a.ts", "src/text/b.ts", "base-imports-only-what-is-under-it"],
  ["src/tiles/formats/a.ts", "src/lexicon/b.ts", "tiles-imports-only-what-is-under-it"],
  ["src/node/files/a.ts", "src/cli/output/b.ts", "node-imports-only-what-is-under-it"],
  ["src/cli/boggle/a.ts", "src/node/threads/b.ts"],
  ["src/scrabble/rules/a.ts", "src/scrabble/review/b.ts", "scrabble-imports-in-order"],
  ["src/scrabble/review/a.ts", "src/scrabble/rules/b.ts"],
  ["src/boggle/a.ts", "src/boggle/formats/b.ts", "boggle-imports-in-order"],
  ["src/boggle/index.ts", "src/boggle/game/b.ts"],
  ["src/chess/a.ts", "src/base/b.ts", "every-folder-is-in-the-table"],
  ["src/boggle/odd/a.ts", "src/base/b.ts", "every-folder-is-in-the-table"],
  ["src/cli/a.ts", "src/rack/index.ts", "an-index-is-for-users"],
  ["src/index.ts", "src/node/files/b.ts", "the-main-index-runs-anywhere"],
  ["src/line/grade/a.ts", "node:fs", "only-node-and-cli-use-node"],
  ["src/node/files/c.ts", "node:fs"],
  ["src/line/a.test.ts", "node:fs"],
  ["src/rack/a.ts", "kernels/rack/b.ts", "kernels-are-reached-by-their-boundary"],
  ["src/rack/c.ts", "kernels/rack/b.boundary.ts"],
  ["kernels/rack/a.boundary.ts", "kernels/rack/b.ts", "a-boundary-imports-only-boundaries"],
  ["kernels/rack/a.ts", "src/base/b.ts", "kernels-import-only-kernels"],
  ["web/src/ui/a.ts", "src/rack/b.ts", "the-app-uses-the-public-library"],
  ["web/src/ui/c.ts", "tilewise/node", "the-app-runs-in-a-browser"],
  ["web/src/ui/d.ts", "tilewise/rack"],
  ["web/src/state/a.ts", "web/src/ui/b.ts", "state-imports-only-the-floors-below"],
  ["web/src/engine/a.ts", "web/src/state/b.ts", "engine-imports-only-the-floors-below"],
  ["web/src/state/store/a.ts", "web/src/state/inputs/b.ts", "state-imports-in-order"],
  ["web/src/screens/play/a.ts", "web/src/screens/boggle/b.ts", "no-screen-imports-another-game"],
  ["web/src/screens/boggle/round/a.ts", "web/src/screens/boggle/b.ts"],
  ["web/src/state/c.ts", "web/src/engine/b.ts"],
  ["web/src/odd/a.ts", "web/src/base/b.ts", "every-folder-is-in-the-table"],
  ["src/words/a.ts", "no-such-package", "every-import-is-found"],
];

test("a forbidden import fails the lint at any depth, even of a type alone, and an allowed one passes", () => {
  for (const file of ["package.json", ".dependency-cruiser.js"]) save(file, readFileSync(file));
  for (const file of ["dist/node.js", "dist/rack.js"]) save(file, "");
  for (const [file, target] of IMPORTS) {
    const isOurs = target.endsWith(".ts");
    const specifier = isOurs ? `./${posix.relative(posix.dirname(file), target).replace(/ts$/, "js")}` : target;
    if (isOurs) save(target, "export type B = 1;");
    save(file, `import type { B } from "${specifier}";\nexport type A = B;`);
  }
  const program = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const { status, stdout } = spawnSync(process.execPath, [program, "src", "kernels", "web/src"], {
    cwd: scratch,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: "1" },
  });
  const broken = [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${file} ${rule}`);
  expect(broken.sort()).toEqual(IMPORTS.flatMap(([file, , rule]) => (rule ? `${file} ${rule}` : [])).sort());
  expect(status).not.toBe(0);
});

test("no folder holds more than 15 source files", () => {
  const files = ["src", "kernels", "web/src"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => join(root, path)))
    .filter((path) => /(?<!\.test)\.(?:tsx?|css)$/.test(path) && !path.includes("generated"));
  const folders = files.map(dirname);
  expect(new Set(folders).size).toBeGreaterThan(30);
  expect([...new Set(folders)].filter((folder) => folders.filter((each) => each === folder).length > 15)).toEqual([]);
});
