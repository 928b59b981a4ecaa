import { calls } from "../../support/planner.ts";
import { settled } from "./backlog.ts";

/** It searches once with the agent's words, and answers only if the settling text comes back. */
export async function plannerScript({ messages, tools }) {
  if (tools.includes("check_support"))
    return calls("check_support", { supported: true, reason: "The quote says so." });
  const { question } = JSON.parse(messages[0].text);
  const last = messages.at(-1);
  if (last.role !== "tool") return calls("search_knowledge", { query: question });
  const { quote } = settled.find(({ wordings }) => wordings.includes(question)) ?? {};
  const hit =
    quote && JSON.parse(last.text).find(({ text, citable }) => citable && text.includes(quote));
  if (!hit) return calls("escalate", { reason: "Nothing on record settles it." });
  const citations = [{ source: hit.source, quote }];
  return calls("answer_question", { answer: quote, topic: "technical", citations });
}
