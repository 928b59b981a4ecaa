// Agents' requests are served a few at a time, so that a person's never waits behind a burst of them.
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { bearerProof } from "./proof.ts";
import type { Route } from "./route.ts";

/** Resolves when it is the request's turn, with the function that ends the turn. */
export type AgentQueue = (request: IncomingMessage) => Promise<() => void>;

// A slow upload or a slow query must not stop the others.
const longestTurnMs = 250;
// Nor must a stream of new connections.
const longestAcceptingMs = 100;

/** The token is not checked yet. A false one gains nothing by looking like an agent's. */
function isAgents({ headers }: IncomingMessage): boolean {
  return /^cuebox_(?:agent|run)_/.test(bearerProof(headers.authorization)?.secret ?? "");
}

export function queueAgents(server: Server, atOnce: number): AgentQueue {
  const waiting: (() => void)[] = [];
  let free = atOnce;
  let hasAccepted = false;
  let isScheduled = false;
  server.on("connection", () => (hasAccepted = true));

  // Node accepts one connection in each round of its event loop, so those rounds must stay short.
  function admit(since: number): void {
    const isAccepting = hasAccepted && performance.now() - since < longestAcceptingMs;
    hasAccepted = false;
    if (isAccepting) return void setImmediate(admit, since);
    isScheduled = false;
    if (free === 0 || waiting.length === 0) return;
    free -= 1;
    waiting.shift()?.();
    schedule();
  }

  function schedule(): void {
    if (isScheduled || free === 0 || waiting.length === 0) return;
    isScheduled = true;
    setImmediate(admit, performance.now());
  }

  return async (request) => {
    if (!isAgents(request)) return () => {};
    await new Promise<void>((resolve) => {
      waiting.push(resolve);
      schedule();
    });
    let hasEnded = false;
    const timer = setTimeout(end, longestTurnMs);
    function end(): void {
      if (hasEnded) return;
      hasEnded = true;
      clearTimeout(timer);
      free += 1;
      schedule();
    }
    return end;
  };
}

type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  endTurn: () => void,
) => Promise<void>;

/** A handler that goes on to wait ends its turn early. */
export function inTurn(queue: AgentQueue, handle: Handler): Route["handle"] {
  return async (request, response) => {
    const endTurn = await queue(request);
    try {
      if (!response.destroyed) await handle(request, response, endTurn);
    } finally {
      endTurn();
    }
  };
}
