import type { Page, Route } from "@playwright/test";

interface SocketValve {
  /** Drops every message both ways, and closes nothing. */
  stall: () => void;
  restore: () => void;
  /** Drops what the server pushes but lets pings through, so that the page is behind and cannot tell. */
  dropPushes: () => void;
}

/** Call it before the page loads. */
export async function socketValve(page: Page): Promise<SocketValve> {
  let mode: "open" | "stalled" | "noPushes" = "open";
  await page.routeWebSocket("**/graphql", (toPage) => {
    const toServer = toPage.connectToServer();
    toPage.onMessage((message) => {
      if (mode !== "stalled") toServer.send(message);
    });
    toServer.onMessage((message) => {
      const isPush = String(message).includes('"type":"next"');
      if (mode === "open" || (mode === "noPushes" && !isPush)) toPage.send(message);
    });
  });
  return {
    stall: () => (mode = "stalled"),
    restore: () => (mode = "open"),
    dropPushes: () => (mode = "noPushes"),
  };
}

/**
 * Live queries are pushed in no fixed order. The function that this returns keeps back all pushes
 * but one operation's, until its own result is called. Call this before the page loads.
 */
export async function pushOrder(page: Page): Promise<(first: string) => () => void> {
  let first: string | undefined;
  const held: (() => void)[] = [];
  await page.routeWebSocket("**/graphql", (toPage) => {
    const toServer = toPage.connectToServer();
    const queries = new Map<string, string>();
    toPage.onMessage((message) => {
      const { type, id, payload } = JSON.parse(String(message));
      if (type === "subscribe") queries.set(id, payload.query);
      toServer.send(message);
    });
    toServer.onMessage((message) => {
      const { type, id } = JSON.parse(String(message));
      if (first && type === "next" && !queries.get(id)?.startsWith(`subscription ${first}(`))
        held.push(() => toPage.send(message));
      else toPage.send(message);
    });
  });
  return (operation) => {
    first = operation;
    return () => {
      first = undefined;
      for (const send of held.splice(0)) send();
    };
  };
}

/** Hands the page's requests to answer a question to `handle`. Returns how to stop. */
export async function interceptAnswers(
  page: Page,
  handle: (route: Route) => Promise<void>,
): Promise<() => Promise<void>> {
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("questionAnswer(") ? handle(route) : route.fallback(),
  );
  return () => page.unroute("**/graphql");
}

/** Holds each request, and each socket message either way, for half of the round trip. */
export async function slowNetwork(page: Page, roundTripMs: number): Promise<void> {
  const later = (send: () => void): void => void setTimeout(send, roundTripMs / 2);
  await page.routeWebSocket("**/graphql", (toPage) => {
    const toServer = toPage.connectToServer();
    toPage.onMessage((message) => later(() => toServer.send(message)));
    toServer.onMessage((message) => later(() => toPage.send(message)));
  });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: roundTripMs,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}
