// What tickets were built on.
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import { type Grounds, noGrounds } from "./work-ahead.ts";

// Links cannot form a circle, but bases can once links have been turned round.
const mostDepth = 100;

/** The condition on a blocker `b` under which others may be built on it before it is done. */
export const onlyWaitsForHuman = Prisma.sql`
  (b.built OR b.state = 'IN_REVIEW') AND b.type <> 'ANALYSIS' AND b.driver IS NOT DISTINCT FROM 'RUNNER'
  AND b.branch IS NOT NULL AND b."runId" IS NULL AND b."pinnedRunnerId" IS NULL
  AND NOT EXISTS (SELECT FROM "Question" WHERE "ticketId" = b.id AND "windowEndsAt" IS NOT NULL
                  AND purpose IS DISTINCT FROM 'REVIEW')
  AND NOT EXISTS (SELECT FROM "Basis" s JOIN "Ticket" u ON u.id = s."blockerId"
                  WHERE s."ticketId" = b.id AND s."isAhead" AND s.round <> u.round)`;

export async function readGrounds(queries: Queries, id: string): Promise<Grounds> {
  const [grounds] = await queries.$queryRaw<Grounds[]>`
    SELECT
      (SELECT COALESCE(json_agg('Q' || q.number ORDER BY q.number), '[]')
       FROM "Question" q LEFT JOIN "Answer" a ON a."questionId" = q.id
       WHERE q."ticketId" = t.id AND q.presumption = 'MADE' AND a."releasedAt" IS NULL) AS presumed,
      (SELECT COALESCE(json_agg(json_build_object(
         'key', b.key, 'state', b.state, 'isAhead', s."isAhead", 'isReworked', b.round <> s.round,
         'hasMoved', b.head IS DISTINCT FROM s.head,
         'isLinked', EXISTS (SELECT FROM "TicketLink" WHERE "fromId" = b.id AND kind = 'BLOCKS' AND "toId" = t.id)
       ) ORDER BY b.number), '[]')
       FROM "Basis" s JOIN "Ticket" b ON b.id = s."blockerId"
       WHERE s."ticketId" = t.id AND (s."isAhead" OR t."landedAt" IS NULL)) AS bases
    FROM "Ticket" t WHERE t.id = ${id}::uuid`;
  return grounds ?? noGrounds;
}

/** The tickets whose state or standing may follow from what has become of this one. */
export function dependentsOf(id: string): Prisma.Sql {
  return Prisma.sql`t.id = ANY (ARRAY(
    SELECT s."ticketId" FROM "Basis" s JOIN "Ticket" b ON b.id = s."blockerId"
    WHERE b.id = ${id}::uuid AND (s."isAhead" OR s.round <> b.round)))`;
}

/** Each of these tickets, and then all that were built ahead on it, directly or not, nearer ones first. */
export function loadBuiltAhead(
  { database: { client } }: Core,
  ids: string[],
): Promise<{ rootId: string; id: string }[]> {
  return client.$queryRaw`
    WITH RECURSIVE above ("rootId", id, depth) AS (
      SELECT id, id, 0 FROM unnest(${ids}::uuid[]) AS id
      UNION
      SELECT "rootId", s."ticketId", depth + 1
      FROM above JOIN "Basis" s ON s."blockerId" = above.id AND s."isAhead"
      JOIN "Ticket" t ON t.id = s."ticketId" AND t.state <> 'CANCELLED'
      WHERE depth < ${mostDepth}
    )
    SELECT "rootId", t.id FROM above JOIN "Ticket" t USING (id)
    GROUP BY "rootId", t.id ORDER BY max(depth), t.number`;
}

/** Those of these tickets on which others were built ahead. */
export async function listAheadBases(queries: Queries, ids: string[]): Promise<string[]> {
  const rows = await queries.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "blockerId" AS id FROM "Basis" WHERE "blockerId" = ANY (${ids}::uuid[]) AND "isAhead"`;
  return rows.map(({ id }) => id);
}

export function listDoneDependents(
  queries: Queries,
  id: string,
): Promise<{ key: string; head: string }[]> {
  return queries.$queryRaw`
    SELECT t.key, t.head FROM "Basis" s JOIN "Ticket" t ON t.id = s."ticketId"
    WHERE s."blockerId" = ${id}::uuid AND t.state = 'DONE' AND t.head IS NOT NULL AND t."landedAt" IS NULL
    ORDER BY t.number LIMIT 200`;
}

/** They are in the base branch, so a change to the blocker no longer reopens them. */
export async function forgetMerged(
  queries: Queries,
  blockerId: string,
  keys: string[],
): Promise<void> {
  await queries.$executeRaw`
    DELETE FROM "Basis" s USING "Ticket" t
    WHERE s."blockerId" = ${blockerId}::uuid AND t.id = s."ticketId" AND t.key IN (${Prisma.join(keys)})
      AND t.state = 'DONE'`;
}
