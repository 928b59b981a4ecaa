import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The files of one worker share its server.
    isolate: false,
    maxWorkers: 2,
    // As the command sets it, in apps/cli/src/wasm-tiering.ts.
    execArgv: ["--wasm-tiering-budget=1000000000"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // Two copies of graphql, one for Node and one for Vite, would not know each other's types.
    alias: { graphql: "graphql/index.js" },
  },
});
