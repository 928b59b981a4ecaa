// The official MCP client, in the place of a coding agent.
import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import type { Untyped } from "./api.ts";
import { sharedValidators } from "./shared-validators.ts";

type Input = Record<string, unknown>;

export interface TestAgent {
  mcp: Client;
  /** Resolves with the structured result, or rejects with the text of the tool error. */
  call: (tool: string, input?: Input) => Promise<Untyped>;
  ask: (question: string, input?: Input) => Promise<Untyped>;
  /** Waits as an agent does, call after call. */
  answerTo: (asked: { key: string; ticket: string }) => Promise<string | null>;
}

const withoutTicket = new Set(["search_knowledge", "get_knowledge"]);

/** Each call names `ticket`, unless it says otherwise. */
export async function connectAgent(transport: Transport, ticket?: string): Promise<TestAgent> {
  const mcp = new Client(
    { name: "test-agent", version: "1.0.0" },
    { jsonSchemaValidator: sharedValidators },
  );
  await mcp.connect(transport);
  // From now on the client checks each result against the tool's output schema.
  await mcp.listTools();

  const call: TestAgent["call"] = async (name, input) => {
    const given = withoutTicket.has(name) ? input : { ticket, ...input };
    const result: Untyped = await mcp.callTool({ name, arguments: given });
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  };
  return {
    mcp,
    call,
    ask: (question, input) => call("raise_question", { question, ...input }),
    async answerTo(asked) {
      for (;;) {
        const result = await call("wait_for_answer", { ticket: asked.ticket, keys: [asked.key] });
        if (result.state !== "answered") continue;
        return result.questions.find(({ key }: Untyped) => key === asked.key).answer;
      }
    },
  };
}

export function overHttp(url: string, token: string): Transport {
  const headers = { Authorization: `Bearer ${token}` };
  return new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit: { headers } });
}
