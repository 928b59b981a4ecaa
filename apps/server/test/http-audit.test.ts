import { auditServer } from "graphql-http";
import { expect, test } from "./support/test.ts";

test("a client is told to drop its idle connections before a request on a dead one times out", async ({
  server,
}) => {
  const { headers } = await fetch(`${server.url}/healthz`);
  expect(headers.get("Keep-Alive")).toBe("timeout=10");
});

test("the endpoint passes the audit of GraphQL over HTTP", async ({ server, shop }) => {
  const results = await auditServer({
    url: `${server.url}/graphql`,
    fetchFn: (url, options) =>
      fetch(url, {
        ...options,
        headers: { ...options?.headers, Authorization: `Bearer ${shop.api.token}` },
      }),
  });
  const failed = results.filter(({ status }) => status !== "ok");
  expect(results.length).toBeGreaterThan(50);
  expect(failed.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});
