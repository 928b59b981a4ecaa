// A quote can be real and still not say what the answer does. So a fresh conversation is asked.
import { tool } from "ai";
import { z } from "zod";
import { anyText } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { abridged } from "../../base/wording.ts";
import { priorities } from "./attempts.ts";
import type { Model } from "./model.ts";
import { clipped, secondLookRules } from "./prompts.ts";
import type { Citation } from "./quotes.ts";

const verdict = z.object({
  supported: z.boolean(),
  reason: anyText(limits.answer).describe("In a sentence."),
});

const tools = {
  check_support: tool({
    description: "Say whether the quotes support the answer.",
    inputSchema: verdict,
  }),
};

export interface SecondLook {
  /** Null only after a plain yes. */
  objection: string | null;
  tokens: number;
}

export async function takeSecondLook(
  model: Model,
  { question, answer, citations }: { question: string; answer: string; citations: Citation[] },
  signal: AbortSignal,
): Promise<SecondLook> {
  const facts = {
    question: clipped(question, Math.floor(model.characters / 4)),
    answer,
    quotes: citations.map(({ passage }) => passage),
  };
  const { calls, failure, tokens } = await model.converse({
    system: secondLookRules,
    messages: [{ role: "user", content: JSON.stringify(facts, null, 1) }],
    tools,
    signal,
    rounds: 2,
    priority: priorities.secondLook,
  });
  const verdicts = calls.map(({ input }) => verdict.parse(input));
  if (failure || verdicts.length === 0)
    return {
      tokens,
      objection: `The planner's answer could not be checked. ${failure ?? "The second look gave no verdict."}`,
    };
  const against = verdicts.find(({ supported }) => !supported);
  return {
    tokens,
    objection: against
      ? `A second look found that the quotes do not support the planner's answer: ${abridged(against.reason, 1000)}`
      : null,
  };
}
