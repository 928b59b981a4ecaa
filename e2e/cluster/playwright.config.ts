import { defineConfig } from "@playwright/test";
import base from "../playwright.config.ts";

export default defineConfig({
  ...base,
  projects: [{ name: "cluster", testDir: "." }],
  outputDir: "../test-results",
  globalSetup: undefined,
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
