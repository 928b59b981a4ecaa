// Going ahead on the recommendations of blocking questions that nobody has answered in time.
import type { Run } from "@cuebox/db/generated/client";
import type { EventOf } from "../base/events.ts";
import { theServer, type Write } from "../base/write.ts";
import { isPresumable } from "../domains/planner/topics.ts";
import { aboutQuestion } from "../domains/questions/key.ts";
import { tiers } from "../domains/questions/tier.ts";
import { blocksTicket } from "../domains/questions/windows.ts";
import { type LockedTicket, saveTicketFields } from "../domains/tickets/locked-ticket.ts";

interface Blocking {
  id: string;
  windowEndsAt: Date | null;
  isOpen: boolean;
  isPresumable: boolean;
}

async function listBlocking(write: Write, ticket: LockedTicket): Promise<Blocking[]> {
  const questions = await write.queries.question.findMany({
    where: { ticketId: ticket.id, ...blocksTicket },
  });
  return questions.map((question) => ({
    id: question.id,
    windowEndsAt: question.windowEndsAt,
    isOpen: question.status === "OPEN",
    isPresumable: isPresumable(question, ticket),
  }));
}

/** Stores, for claims to read, what may be done with the questions whose window has ended. */
export async function judgeOverdue(write: Write, ticket: LockedTicket): Promise<void> {
  for (const question of await listBlocking(write, ticket)) {
    await write.queries.question.updateMany({
      where: { id: question.id, windowEndsAt: { lte: write.now } },
      data: { presumption: question.isPresumable ? "DUE" : "RULED_OUT" },
    });
  }
  write.changedProject(ticket.projectId);
}

/** The questions stay open and keep their rank. They only stop holding up runs. */
export async function presume(write: Write, ticket: LockedTicket): Promise<void> {
  const presumed = await write.queries.question.updateManyAndReturn({
    where: { ticketId: ticket.id, ...blocksTicket },
    data: { presumption: "MADE", windowEndsAt: null },
    select: { id: true, number: true },
  });
  if (presumed.length === 0) return;
  ticket.provisional = true;
  await saveTicketFields(write, ticket, { provisional: true });
  for (const question of presumed.toSorted((a, b) => a.number - b.number))
    write.record(ticket, { type: "question.presumed", ...aboutQuestion(question) }, theServer);
}

/** Cancelling withdrew them, but the branch still holds the work that went ahead on them. */
export async function askPresumedAgain(
  write: Write,
  ticket: LockedTicket,
  { from }: EventOf<"ticket.moved">,
): Promise<void> {
  if (from !== "CANCELLED" || !ticket.provisional) return;
  const reopened = await write.queries.question.updateManyAndReturn({
    where: { ticketId: ticket.id, presumption: "MADE", status: "WITHDRAWN" },
    data: {
      status: "OPEN",
      route: "HUMAN",
      inboxTier: tiers.HUMAN.blocking,
      twinSet: null,
      revision: { increment: 1 },
    },
    select: { id: true, number: true },
  });
  for (const question of reopened.toSorted((a, b) => a.number - b.number))
    write.record(ticket, { type: "question.asked", ...aboutQuestion(question) }, theServer);
}

/** From when the run may go on with the recommendations: the end of the last window. Null if it may not. */
export async function findPresumeTime(
  write: Write,
  ticket: LockedTicket,
  { runnerId }: Run,
): Promise<Date | null> {
  if (!ticket.workAhead) return null;
  if ((await write.queries.runner.count({ where: { id: runnerId, sandboxed: true } })) === 0)
    return null;
  const blocking = await listBlocking(write, ticket);
  if (!blocking.every((question) => question.isOpen && question.isPresumable)) return null;
  return new Date(Math.max(...blocking.map(({ windowEndsAt }) => Number(windowEndsAt))));
}
