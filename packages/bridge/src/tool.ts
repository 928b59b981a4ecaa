import type { Client } from "@cuebox/client/client";
import type { graphql } from "@cuebox/client/graphql";
import type { ImageStore } from "@cuebox/client/images";
import type { StandardSchemaWithJSON, ToolAnnotations } from "@modelcontextprotocol/server";
import { z } from "zod";
import { fields } from "./lenient.ts";
import { type NewAnswer, newAnswersOutput } from "./new-answers.ts";

export type AgentInput = ReturnType<typeof graphql.scalar<"AgentInput">>;

export interface WaitLimits {
  defaultSeconds: number;
  longestSeconds: number;
}

/** One call of a tool. */
export interface Call {
  client: Client;
  images: ImageStore;
  /** Where the agent's files are, if they are on this machine. */
  directory: string | undefined;
  agent: AgentInput;
  wait: WaitLimits;
  signal: AbortSignal;
  /** Tells the client that the call is alive, if it asked to be told. */
  progress: (message: string) => void;
}

export interface Excerpt<Facts> {
  facts: Facts;
  /** What is missing, each with the call that reads it. */
  leftOut: string[];
}

export interface Outcome<Facts = { next: string }> {
  facts: Facts;
  newAnswers: NewAnswer[];
  /**
   * The facts in about `room` bytes, beside the answers that are `sent`. A room of 0 gives the
   * least that will do. Any tool whose facts can be long needs this.
   */
  excerpt?: (room: number, sent: NewAnswer[]) => Excerpt<Facts>;
  /** The ids of the questions that the call named, whose answers go first. */
  awaited?: string[];
  /** An agent makes this call to get an answer that it has lost, so the facts make way for one. */
  repeatsFirst?: boolean;
}

interface Definition<Input extends z.ZodRawShape, Output extends z.ZodRawShape> {
  name: string;
  title: string;
  /** Some clients strip limits from schemas, so they are repeated in descriptions. */
  description: string;
  readOnly?: boolean;
  input: Input;
  output: Output;
  /** Maps the name of a field in the server's refusal to this tool's name for it. */
  renameField?: (field: string) => string;
  run: (
    input: z.output<z.ZodObject<Input>>,
    call: Call,
  ) => Promise<Outcome<z.output<z.ZodObject<Output>> & { next: string }>>;
}

export interface Tool extends Omit<Definition<never, never>, "input" | "output" | "run"> {
  inputSchema: StandardSchemaWithJSON;
  outputSchema: StandardSchemaWithJSON;
  run: (input: unknown, call: Call) => Promise<Outcome>;
}

const leftOut = z
  .array(z.string())
  .optional()
  .describe("What did not fit in this result, each with the call that reads it.");

// Gemini adds this to every tool.
export const addedByClients = ["wait_for_previous"];

/** Lists a schema but lets every value through, so that a refusal is in our words, not the SDK's. */
export function listedOnly(make: () => Record<string, unknown>): StandardSchemaWithJSON {
  let json: Record<string, unknown> | undefined;
  const list = (): Record<string, unknown> => (json ??= make());
  return {
    "~standard": {
      version: 1,
      vendor: "cuebox",
      validate: (value) => ({ value }),
      jsonSchema: { input: list, output: list },
    },
  };
}

export const listed = (schema: z.ZodType): StandardSchemaWithJSON =>
  listedOnly(() => z.toJSONSchema(schema, { io: "input" }));

/** Headless Codex cancels a tool without these hints, and Claude Code hides one without the flag. */
export function clientHints(readOnlyHint: boolean): {
  annotations: ToolAnnotations;
  _meta: Record<string, unknown>;
} {
  return {
    annotations: { readOnlyHint, destructiveHint: false, openWorldHint: false },
    _meta: { "anthropic/alwaysLoad": true },
  };
}

export function defineTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>({
  input,
  output,
  run,
  ...tool
}: Definition<Input, Output>): Tool {
  const inputSchema = fields(input, addedByClients);
  return {
    ...tool,
    inputSchema: listed(inputSchema),
    outputSchema: listed(z.object({ left_out: leftOut, ...output, new_answers: newAnswersOutput })),
    run: async (given, call) => run(inputSchema.parse(given), call),
  };
}
