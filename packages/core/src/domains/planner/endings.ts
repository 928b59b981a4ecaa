// The two ways in which a model ends an attempt. They run nothing, so a call of either is its last.
import { tool } from "ai";
import { z } from "zod";
import { anyText, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { type Exchange, mostRounds } from "./model.ts";
import { humanTopics } from "./topics.ts";

const answerInput = z.object({
  answer: text(limits.answer).describe("For the agent: what to do, in a sentence or two."),
  topic: anyText(limits.name).describe(
    `What the question is really about: one of technical, ${Object.keys(humanTopics).join(", ")}.`,
  ),
  citations: z
    .array(
      z.object({
        source: anyText(limits.path).describe("An entry's id, a ticket's key, or file:PATH."),
        quote: anyText(limits.answer).describe("Its exact words."),
      }),
    )
    .max(10)
    .default([]),
});

const escalateInput = z.object({
  reason: text(limits.answer),
  findings: anyText(limits.answer)
    .nullish()
    .describe("What the sources say, and what they leave open."),
  choices: z
    .array(z.object({ choice: text(limits.answer), meaning: text(limits.answer) }))
    .max(limits.suggestions)
    .nullish()
    .describe("Each answer that the human might give, and in a sentence what it would mean."),
  suggested_answer: anyText(limits.answer).nullish(),
});

export const endings = {
  answer_question: tool({
    description: "Answer the agent, from sources that you have read.",
    inputSchema: answerInput,
  }),
  escalate: tool({ description: "Pass the question to a human.", inputSchema: escalateInput }),
};

export type Proposal = z.output<typeof answerInput>;
export type Referral = z.output<typeof escalateInput>;

function whyUnfinished({ failure, malformedCalls, rounds }: Exchange): string {
  if (failure) return failure;
  if (malformedCalls > 0) return "The model sent malformed tool calls, and did not finish.";
  return rounds >= mostRounds
    ? `The planner did not finish within ${mostRounds} rounds.`
    : "The model ended without answering or escalating.";
}

/** Whatever is not plainly an answer passes the question on. */
export function readEnding(exchange: Exchange): Proposal | Referral {
  const callOf = (name: string): unknown =>
    exchange.failure ? undefined : exchange.calls.find(({ toolName }) => toolName === name)?.input;
  return (
    escalateInput.safeParse(callOf("escalate")).data ??
    answerInput.safeParse(callOf("answer_question")).data ?? { reason: whyUnfinished(exchange) }
  );
}
