import type { Client } from "@cuebox/client/client";
import type { ImageStore } from "@cuebox/client/images";
import { resultBytes, shorten } from "@cuebox/client/result-size";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { fitResult } from "./fit/fit-result.ts";
import { getImage, imagesOfAnswers } from "./images/show-images.ts";
import { instructions as usualInstructions } from "./instructions.ts";
import { acknowledge } from "./new-answers.ts";
import { skill } from "./skill/skill.ts";
import { explain } from "./tool-error.ts";
import { type AgentInput, type Call, clientHints, type Tool, type WaitLimits } from "./tool.ts";
import { tools } from "./tools/all-tools.ts";

export interface BridgeOptions {
  client: Client;
  images: ImageStore;
  /** Where the agent works. Without it, images are given as data. */
  directory?: string;
  version: string;
  /** Says which agent this is. Without it, the token is the agent. */
  identify?: (clientName: string | undefined) => Promise<AgentInput>;
  /** How long a wait lasts, for a client that allows longer calls than most. */
  waitSeconds?: number | undefined;
  instructions?: string | undefined;
  /** For a bridge that ends with its call: does work after the result, and before the agent's next call. */
  later?: Later;
}

type Later = (work: () => Promise<void>) => void;

// Most clients give up on a call after 60 s.
const usualWait: WaitLimits = { defaultSeconds: 25, longestSeconds: 50 };

// Or else a client would hold a stream open for news that never comes.
const capabilities = { tools: { listChanged: false }, prompts: { listChanged: false } };

function progressReporter({ mcpReq }: ServerContext): Call["progress"] {
  const { _meta: { progressToken } = {} } = mcpReq;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone also aborts the call.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

function refuse(error: unknown, renameField?: Tool["renameField"]): CallToolResult {
  // A refusal may quote what the agent sent.
  const text = shorten(explain(error, renameField), resultBytes / 2);
  return { content: [{ type: "text", text }], isError: true };
}

async function callTool(
  tool: Tool,
  input: unknown,
  call: Call,
  later: Later,
): Promise<CallToolResult> {
  try {
    const { result, sent } = fitResult(await tool.run(input, call));
    const images = await imagesOfAnswers(call, sent);
    // The result of a cancelled call goes nowhere, so it must not count as a delivery.
    call.signal.throwIfAborted();
    const acknowledgeSent = (): Promise<void> => acknowledge(call.client, call.agent, sent);
    // No receipt waits for a repeat, so the result need not either.
    if (sent.some(({ repeat }) => !repeat)) await acknowledgeSent();
    else if (sent.length > 0) later(acknowledgeSent);
    return { ...result, content: [...result.content, ...images] };
  } catch (error) {
    return refuse(error, tool.renameField);
  }
}

export function createBridge(options: BridgeOptions): McpServer {
  const { client, version, identify, waitSeconds, instructions = usualInstructions } = options;
  const { images, directory } = options;
  const wait = waitSeconds
    ? { defaultSeconds: waitSeconds, longestSeconds: waitSeconds }
    : usualWait;
  const bridge = new McpServer(
    { name: "cuebox", title: "Cuebox", version },
    { instructions, capabilities },
  );
  bridge.registerPrompt(skill.name, { description: skill.description }, () => ({
    messages: [{ role: "user", content: { type: "text", text: skill.body } }],
  }));

  let leftOver: Promise<void> | undefined;
  const later: Later = options.later ?? ((work): void => void (leftOver = work()));

  for (const tool of tools) {
    const { name, title, description, inputSchema, outputSchema, readOnly = false } = tool;
    const listing = { title, description, inputSchema, outputSchema, ...clientHints(readOnly) };
    bridge.registerTool(name, listing, async (input, context) => {
      // oxlint-disable-next-line typescript/no-deprecated -- the one accessor that serves both revisions
      const agent = (await identify?.(bridge.server.getClientVersion()?.name)) ?? {};
      const { signal } = context.mcpReq;
      await leftOver;
      const progress = progressReporter(context);
      return callTool(
        tool,
        input,
        { client, images, directory, agent, wait, signal, progress },
        later,
      );
    });
  }
  bridge.registerTool(getImage.name, getImage.listing, (input, { mcpReq: { signal } }) =>
    getImage.run(input, { images, signal }).then((content) => ({ content }), refuse),
  );
  return bridge;
}
