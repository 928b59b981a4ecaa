// Which tickets can land. Each condition is on a ticket `t`, unless it takes a project.
import { Prisma } from "@cuebox/db/generated/client";

/** An earlier release's runner does not say what it pushed, so only the diff tells of its work. */
export function hasUnlandedWork(alias: "t" | "b"): Prisma.Sql {
  const ticket = Prisma.raw(alias);
  return Prisma.sql`${ticket}."landedAt" IS NULL AND ${ticket}.branch IS NOT NULL AND (${ticket}.head IS NOT NULL
    OR EXISTS (SELECT FROM "TicketDiff" d WHERE d."ticketId" = ${ticket}.id AND d.summary <> ''))`;
}

/**
 * The tickets `b`, with their landing `bl`, that must land before it. Those that it was built on
 * count whatever has become of them and of the link, since its branch holds their commits.
 */
export const unlandedBlockers = Prisma.sql`
  FROM "Ticket" b LEFT JOIN "TicketLanding" bl ON bl."ticketId" = b.id
  WHERE b.id = ANY (t."builtOnIds" || ARRAY(SELECT "fromId" FROM "TicketLink" WHERE "toId" = t.id AND kind = 'BLOCKS'))
    AND ${hasUnlandedWork("b")} AND bl.state IS DISTINCT FROM 'AWAITS_COMMAND'
    AND (b.id = ANY (t."builtOnIds")
      OR (b.state <> 'CANCELLED' AND bl.state IS DISTINCT FROM 'GONE' AND t.id <> ALL (b."builtOnIds")))`;

/** The tickets `t`, with their landing `l`, that wait for nothing but their turn. */
export function queueOf(projectId: string): Prisma.Sql {
  return Prisma.sql`
    FROM "TicketLanding" l JOIN "Ticket" t ON t.id = l."ticketId" JOIN "Project" p ON p.id = l."projectId"
    WHERE l."projectId" = ${projectId}::uuid AND l.state = 'QUEUED' AND l.commit = t.head
      AND p.landing <> 'OFF' AND NOT p.paused AND t.state = 'DONE' AND t."runId" IS NULL AND t."retryAt" IS NULL
      AND NOT EXISTS (SELECT FROM "Question" q WHERE q."ticketId" = t.id AND q."windowEndsAt" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM "TicketLanding" h WHERE h."projectId" = l."projectId" AND h."holdsQueue")
      AND NOT EXISTS (SELECT ${unlandedBlockers})`;
}

export function isLandingLive(projectId: string): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Run" WHERE "projectId" = ${projectId}::uuid AND "leaseUntil" IS NOT NULL AND lands)`;
}

export function hasLander(projectId: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Runner" WHERE "projectId" = ${projectId} AND lands AND "presentUntil" IS NOT NULL)`;
}

/** An agent that mended a conflict now might meet the next one at once, and each costs a review. */
export function awaitsQueue(projectId: string): Prisma.Sql {
  return Prisma.sql`
    EXISTS (SELECT FROM "TicketLanding" s WHERE s."ticketId" = t.id AND s.state = 'SENT_BACK' AND NOT s."isAddressed")
    AND (${isLandingLive(projectId)}
      OR (${hasLander(Prisma.sql`${projectId}::uuid`)} AND EXISTS (SELECT ${queueOf(projectId)})))`;
}
