import { defineConfig } from "vitest/config";
import shared from "../vitest.config.ts";

export default defineConfig({
  test: { ...shared.test, dir: "meaning", globalSetup: "meaning/global-setup.ts" },
});
