import type { Core } from "@cuebox/core/base/core";
import { Refusal } from "@cuebox/core/base/refusal";
import { authenticate } from "@cuebox/core/domains/access/authenticate";
import type { Yoga } from "../graphql/yoga.ts";
import { type AgentQueue, inTurn } from "../http/agent-queue.ts";
import { readJson } from "../http/json.ts";
import { originOf } from "../http/origin.ts";
import { proofOf } from "../http/proof.ts";
import type { Route } from "../http/route.ts";

export function graphqlRoute(core: Core, yoga: Yoga, queue: AgentQueue): Route {
  return {
    path: /^\/graphql$/,
    methods: ["GET", "POST"],
    failures: "graphql",
    handle: inTurn(queue, async (request, response) => {
      const actor = await authenticate(core, proofOf(request));
      if (request.method === "POST") {
        const body = await readJson(request);
        if (typeof body !== "object" || body === null || !("query" in body)) {
          throw new Refusal("INVALID", 'The body must be one JSON object with a "query".');
        }
        // Yoga takes a body that is already parsed from here.
        Object.assign(request, { body });
      }
      await yoga.handle(request, response, { actor, origin: originOf(request), overHttp: true });
    }),
  };
}
