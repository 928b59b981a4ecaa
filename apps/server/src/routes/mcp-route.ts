import { createBridge } from "@cuebox/bridge/create-bridge";
import type { ImageStore } from "@cuebox/client/images";
import type { Core } from "@cuebox/core/base/core";
import { requireAgentToken } from "@cuebox/core/domains/access/actor";
import { authenticate } from "@cuebox/core/domains/access/authenticate";
import { watchCredential } from "@cuebox/core/domains/access/watch-credential";
import { cancelCall, watchCall } from "@cuebox/core/use-cases/agents/cancel-calls";
import { downloadImage, uploadImages } from "@cuebox/core/use-cases/questions/images";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { z } from "zod";
import { createLocalClient } from "../graphql/local-client.ts";
import type { Yoga } from "../graphql/yoga.ts";
import { type AgentQueue, inTurn } from "../http/agent-queue.ts";
import { readJson } from "../http/json.ts";
import { originOf } from "../http/origin.ts";
import { bearerProof } from "../http/proof.ts";
import type { Route } from "../http/route.ts";

const requestId = z.union([z.string(), z.number()]).optional();
const message = z.object({
  id: requestId,
  method: z.string(),
  params: z.object({ requestId }).optional(),
});

export function mcpRoute(core: Core, yoga: Yoga, queue: AgentQueue, version: string): Route {
  /** By credential: what a call left to do after its result. */
  const leftOver = new Map<string, Promise<unknown>>();
  return {
    path: /^\/mcp$/,
    methods: ["POST"],
    failures: "jsonRpc",
    handle: inTurn(queue, async (request, response, endTurn) => {
      const proof = bearerProof(request.headers.authorization);
      const actor = requireAgentToken(await authenticate(core, proof));
      const body = await readJson(request);
      if (!proof || response.destroyed) return;
      const cutOff = (): void => void response.destroy();
      response.once("close", watchCredential(core, { proof, actor }, cutOff));

      const cancelled = new AbortController();
      const { id, method, params } = message.safeParse(body).data ?? {};
      if (method === "notifications/cancelled" && params?.requestId !== undefined) {
        await cancelCall(core, actor, params.requestId);
      } else if (method === "tools/call" && id !== undefined) {
        // Clients that share a token may share ids, so one that did not cancel must know what to do.
        const cancel = (): void =>
          cancelled.abort(new Error("The call was cancelled. Call again."));
        response.once("close", watchCall(core, actor, id, cancel));
      }

      const client = createLocalClient(
        yoga,
        { actor, origin: originOf(request) },
        cancelled.signal,
        endTurn,
      );
      const images: ImageStore = {
        upload: (files) => uploadImages(core, actor, {}, async () => files),
        download: (image) => downloadImage(core, actor, { id: image }),
      };
      const { credentialId } = actor;
      const closed = new Promise((resolve) => response.once("close", resolve));
      let own: Promise<unknown> | undefined;
      const later = (work: () => Promise<void>): void => {
        own = Promise.all([leftOver.get(credentialId), closed.then(work)]).finally(() => {
          if (leftOver.get(credentialId) === own) leftOver.delete(credentialId);
        });
        leftOver.set(credentialId, own);
      };
      await leftOver.get(credentialId);
      const handler = createMcpHandler(() => createBridge({ client, version, images, later }));
      await toNodeHandler(handler, { onerror: core.onError })(request, response, body);
      await own;
    }),
  };
}
