import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    maxWorkers: 2,
    globalSetup: "support/global-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Two copies of graphql, one for Node and one for Vite, would not know each other's types.
    alias: { graphql: "graphql/index.js" },
  },
});
