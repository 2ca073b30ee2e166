import { defineConfig } from "vitest/config";

// Removing the installed packages afterwards is slow too.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
