import type { Queries } from "@cuebox/db/database";
import type { Prisma, TicketLanding } from "@cuebox/db/generated/client";
import type { LandingState } from "@cuebox/db/generated/enums";
import { takeTurn } from "../../base/locks.ts";
import type { Write } from "../../base/write.ts";
import type { LockedTicket } from "../tickets/locked-ticket.ts";

/** In these, a human's word on the ticket's commit stands. */
export const approvedStates: LandingState[] = [
  "QUEUED",
  "LANDING",
  "PULL_REQUEST",
  "AWAITS_COMMAND",
  "STUCK",
];

export function findLanding(queries: Queries, ticketId: string): Promise<TicketLanding | null> {
  return queries.ticketLanding.findUnique({ where: { ticketId } });
}

/** One ticket's landing can change those of others, so all of a project's share a lock. */
export async function lockLanding(
  write: Write,
  ticket: LockedTicket,
): Promise<TicketLanding | null> {
  await takeTurn(write.queries, "landing", ticket.projectId);
  return findLanding(write.queries, ticket.id);
}

type Fields = Omit<Prisma.TicketLandingCreateManyInput, "ticketId" | "projectId">;

/** What belongs to the state before is cleared. */
export async function enterState(
  write: Write,
  ticket: LockedTicket,
  fields: Fields,
): Promise<void> {
  const { id: ticketId, projectId } = ticket;
  const update = { note: null, holdsQueue: false, result: null, command: null, ...fields };
  await write.queries.ticketLanding.upsert({
    where: { ticketId },
    create: { ...update, ticketId, projectId },
    update,
  });
  write.changedProject(projectId);
}

/** The merged work that waits for a human's command. Every ticket in it has the same commit. */
export async function findWaitingResult(
  queries: Queries,
  projectId: string,
): Promise<string | null> {
  const where = { projectId, state: "AWAITS_COMMAND" } as const;
  return (await queries.ticketLanding.findFirst({ where }))?.result ?? null;
}

/** That commit is of no use any more, so all that is in it, or is being put on top, is merged anew. */
export async function dropWaitingResult(write: Write, projectId: string): Promise<void> {
  await write.queries.ticketLanding.updateMany({
    where: { projectId, state: { in: ["AWAITS_COMMAND", "LANDING"] } },
    data: { state: "QUEUED", result: null, command: null },
  });
  write.changedProject(projectId);
}

/** Why landing sent the ticket back, until a stage has dealt with it. */
export async function findOpenFeedback(queries: Queries, ticketId: string): Promise<string | null> {
  const landing = await findLanding(queries, ticketId);
  return landing?.state === "SENT_BACK" && !landing.isAddressed ? landing.feedback : null;
}
