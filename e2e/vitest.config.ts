import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

// A fresh clone has no timings, so Vitest goes by size. These would start last and leave a core idle.
const slowFiles = ["agents/runner.test.ts", "faults/silent-database.test.ts"];
const isSlow = ({ moduleId }) => slowFiles.some((path) => moduleId.endsWith(path));

class SlowFirst extends BaseSequencer {
  async sort(files) {
    // oxlint-disable-next-line unicorn/no-array-sort -- it is the sequencer's method, not an array's
    const sorted = await super.sort(files);
    return sorted.toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: SlowFirst },
    globalSetup: "support/global-setup.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Two copies of graphql, one for Node and one for Vite, would not know each other's types.
    alias: { graphql: "graphql/index.js" },
  },
});
