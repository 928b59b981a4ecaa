import { Prisma } from "@cuebox/db/generated/client";

/**
 * Joins `raised` to a ticket `t`, for `effectivePriority`. A blocker is as urgent as the most urgent
 * ready ticket that waits behind it, or else that one's priority would change nothing.
 */
export function joinRaised(projectId: string): Prisma.Sql {
  return Prisma.sql`LEFT JOIN (
    WITH RECURSIVE waiting (id, priority) AS (
      SELECT id, priority FROM "Ticket"
      WHERE "projectId" = ${projectId}::uuid AND state IN ('READY', 'NEEDS_REVISION') AND priority < 'NORMAL'
      UNION
      SELECT b.id, w.priority FROM waiting w
      JOIN "TicketLink" l ON l."toId" = w.id AND l.kind = 'BLOCKS'
      JOIN "Ticket" b ON b.id = l."fromId" AND b.state NOT IN ('DONE', 'CANCELLED')
    ) SELECT id, min(priority) AS priority FROM waiting GROUP BY id) raised ON raised.id = t.id`;
}

export const effectivePriority = Prisma.sql`LEAST(t.priority, raised.priority)`;
