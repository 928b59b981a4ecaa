import { setTimeout } from "node:timers/promises";
import { type FinishReason, type ModelMessage, stepCountIs, streamText } from "ai";
import type { PlannerSettings } from "../../base/settings.ts";
import { type Conversation, type Exchange, type Model, mostRounds } from "./model.ts";
import {
  connect,
  explain,
  inputTokensIn,
  isOverloadInReply,
  mostOutputTokens,
  providerOptions,
  toolsFor,
} from "./providers.ts";

const overloadWaitsMs = [500, 2000];

function whyCutShort(reason: FinishReason, providersReason: string | undefined): string | null {
  if (reason === "length") return "The model reached its limit of output.";
  if (reason === "content-filter") return "The model's provider withheld the reply.";
  return reason === "other" && providersReason === undefined
    ? "The model's reply broke off."
    : null;
}

/** Where a conversation stands at the start of a round. */
interface Progress {
  messages: ModelMessage[];
  text: string;
}

export function providerModel(settings: PlannerSettings): Model {
  const model = connect(settings);
  globalThis.AI_SDK_LOG_WARNINGS = false;

  /** Takes rounds from `progress` on, and notes each in it and in `exchange`. */
  async function takeRounds(
    { system, tools, signal, onText, rounds = mostRounds }: Conversation,
    progress: Progress,
    exchange: Exchange,
  ): Promise<void> {
    const starts: ModelMessage[][] = [];
    const { fullStream } = streamText({
      model,
      system,
      messages: progress.messages,
      tools: toolsFor(settings, tools),
      abortSignal: signal,
      stopWhen: stepCountIs(rounds - exchange.rounds),
      maxOutputTokens: mostOutputTokens(settings),
      maxRetries: 1,
      providerOptions,
      includeRawChunks: settings.provider === "anthropic",
      prepareStep: ({ messages }) => void starts.push(messages),
      onError: () => {},
    });
    let { text } = progress;
    let counted = 0;
    const count = (tokens: number): void => {
      exchange.tokens += tokens - counted;
      counted = tokens;
    };
    for await (const part of fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta") onText?.((text += part.text));
      if (part.type === "text-end") text += "\n\n";
      if (part.type === "raw") count(inputTokensIn(part.rawValue) ?? counted);
      if (part.type === "start-step") {
        exchange.calls = [];
        Object.assign(progress, { messages: starts.shift(), text });
      }
      if (part.type === "tool-call" && part.invalid) exchange.malformedCalls += 1;
      else if (part.type === "tool-call") exchange.calls.push(part);
      if (part.type === "finish-step") {
        const { inputTokens = 0, outputTokens = 0, inputTokenDetails } = part.usage;
        count(inputTokens - (inputTokenDetails.cacheReadTokens ?? 0) + outputTokens);
        counted = 0;
        exchange.rounds += 1;
        exchange.failure ??= whyCutShort(part.finishReason, part.rawFinishReason);
      }
    }
  }

  async function converse(conversation: Conversation): Promise<Exchange> {
    const { messages, signal, onText } = conversation;
    const exchange: Exchange = {
      tokens: 0,
      rounds: 0,
      calls: [],
      malformedCalls: 0,
      failure: null,
    };
    const progress = { messages, text: "" };
    for (const waitMs of [...overloadWaitsMs, undefined]) {
      try {
        await takeRounds(conversation, progress, exchange);
        break;
      } catch (error) {
        // A round that has called a tool may have done something, so it is not repeated.
        if (!waitMs || !isOverloadInReply(error) || exchange.calls.length > 0) {
          exchange.failure = explain(error, settings.apiKey);
          break;
        }
        onText?.(progress.text);
        await setTimeout(waitMs, undefined, { signal }).catch(() => {});
      }
    }
    if (signal.aborted) exchange.failure = String(signal.reason);
    return exchange;
  }
  // Three characters to a token leaves room for code and for other scripts.
  return { characters: settings.contextTokens * 3, converse };
}
