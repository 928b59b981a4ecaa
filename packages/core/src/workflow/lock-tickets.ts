import { Prisma } from "@cuebox/db/generated/client";
import type { Write } from "../base/write.ts";
import { hasLender } from "../domains/runs/lenders.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";

/**
 * The ticket's row lock serialises everything on it: question numbers, answers and moves. Rows are
 * locked in id order, and without blocking inserts that merely refer to them.
 */
export function lockTickets(write: Write, condition: Prisma.Sql): Promise<LockedTicket[]> {
  return write.queries.$queryRaw<LockedTicket[]>`
    SELECT t.id, t."projectId", t.key, t."runId", p.pipelines, t.type, t.stage, t.state, t."pausedFrom", t.driver, t."checkoutHash",
           t."waitingBehind", t."windowEndsAt", p."answerWindowSeconds", ${hasLender(Prisma.sql`p.id`)} AS "hasLender",
           EXISTS (SELECT FROM "KnowledgeEntry" WHERE "projectId" = p.id AND standing) AS "hasRules",
           p.landing, t.head, t."landedAt", p."workAhead", t.provisional, t.built,
           t.branch IS NOT NULL AND EXISTS (SELECT FROM "Basis" WHERE "ticketId" = t.id) AS "hasBases",
           t.branch IS NOT NULL AND EXISTS (SELECT FROM "Basis" WHERE "blockerId" = t.id) AS "isBasis"
    FROM "Ticket" t JOIN "Project" p ON p.id = t."projectId"
    WHERE ${condition}
    ORDER BY t.id
    FOR NO KEY UPDATE OF t`;
}

export async function lockTicketById(write: Write, id: string): Promise<LockedTicket> {
  const [ticket] = await lockTickets(write, Prisma.sql`t.id = ${id}::uuid`);
  if (!ticket) throw new Error(`Ticket ${id} is referred to but does not exist.`);
  return ticket;
}
