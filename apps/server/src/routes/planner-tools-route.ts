import type { Core } from "@cuebox/core/base/core";
import { callPlannerTool } from "@cuebox/core/use-cases/planner/call-tool";
import { readJson, sendJson } from "../http/json.ts";
import { bearerProof } from "../http/proof.ts";
import type { Route } from "../http/route.ts";

/** Apart from GraphQL, so that the token of the planner's agent is unknown everywhere else. */
export function plannerToolsRoute(core: Core): Route {
  return {
    path: /^\/api\/v1\/planner\/tools$/,
    methods: ["POST"],
    // The bridge reads these as it does every other reply.
    failures: "graphql",
    waits: true,
    async handle(request, response) {
      const gone = new AbortController();
      response.once("close", () => gone.abort());
      const secret = bearerProof(request.headers.authorization)?.secret ?? "";
      const data = await callPlannerTool(core, secret, () => readJson(request), gone.signal);
      sendJson(response, 200, { data });
    },
  };
}
