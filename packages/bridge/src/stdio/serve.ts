import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Address } from "@cuebox/client/address";
import { createRemoteImages } from "@cuebox/client/images";
import { createRemoteClient } from "@cuebox/client/remote-client";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createBridge } from "../create-bridge.ts";
import type { AgentInput } from "../tool.ts";
import { locateCheckout } from "./checkout.ts";
import { announce } from "./stay-connected.ts";

interface StdioOptions {
  /** What it throws becomes a tool error, so the bridge starts even when nothing is set up. */
  locate: () => Address;
  version: string;
  waitSeconds: number | undefined;
  /** Where the agent works. */
  directory: string;
  /** The token's name already says which client this is. */
  tokenNamesClient: boolean;
  instructions: string | undefined;
}

const longestClientName = 100;

/** Serves one agent on standard input and output, until it closes them. */
export async function serveOverStdio(options: StdioOptions): Promise<void> {
  const { locate, directory, tokenNamesClient, ...settings } = options;
  const client = createRemoteClient(locate);
  const session = randomUUID();
  const checkout = locateCheckout(directory);
  const leaving = new AbortController();
  let announced: Promise<void> | undefined;

  async function identify(clientName: string | undefined): Promise<AgentInput> {
    const where = await (await checkout)();
    const agent = {
      ...where,
      session,
      client: tokenNamesClient ? null : clientName?.trim().slice(0, longestClientName) || null,
    };
    // Most sessions never ask anything, and those cost the server nothing.
    await (announced ??= announce(client, agent, leaving.signal));
    return agent;
  }

  const images = createRemoteImages(locate);
  const served = serveStdio(() =>
    createBridge({ ...settings, client, images, directory, identify }),
  );
  await once(process.stdin, "end");
  leaving.abort();
  await served.close();
}
