import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "web/src/**/*.test.ts", "test/*.test.ts", "test/release/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    globalSetup: ["test/notice.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
