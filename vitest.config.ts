import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

/** The tests that run kernels in their own process. They run once more on the debug build, with four times the cases. */
const KERNEL_TESTS = [
  "src/wasm/*.test.ts",
  "src/lexicon/*.test.ts",
  "src/boggle/{solve,paths}/*.test.ts",
  "src/boggle/proof/{bounder,prove}.test.ts",
  "src/{rack,line}/*.test.ts",
  "src/scrabble/{moves,endgame}/*.test.ts",
  "src/scrabble/players/twins.test.ts",
  "test/reentry.test.ts",
];

const SHARED = { setupFiles: ["test/seed.ts"], testTimeout: 120_000, hookTimeout: 120_000 };

/** While watching, a saved kernel is compiled again, and the tests that import it then run. */
const watchKernels: Plugin = {
  name: "watch-kernels",
  async watchChange(path) {
    if (!resolve(path).startsWith(resolve("kernels"))) return;
    const { buildKernels } = await import("./scripts/kernels/build.js");
    await buildKernels("src/generated/kernels", "release").catch(console.error);
  },
};

export default defineConfig({
  plugins: [watchKernels],
  test: {
    globalSetup: ["test/notice.ts"],
    // Vitest keeps a core free by default, which on two cores runs the files one by one.
    maxWorkers: "100%",
    projects: [
      // These leave nothing behind, so they share the modules that have been loaded.
      {
        test: {
          ...SHARED,
          name: "unit",
          isolate: false,
          include: ["{src,web/src}/**/*.test.ts"],
          exclude: KERNEL_TESTS,
        },
      },
      {
        test: {
          ...SHARED,
          name: "kernels",
          isolate: false,
          include: KERNEL_TESTS,
          env: { TILEWISE_RUNS: process.env.TILEWISE_RUNS ?? "50" },
        },
      },
      {
        test: { ...SHARED, name: "command", include: ["test/*.test.ts", "test/release/{commands,proof-log}.test.ts"] },
      },
      { test: { ...SHARED, name: "slow", include: ["test/slow/*.test.ts"] } },
      { test: { ...SHARED, name: "app", include: ["test/app/*.test.ts", "test/release/app*.test.ts"] } },
      {
        resolve: {
          alias: [{ find: /^.*\/generated\/kernels\//, replacement: `${resolve("src/generated/debug-kernels")}/` }],
        },
        test: {
          ...SHARED,
          name: "debug",
          isolate: false,
          globalSetup: ["test/debug-kernels.ts"],
          include: KERNEL_TESTS,
        },
      },
    ],
  },
});
