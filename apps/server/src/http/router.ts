import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { Refusal } from "@cuebox/core/base/refusal";
import { failureBodies, sendFailure } from "./failures.ts";
import type { RequestsInHand } from "./in-hand.ts";
import { HttpRefusal } from "./json.ts";
import type { Route } from "./route.ts";

const contentSecurityPolicy = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

function setSafetyHeaders(response: ServerResponse): void {
  response.setHeader("Content-Security-Policy", contentSecurityPolicy);
  response.setHeader("X-Content-Type-Options", "nosniff");
  // "no-referrer" would also make browsers send "Origin: null" with our own posts.
  response.setHeader("Referrer-Policy", "same-origin");
  response.setHeader("Cache-Control", "no-store");
}

export function pathOf(request: IncomingMessage): string {
  return request.url?.split("?", 1)[0] ?? "/";
}

/** It names the route and not the path, which may hold a secret. */
export interface Served {
  request: IncomingMessage;
  route: string;
  status: number;
  seconds: number;
}

export interface RouterOptions {
  /** By name. The first whose path matches is used. */
  routes: Record<string, Route>;
  guard: (request: IncomingMessage) => void;
  inHand: RequestsInHand;
  onServed: (served: Served) => void;
  onError: (error: unknown) => void;
}

// What nginx logs for a caller who left before any answer.
const callerLeft = 499;

export function createRouter(options: RouterOptions): RequestListener {
  const { guard, inHand, onServed, onError } = options;
  const routes = Object.entries(options.routes);

  async function dispatch(
    request: IncomingMessage,
    response: ServerResponse,
    route: Route | undefined,
  ): Promise<void> {
    const path = pathOf(request);
    try {
      setSafetyHeaders(response);
      guard(request);
      if (!route) throw new Refusal("NOT_FOUND", `There is nothing at ${path}.`);
      if (!route.methods.includes(request.method ?? "")) {
        response.setHeader("Allow", route.methods.join(", "));
        throw new HttpRefusal(405, "INVALID", `This address takes ${route.methods.join(" or ")}.`);
      }
      await route.handle(request, response, route.path.exec(path)?.[1] ?? "");
    } catch (error) {
      if (!(error instanceof Refusal)) onError(error);
      sendFailure(response, error, failureBodies[route?.failures ?? "plain"]);
    }
  }

  return (request, response) => {
    const startedAt = performance.now();
    const path = pathOf(request);
    const [name = "none", route] = routes.find(([, each]) => each.path.test(path)) ?? [];
    response.once("close", () => {
      const status = response.headersSent ? response.statusCode : callerLeft;
      onServed({ request, route: name, status, seconds: (performance.now() - startedAt) / 1000 });
    });
    inHand.keep(response, route?.waits ?? false, () => dispatch(request, response, route));
  };
}
