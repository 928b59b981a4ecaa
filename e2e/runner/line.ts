import { connect, createServer } from "node:net";
import { listenOnLoopback } from "@cuebox/testing/ports";

/** A connection to a server on loopback, which can be cut, stalled and listened in on. */
export async function startLine(port) {
  const sockets = new Set();
  let requests = 0;
  const chunks = [];
  const line = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    near.on("data", (chunk) => (requests += Number(/^(?:GET|POST|PUT) \//.test(chunk))));
    near.on("data", (chunk) => chunks.push(chunk));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.on("close", () => sockets.delete(from)));
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${await listenOnLoopback(line)}`,
    /** Each subscription opens a socket of its own, so it counts too. */
    requests: () => requests,
    sent: () => String(Buffer.concat(chunks)),
    cut,
    /** What is open carries nothing any more, and stays open for good or for `ms`. New connections work. */
    stall(ms) {
      for (const socket of sockets) {
        socket.unpipe().resume();
        if (ms) setTimeout(() => socket.destroy(), ms);
      }
    },
    close: () => (cut(), line.close()),
  };
}
