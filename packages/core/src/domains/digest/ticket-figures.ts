import type { Queries } from "@cuebox/db/database";
import { Prisma, type TicketState } from "@cuebox/db/generated/client";
import type { Period } from "./period.ts";

export interface DigestTicket {
  key: string;
  title: string;
}

export interface FinishedTicket extends DigestTicket {
  /** What it built, in its agent's words. */
  summary: string | null;
}

export interface WaitingTicket extends DigestTicket {
  state: TicketState;
  provisional: boolean;
  built: boolean;
  waitingBehind: number;
  /** The first blocking question that is open on it. */
  questionId: string | null;
  prompt: string | null;
}

export interface Listed<Item> {
  /** The first few of `count`. */
  items: Item[];
  count: number;
}

const mostListed = 20;
const waitingStates = Prisma.raw("('WAITING_FOR_ANSWER', 'IN_REVIEW')");

function listed<Item>(rows: (Item & { count: number })[]): Listed<Item> {
  return { items: rows, count: rows[0]?.count ?? 0 };
}

/**
 * The summary is of the stage that did the work, which is the first. Later ones review it. A second round tells only of
 * what it mended, so the first report leads, and the last follows.
 */
export async function findFinished(
  queries: Queries,
  period: Period,
): Promise<Listed<FinishedTicket>> {
  const rows = await queries.$queryRaw<(FinishedTicket & { count: number })[]>`
    SELECT t.key, t.title, count(*) OVER ()::int AS count, (
      SELECT concat_ws(E'\\nLater: ', told[1], nullif(told[cardinality(told)], told[1])) FROM (
        SELECT array_agg(summary ORDER BY id) AS told FROM "StageReport" WHERE "ticketId" = t.id AND outcome = 'DONE'
          AND stage IS NOT DISTINCT FROM (SELECT stage FROM "StageReport" WHERE "ticketId" = t.id ORDER BY id LIMIT 1)
      ) reports WHERE told IS NOT NULL
    ) AS summary
    FROM "Event" e JOIN "Ticket" t ON t.id = e."ticketId"
    WHERE e.type = 'ticket.moved' AND e.data ->> 'to' = 'DONE' AND t.state = 'DONE'
      AND e."createdAt" >= ${period.from}::timestamp AND e."createdAt" < ${period.to}::timestamp
      AND t."projectId" = ANY (${period.projectIds}::uuid[])
    GROUP BY t.id ORDER BY max(e."createdAt") DESC, t.key LIMIT ${mostListed}`;
  return listed(rows);
}

/** What waits now, whatever the period. */
export async function findWaiting(
  queries: Queries,
  period: Period,
): Promise<Listed<WaitingTicket>> {
  const rows = await queries.$queryRaw<(WaitingTicket & { count: number })[]>`
    SELECT t.*, q.id AS "questionId", left(q.prompt, 300) AS prompt
    FROM (
      SELECT id, key, title, state, provisional, built, "waitingBehind", count(*) OVER ()::int AS count FROM "Ticket"
      WHERE "projectId" = ANY (${period.projectIds}::uuid[])
        AND (state IN ${waitingStates} OR state = 'PAUSED' OR "windowEndsAt" IS NOT NULL)
      ORDER BY "waitingBehind" DESC, id LIMIT ${mostListed}
    ) t LEFT JOIN LATERAL (
      SELECT id, prompt FROM "Question"
      WHERE "ticketId" = t.id AND status = 'OPEN' AND blocking ORDER BY number LIMIT 1
    ) q ON true
    ORDER BY t."waitingBehind" DESC, t.id`;
  return listed(rows);
}

/** A wait begins with a move, and ends with the next or has not ended. Only its part in the period counts. */
export async function sumWaiting(queries: Queries, period: Period, now: Date): Promise<number> {
  const { from, to, projectIds } = period;
  const [row] = await queries.$queryRaw<{ seconds: number | null }[]>`
    WITH ends AS (
      SELECT e."ticketId", e.id, e."createdAt" AS at FROM "Event" e JOIN "Ticket" t ON t.id = e."ticketId"
      WHERE e.type = 'ticket.moved' AND e.data ->> 'from' IN ${waitingStates}
        AND e."createdAt" > ${from}::timestamp AND t."projectId" = ANY (${projectIds}::uuid[])
      UNION ALL
      SELECT id, NULL, ${now}::timestamp FROM "Ticket"
      WHERE "projectId" = ANY (${projectIds}::uuid[]) AND state IN ${waitingStates}
    )
    SELECT sum(GREATEST(0, extract(epoch FROM
      LEAST(ends.at, ${to}::timestamp) - GREATEST(began.at, ${from}::timestamp))))::float8 AS seconds
    FROM ends, LATERAL (
      SELECT "createdAt" AS at FROM "Event"
      WHERE "ticketId" = ends."ticketId" AND type = 'ticket.moved' AND (ends.id IS NULL OR id < ends.id)
      ORDER BY id DESC LIMIT 1
    ) began`;
  return Math.round(row?.seconds ?? 0);
}
