import type { Author, Write } from "../base/write.ts";
import type { SourceLink } from "../domains/planner/quotes.ts";
import type { Brief } from "../domains/planner/read-attempts.ts";
import { aboutQuestion } from "../domains/questions/key.ts";
import { omitLongColumns, type QuestionRecord } from "../domains/questions/read-questions.ts";
import { inboxTier } from "../domains/questions/tier.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import type { LockedQuestion } from "./with-question.ts";

export const thePlanner: Author = { id: null, name: "The planner" };

/** From now on only a human answers it. */
async function routeToHuman(
  write: Write,
  ticket: LockedTicket,
  question: QuestionRecord,
): Promise<QuestionRecord> {
  if (question.route === "HUMAN") return question;
  const isOpen = question.status === "OPEN";
  if (isOpen) write.record(ticket, { type: "question.escalated", ...aboutQuestion(question) });

  return write.queries.question.update({
    where: { id: question.id },
    data: {
      route: "HUMAN",
      inboxTier: isOpen ? inboxTier({ ...question, route: "HUMAN" }, ticket.state) : undefined,
    },
    omit: omitLongColumns,
  });
}

export interface Escalation {
  reason: string;
  answer?: string | null;
  sources?: SourceLink[];
  brief?: Brief | undefined;
}

/** Ends the attempt with no answer. A reason that the server gave when it was asked stands. */
export async function escalate(
  write: Write,
  ticket: LockedTicket,
  questionId: string,
  { reason, ...findings }: Escalation,
): Promise<void> {
  const { queries } = write;
  const attempt = await queries.plannerAttempt.findUniqueOrThrow({
    where: { questionId },
    include: { question: { omit: omitLongColumns } },
  });
  if (!attempt.deadline) return;
  const state = attempt.question.status === "OPEN" ? "ESCALATED" : "DROPPED";
  await queries.plannerAttempt.updateMany({
    where: { questionId },
    data: {
      ...findings,
      state,
      reason: attempt.reason ?? reason,
      deadline: null,
    },
  });
  await routeToHuman(write, ticket, attempt.question);
  write.changedProject(ticket.projectId);
}

export async function takeOverIfOpen(
  write: Write,
  { ticket, question }: LockedQuestion,
): Promise<QuestionRecord> {
  return question.status === "OPEN" ? routeToHuman(write, ticket, question) : question;
}
