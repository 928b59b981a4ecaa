// The planner's tools, for an agent that calls them over MCP and not through a provider's API.
import { asSchema, type ToolSet } from "ai";
import { z } from "zod";
import type { ToolResult } from "./consultations.ts";
import type { Exchange } from "./model.ts";

export async function listTools(tools: ToolSet): Promise<object[]> {
  return Promise.all(
    Object.entries(tools).map(async ([name, { description, inputSchema }]) => ({
      name,
      description,
      inputSchema: await asSchema(inputSchema).jsonSchema,
    })),
  );
}

/** A call that ends the conversation is noted in `exchange.calls`. */
export async function runTool(
  tools: ToolSet,
  { name, input }: { name: string; input: unknown },
  exchange: Exchange,
  abortSignal: AbortSignal,
): Promise<ToolResult> {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  const parsed = await (tool && asSchema(tool.inputSchema).validate?.(input));
  if (!tool || !parsed?.success) {
    exchange.malformedCalls += 1;
    const problem =
      parsed?.success === false && parsed.error instanceof z.ZodError
        ? z.prettifyError(parsed.error)
        : `There are only these tools: ${Object.keys(tools).join(", ")}.`;
    return { text: `${problem}\nMend that and call again.`, isError: true };
  }
  if (!tool.execute) {
    exchange.calls = [{ toolName: name, input: parsed.value }];
    return { text: "Noted. End your turn now, with one word.", isError: false };
  }
  const output: unknown = await tool.execute(parsed.value, {
    toolCallId: name,
    messages: [],
    abortSignal,
  });
  // Gemini CLI fails on a result whose text is a JSON array.
  const result = Array.isArray(output) ? { results: output } : output;
  return { text: typeof result === "string" ? result : JSON.stringify(result), isError: false };
}
