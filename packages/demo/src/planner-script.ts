// The demo's stand-in for a model. It searches once, and says what came back.
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import type { ModelRequest, Reply } from "./model/script.ts";
import { citedAnswer } from "./morning.ts";

const hits = z.array(z.object({ source: z.string(), title: z.string(), text: z.string() }));
const asked = z.object({ question: z.string(), recommended_by_agent: z.string().optional() });
const usage = { inputTokens: 1400, outputTokens: 90 };

const call = (name: string, input: object): Reply => ({
  toolCalls: [{ name, arguments: input }],
  usage,
});

async function* slowly(text: string): AsyncGenerator<string> {
  for (const word of text.split(/(?<= )/)) {
    await setTimeout(35);
    yield word;
  }
}

function conclude(question: string, found: z.output<typeof hits>): Reply {
  const source = found.find(({ text }) => text.includes(citedAnswer.quote))?.source;
  if (source && question === citedAnswer.question) {
    return call("answer_question", {
      answer: citedAnswer.answer,
      topic: "technical",
      citations: [{ source, quote: citedAnswer.quote }],
    });
  }
  return call("escalate", { reason: "Nothing on record settles it." });
}

function reply(found: z.output<typeof hits>, suggestion: string | undefined): Reply {
  const [best] = found;
  const finding = best
    ? `The closest thing on record is “${best.title}”: ${best.text.split("\n").at(-1)}`
    : "I searched the knowledge base, and it is silent on that.";
  const text = slowly(
    `${finding}\n\nI am the demo's script, so a search is all that I can do. A real model would weigh what it finds.`,
  );
  return { ...(suggestion && call("suggest_answer", { answer: suggestion })), text, usage };
}

export async function plannerScript({ system, messages, tools }: ModelRequest): Promise<Reply> {
  if (tools.includes("confirm_ready")) return call("confirm_ready", {});
  if (tools.includes("check_support")) {
    const supported = messages[0]?.text.includes(citedAnswer.quote) ?? false;
    return call("check_support", { supported, reason: "The script knows only one quote." });
  }
  const isAttempt = tools.includes("escalate");
  const json = isAttempt ? messages[0]?.text : system.split("\n\nThe question:\n")[1];
  const about = json ? asked.parse(JSON.parse(json)) : undefined;
  const last = messages.at(-1);
  if (last?.role !== "tool")
    return call("search_knowledge", {
      query: isAttempt ? about?.question : `${about?.question ?? ""} ${last?.text}`,
    });
  if (!last.text.startsWith("[")) return { usage };
  const found = hits.parse(JSON.parse(last.text));
  return isAttempt
    ? conclude(about?.question ?? "", found)
    : reply(found, about?.recommended_by_agent);
}
