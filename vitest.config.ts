import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { generateKernels } from "./scripts/kernels/build.js";

/** The tests that run kernels in their own process. They run once more on the debug build. */
const KERNEL_TESTS = [
  "src/wasm/*.test.ts",
  "src/lexicon/*.test.ts",
  "src/boggle/{solve,paths}/*.test.ts",
  "src/boggle/proof/{bounder,prove}.test.ts",
  "src/{rack,line}/*.test.ts",
  "src/scrabble/moves/*.test.ts",
  "src/scrabble/players/twins.test.ts",
  "test/reentry.test.ts",
];

/** The browser tests of `npm run test:app`, which would take `npm test` past its five minutes. */
const APP_TESTS = ["test/app/*.test.ts", "test/release/app-work.test.ts"];

const SHARED = { setupFiles: ["test/seed.ts"], testTimeout: 120_000, hookTimeout: 120_000 };

/** While watching, a saved kernel is compiled again, and the tests that import it then run. */
const watchKernels: Plugin = {
  name: "watch-kernels",
  watchChange: (path) =>
    resolve(path).startsWith(resolve("kernels")) ? generateKernels().catch(console.error) : undefined,
};

export default defineConfig({
  plugins: [watchKernels],
  test: {
    globalSetup: ["test/notice.ts"],
    // Vitest keeps a core free by default, which on two cores runs the files one by one.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...SHARED,
          name: "release",
          include: ["{src,web/src}/**/*.test.ts", "test/{,release/}*.test.ts"],
          exclude: APP_TESTS,
        },
      },
      { test: { ...SHARED, name: "slow", include: ["test/slow/*.test.ts"] } },
      { test: { ...SHARED, name: "app", include: APP_TESTS } },
      {
        resolve: {
          alias: [{ find: /^.*\/generated\/kernels\//, replacement: `${resolve("src/generated/debug-kernels")}/` }],
        },
        test: { ...SHARED, name: "debug", include: KERNEL_TESTS },
      },
    ],
  },
});
