// The bridge's way to the server from a sandbox. It cannot read the data directory to find the
// server, and Node's fetch takes no proxy, so it is given a port on loopback.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { type Address, imagesPath, plannerToolsPath } from "@cuebox/client/address";
import { createProxyServer } from "httpxy";

export interface Relay {
  host: string;
  close: () => void;
}

const imagePath = new RegExp(String.raw`^${imagesPath}(?:/[\da-f-]{36})?$`);

const isForBridge = (url: string): boolean =>
  url === "/graphql" || url === plannerToolsPath || imagePath.test(url);

/** It adds no credential: each request brings the run's own token. */
export async function openRelay(locate: () => Address): Promise<Relay> {
  const proxy = createProxyServer({ changeOrigin: true });
  // A broken connection tells the bridge that the server is away, and it tries again.
  async function pass(
    request: IncomingMessage,
    forward: (target: string) => Promise<unknown>,
  ): Promise<void> {
    try {
      if (!isForBridge(request.url ?? "")) throw new Error("Only the API is passed on.");
      await forward(locate().url);
    } catch {
      request.socket.destroy();
    }
  }
  const sockets = new Set<Socket>();
  const server = createServer(
    (request, response) => void pass(request, (target) => proxy.web(request, response, { target })),
  )
    .on(
      "upgrade",
      (request, _, head) =>
        void pass(request, (target) => proxy.ws(request, request.socket, { target }, head)),
    )
    .on("connection", (socket) =>
      sockets.add(socket.on("error", () => {}).once("close", () => sockets.delete(socket))),
    )
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  return {
    host: `127.0.0.1:${typeof address === "object" ? address?.port : ""}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
