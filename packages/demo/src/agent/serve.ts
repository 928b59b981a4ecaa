// A script in the place of a coding agent: a real process that speaks ACP and calls the real bridge.
import { randomUUID } from "node:crypto";
import { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk/unstable";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import {
  type Conversation,
  isSignedOut,
  loadConversation,
  saveConversation,
} from "./conversations.ts";
import { readScript, type Scene, takeStep } from "./steps.ts";

interface Session {
  conversation: Conversation;
  cwd: string;
  bridge: () => Promise<Client>;
}

// Made up, so that budgets can be seen to work.
const usage = { inputTokens: 900, outputTokens: 100, cachedReadTokens: 4000, totalTokens: 5000 };

async function connectBridge(server: acp.McpServer | undefined, cwd: string): Promise<Client> {
  if (!server || !("command" in server)) throw new Error("It was given no bridge.");
  const client = new Client({ name: "scripted", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: server.command, args: server.args, cwd }),
  );
  return client;
}

function openSession(
  conversation: Conversation,
  cwd: string,
  servers: acp.McpServer[] = [],
): Session {
  let bridge: Promise<Client> | undefined;
  return { conversation, cwd, bridge: () => (bridge ??= connectBridge(servers[0], cwd)) };
}

/** It makes the same call again while the bridge says so. */
async function callThroughOutage(
  bridge: Client,
  name: string,
  input: Record<string, unknown>,
  signal: AbortSignal,
): ReturnType<Client["callTool"]> {
  for (; ; await setTimeout(1000, undefined, { signal })) {
    const result = await bridge.callTool({ name, arguments: input }, { signal });
    const passes = /the same call again|safe to try again\./.test(JSON.stringify(result.content));
    if (!result.isError || !passes) return result;
  }
}

function sceneOf(
  { conversation, cwd, bridge }: Session,
  client: acp.AgentContext,
  signal: AbortSignal,
): Scene {
  const show = (update: acp.SessionUpdate): Promise<void> =>
    client.notify("session/update", { sessionId: conversation.id, update });
  return {
    conversation,
    cwd,
    client,
    signal,
    say: (text) =>
      show({
        sessionUpdate: "agent_message_chunk",
        content: { type: "text", text: `${text}\n\n` },
      }),
    async callTool(name, input) {
      const call = { toolCallId: randomUUID(), title: name };
      await show({ ...call, sessionUpdate: "tool_call", status: "in_progress" });
      const result = await callThroughOutage(await bridge(), name, input, signal);
      await show({
        ...call,
        sessionUpdate: "tool_call_update",
        status: result.isError ? "failed" : "completed",
      });
      if (result.isError) throw new acp.RequestError(-32_603, JSON.stringify(result.content));
      return Object(result.structuredContent);
    },
  };
}

async function takeTurn(scene: Scene, message: string): Promise<acp.PromptResponse> {
  const { conversation } = scene;
  if (conversation.heard.push(message) === 1) conversation.steps = readScript(message);
  saveConversation(conversation);
  await scene.say(`This is a scripted agent, on message ${conversation.heard.length}.`);
  try {
    for (let ends = false; !ends;) {
      scene.signal.throwIfAborted();
      if (conversation.steps[0] === "refuse") return { stopReason: "refusal", usage };
      ends = await takeStep(scene, conversation.steps[0] ?? "report done");
      conversation.steps.shift();
      saveConversation(conversation);
    }
    return { stopReason: "end_turn", usage };
  } catch (error) {
    if (scene.signal.aborted || Object(error).name === "AbortError")
      return { stopReason: "cancelled", usage };
    throw error;
  }
}

export async function serveScriptedAgent(): Promise<void> {
  let session: Session | undefined;
  let turn = new AbortController();
  // It is one class, declared by both Node and the DOM.
  const input = Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>;
  const connection = acp
    .agent({ name: "scripted" })
    .onRequest("initialize", () => ({
      protocolVersion: acp.PROTOCOL_VERSION,
      agentCapabilities: { sessionCapabilities: { resume: {} } },
    }))
    .onRequest("session/new", ({ params: { cwd, mcpServers } }) => {
      session = openSession({ id: randomUUID(), heard: [], steps: [] }, cwd, mcpServers);
      return { sessionId: session.conversation.id };
    })
    .onRequest("session/resume", ({ params: { sessionId, cwd, mcpServers } }) => {
      session = openSession(loadConversation(sessionId), cwd, mcpServers);
      return {};
    })
    .onRequest("session/prompt", ({ params, client }) => {
      if (!session) throw new acp.RequestError(-32_002, "There is no such session.");
      if (isSignedOut()) throw new acp.RequestError(-32_000, "Authentication required");
      turn = new AbortController();
      const text = params.prompt.map((block) => (block.type === "text" ? block.text : "")).join("");
      return takeTurn(sceneOf(session, client, turn.signal), text);
    })
    .onNotification("session/cancel", () => turn.abort())
    .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), input));
  await connection.closed;
  process.exit(0);
}
