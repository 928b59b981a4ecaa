import { setImmediate } from "node:timers/promises";
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { type Baseline, printLength, type CurrentTicket } from "./merge-ticket.ts";

export interface KnownTicket extends CurrentTicket {
  id: string;
  key: string;
  /** The links that lead to it, as `KIND fromId`. */
  links: string[];
  imported: { identity: string; source: string; baseline: Baseline } | null;
}

const pageSize = 1000;

const printOf = (column: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`left(encode(sha256(convert_to(${column}, 'UTF8')), 'base64'), ${printLength}::int)`;

export async function readKnown(queries: Queries, condition: Prisma.Sql): Promise<KnownTicket[]> {
  // One JSON value is many times cheaper to read than a thousand rows.
  const [page] = await queries.$queryRaw<{ tickets: string | null }[]>`
    SELECT json_agg(known)::text AS tickets FROM (
      SELECT t.id, t.key, t.type, t.priority, t.state,
        ${printOf(Prisma.sql`t.title`)} AS title, ${printOf(Prisma.sql`t.description`)} AS description,
        (SELECT count(*) FROM "Event" WHERE "ticketId" = t.id AND type = 'ticket.moved') AS moves,
        ARRAY(SELECT kind::text || ' ' || "fromId" FROM "TicketLink" WHERE "toId" = t.id) AS links,
        (SELECT json_build_object('identity', identity, 'source', source, 'baseline', baseline)
         FROM "ImportedTicket" WHERE "ticketId" = t.id) AS imported
      FROM "Ticket" t WHERE ${condition} ORDER BY t.number) known`;
  return JSON.parse(page?.tickets ?? "[]");
}

export async function readProjectTickets(
  queries: Queries,
  projectId: string,
): Promise<KnownTicket[]> {
  const project = await queries.project.findUniqueOrThrow({ where: { id: projectId } });
  const known: KnownTicket[] = [];
  for (let after = 0; after < project.lastTicketNumber; after += pageSize) {
    const page = Prisma.sql`t."projectId" = ${projectId}::uuid
      AND t.number > ${after}::int AND t.number <= ${after + pageSize}::int`;
    known.push(...(await readKnown(queries, page)));
    await setImmediate();
  }
  return known;
}
