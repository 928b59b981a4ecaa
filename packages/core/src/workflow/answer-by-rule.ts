import { abridged } from "../base/wording.ts";
import type { Write } from "../base/write.ts";
import type { EntryRecord } from "../domains/knowledge/read-entries.ts";
import { contentFor, fromDecision } from "../domains/questions/borrowed.ts";
import { omitLongColumns } from "../domains/questions/read-questions.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { storeAnswer } from "./store-answer.ts";

/** It is stored as an attempt that cites the rule, so that it is listed and overruled as the planner's answers are. */
export async function answerByRule(
  write: Write,
  ticket: LockedTicket,
  questionId: string,
  rule: EntryRecord,
): Promise<void> {
  const { queries } = write;
  const question = await queries.question.findUniqueOrThrow({
    where: { id: questionId },
    omit: omitLongColumns,
  });
  // The rule has this very prompt, whatever its text now calls the question.
  const borrowed = { ...fromDecision(rule), prompt: question.prompt };
  const sources = [{ source: rule.id, title: abridged(rule.title, 200) }];
  await queries.plannerAttempt.createMany({
    data: {
      questionId,
      projectId: ticket.projectId,
      state: "ANSWERED",
      answer: borrowed.text,
      sources,
    },
  });
  await storeAnswer(write, ticket, {
    question,
    content: contentFor(question, borrowed),
    by: "RULE",
    borrowed,
  });
}
