// What the stand-ins for Telegram and Slack share: the chats, and what a test can do to them.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { text as readText } from "node:stream/consumers";

export interface Shown {
  id: string;
  chat: string;
  text: string;
  /** The text in which the service finds formatting, links and mentions. */
  active: string;
  /** By label. */
  buttons: Record<string, string>;
}

export interface Sending {
  replyTo?: Shown;
  inGroup?: boolean;
}

export interface Account {
  /** Oldest first. */
  messages: () => Shown[];
  /** Each returns a function that sends the same event again. With no text it is a file. */
  say: (text: string | null, options?: Sending) => () => void;
  tap: (message: Shown, label: string, options?: Sending) => () => void;
}

export interface State {
  condition: "up" | "down" | "revoked";
  messages: Shown[];
  /** Calls that the real service would refuse. */
  violations: string[];
  /** The next write gets a 429 with this many seconds. */
  throttle: number;
  /** Slack fails this many readings of a thread. */
  failedReads: number;
}

export interface StandIn {
  kind: string;
  env: Record<string, string>;
  settings: { tokens: string[]; apiUrl: string };
  state: State;
  newAccount: () => Account;
  unconfirmed: () => number;
  listeners: () => number;
  /** Also ends the connections in hand. */
  become: (condition: State["condition"]) => void;
  close: () => void;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export function newState(): State {
  return { condition: "up", messages: [], violations: [], throttle: 0, failedReads: 0 };
}

/** Gives the seconds to wait if a write to that chat comes too soon, and else 0. */
export function pacer(state: State, now: () => number): (chat: string) => number {
  const nextAt = new Map<string, number>();
  return (chat) => {
    const isEarly = now() < (nextAt.get(chat) ?? 0);
    if (isEarly) state.violations.push(`too fast in ${chat}`);
    const wait = state.throttle || Number(isEarly);
    state.throttle = 0;
    nextAt.set(chat, now() + (wait || 1) * 1000);
    return wait;
  };
}

export async function serveJson(
  state: State,
  answer: (request: IncomingMessage, body: string, gone: AbortSignal) => Reply | Promise<Reply>,
): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    if (state.condition === "down") return void response.writeHead(502).end("<h1>Bad Gateway</h1>");
    void readText(request)
      .then((body) => answer(request, body, gone.signal))
      .then(({ status = 200, headers, body }) =>
        response
          .writeHead(status, { "Content-Type": "application/json", ...headers })
          .end(JSON.stringify(body)),
      )
      .catch((error: unknown) => {
        if (request.complete) state.violations.push(String(error));
        response.writeHead(400).end();
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  return { server, url: `http://127.0.0.1:${typeof address === "object" ? address?.port : 0}` };
}
