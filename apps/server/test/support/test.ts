// oxlint-disable no-empty-pattern -- Vitest reads a fixture's dependencies from its pattern
import { postgresUrl } from "@cuebox/testing/storage";
import { test as base, expect } from "vitest";
import { newRunner } from "./runner.ts";
import { startTestServer } from "./server.ts";
import { createTenant } from "./tenant.ts";

export { expect };

export const test = base.extend({
  sharedServer: [
    async ({}, use) => {
      const server = await startTestServer();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  server: async ({ sharedServer }, use) => {
    await use(sharedServer);
    expect(sharedServer.faults.splice(0)).toEqual([]);
  },
  clock: ({ server }, use) => use(server.clock),
  shop: async ({ server }, use) => {
    const shop = await createTenant(server);
    await use(shop);
    await shop.leave();
  },
  agent: async ({ shop }, use) => use(await shop.newAgent()),
  runner: async ({ shop }, use) => {
    await shop.move("READY");
    await use(await newRunner(shop));
  },
});

/** `npm test` has no time for it, so `npm run test:postgres` runs it. */
export const longTest = test.runIf(postgresUrl);

export const windowSeconds = 900;

/** Matches a refusal by its code and by words of its message. */
export function refusal(code, words = "") {
  return { code, message: expect.stringContaining(words) };
}

export function entry(prompt, fields = {}) {
  return { prompt, kind: "technical", blocking: true, ...fields };
}

export const goingAhead = { blocking: false, recommended_answer: "Yes" };

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
