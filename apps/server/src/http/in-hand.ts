import type { Server, ServerResponse } from "node:http";

export interface RequestsInHand {
  keep: (response: ServerResponse, waits: boolean, handle: () => Promise<void>) => void;
  /** Takes no more requests, and resolves once those in hand have ended or been cut off. */
  close: () => Promise<void>;
}

const graceForWaitsMs = 1000;
// Under the 10 s after which Docker kills.
const graceMs = 8000;

export function keepRequests(server: Server): RequestsInHand {
  const inHand = new Map<ServerResponse, { waits: boolean; ended: Promise<unknown> }>();
  let closing = false;

  async function drain(): Promise<void> {
    while (inHand.size > 0) await Promise.all([...inHand.values()].map(({ ended }) => ended));
  }

  function cutWaits(): void {
    for (const [response, { waits }] of inHand) if (waits) response.destroy();
  }

  return {
    keep(response, waits, handle) {
      if (closing) response.shouldKeepAlive = false;
      // Clients keep idle connections for as long as this says. After a change of network all are
      // dead, and each would cost a time-out of its own.
      else response.setHeader("Keep-Alive", "timeout=10");
      // A handler may go on after its caller has left, and it still needs the database.
      const closed = new Promise((resolve) => response.once("close", resolve));
      const ended = Promise.all([closed, handle()]).finally(() => inHand.delete(response));
      inHand.set(response, { waits, ended });
    },
    async close() {
      closing = true;
      for (const response of inHand.keys()) response.shouldKeepAlive = false;
      const closed = new Promise((resolve) => server.close(resolve));
      const timers = [setTimeout(cutWaits, graceForWaitsMs)];
      await Promise.race([
        drain(),
        new Promise((resolve) => timers.push(setTimeout(resolve, graceMs))),
      ]);
      for (const timer of timers) clearTimeout(timer);
      server.closeAllConnections();
      await closed;
    },
  };
}
