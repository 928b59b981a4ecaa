import { createBridge } from "@cuebox/bridge/create-bridge";
import { stayConnected } from "@cuebox/bridge/stdio/stay-connected";
import type { Address } from "@cuebox/client/address";
import { createRemoteImages } from "@cuebox/client/images";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";

/** A script in the place of a coding agent. It speaks MCP to the real bridge. */
export interface AttachedAgent {
  call: (tool: string, input: Record<string, unknown>) => Promise<Record<string, unknown>>;
  /** Shows as there from now on. */
  connect: () => Promise<void>;
}

interface AgentOptions {
  address: Address;
  version: string;
  directory: string;
  branch: string;
  signal: AbortSignal;
}

const waitSeconds = 86_400;

export async function attachAgent(options: AgentOptions): Promise<AttachedAgent> {
  const { address, version, directory, branch, signal } = options;
  const client = createRemoteClient(() => address);
  const agent = { session: branch, directory, branch };
  const [near, far] = InMemoryTransport.createLinkedPair();
  const images = createRemoteImages(() => address);
  await createBridge({ client, images, version, waitSeconds, identify: async () => agent }).connect(
    far,
  );
  const mcp = new Client({ name: "scripted", version });
  await mcp.connect(near);
  signal.addEventListener("abort", () => void mcp.close());

  return {
    async call(name, input) {
      const timeout = waitSeconds * 2000;
      const result = await mcp.callTool({ name, arguments: input }, { timeout });
      if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
      return Object(result.structuredContent);
    },
    connect: () => stayConnected(client, agent, signal),
  };
}
