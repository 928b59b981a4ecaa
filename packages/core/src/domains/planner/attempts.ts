import { addSeconds } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import type { Write } from "../../base/write.ts";
import { meterTokens } from "../runs/budgets.ts";
import type { LockedTicket } from "../tickets/locked-ticket.ts";

export interface PlannerCheck {
  works: boolean;
  message: string;
}

export const outOfTime = "The planner did not finish in time.";
export const serverStopped = "The server stopped while the planner was working.";

export interface Attempted {
  id: string;
  projectId: string;
  blocking: boolean;
  /** Set if it is with a human already, and the planner only gathers findings. */
  reason: string | null;
}

/**
 * Five minutes, for a model that thinks. A short answer window leaves half of itself to a human.
 * Undefined if there is no planner to make an attempt.
 */
export function attemptSeconds({ planner }: Core, ticket: LockedTicket): number | undefined {
  const seconds = Math.min(300, ticket.answerWindowSeconds / 2);
  if (planner) return Math.max(60, seconds);
  return ticket.hasLender ? seconds : undefined;
}

/** What a human has already comes last, and what blocks comes first. */
export function attemptPriority({
  reason,
  blocking,
}: Pick<Attempted, "reason" | "blocking">): number {
  return (reason ? 0 : 2) + Number(blocking);
}

/** A second look ends an attempt and a person waits for a reply, so they go first. A reading has time. */
export const priorities = { reading: -1, secondLook: 4, reply: 5 };

export async function queueAttempts(
  write: Write,
  questions: Attempted[],
  seconds: number,
): Promise<void> {
  const deadline = addSeconds(write.now, seconds);
  await write.queries.plannerAttempt.createMany({
    data: questions.map(({ id, projectId, reason }) => ({
      questionId: id,
      projectId,
      reason,
      deadline,
      state: "WAITING",
      sources: [],
    })),
  });
  for (const question of questions)
    write.enqueue("attempts", question.id, attemptPriority(question));
  write.wakeAt("attempt-deadlines", deadline);
}

export const budgetSpent = {
  DAILY_BUDGET: "The project's tokens for today are used up.",
  TICKET_BUDGET: "The ticket's tokens are used up.",
};

/** What the planner works on. */
export interface Subject {
  projectId: string;
  /** Null for a project's chat. */
  ticketId: string | null;
  /** The question of an attempt, the message of a reply, or a reading. */
  subjectId: string;
}

export async function meterPlanner(write: Write, subject: Subject, tokens: number): Promise<void> {
  if (tokens <= 0) return;
  await meterTokens(write, { id: subject.ticketId, projectId: subject.projectId }, tokens);
  const data = { tokensUsed: { increment: tokens } };
  await write.queries.plannerAttempt.updateMany({
    where: { questionId: subject.subjectId },
    data,
  });
  await write.queries.reading.updateMany({ where: { id: subject.subjectId }, data });
}
