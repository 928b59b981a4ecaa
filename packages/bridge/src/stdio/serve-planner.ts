// The bridge of an agent that is lent to the planner. The server names the tools, and runs them.
import { once } from "node:events";
import { type Address, plannerToolsPath } from "@cuebox/client/address";
import { errorOf } from "@cuebox/client/client";
import { post } from "@cuebox/client/post";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { clientHints, listedOnly } from "../tool.ts";

const listing = z.array(
  z.object({
    name: z.string(),
    description: z.string(),
    inputSchema: z.record(z.string(), z.unknown()),
  }),
);
const result = z.object({ text: z.string(), isError: z.boolean() });

interface PlannerBridge {
  locate: () => Address;
  version: string;
  /** JSON, from the server. */
  tools: string;
}

function createPlannerBridge({ locate, version, tools }: PlannerBridge): McpServer {
  const bridge = new McpServer(
    { name: "cuebox", title: "Cuebox", version },
    { capabilities: { tools: { listChanged: false } } },
  );
  for (const { name, description, inputSchema } of listing.parse(JSON.parse(tools))) {
    // None of them touches the agent's machine.
    const listed = {
      description,
      inputSchema: listedOnly(() => inputSchema),
      ...clientHints(true),
    };
    bridge.registerTool(name, listed, async (input, { mcpReq }) => {
      const address = locate();
      const url = new URL(plannerToolsPath, address.url);
      const response = await post(address, { name, input }, mcpReq.signal, url);
      const error = errorOf(response);
      if (error) throw error;
      const { text, isError } = result.parse(response.data);
      return { content: [{ type: "text", text }], isError };
    });
  }
  return bridge;
}

export async function servePlannerOverStdio(options: PlannerBridge): Promise<void> {
  const served = serveStdio(() => createPlannerBridge(options));
  await once(process.stdin, "end");
  await served.close();
}
