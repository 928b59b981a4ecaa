import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { z } from "zod";
import type { Core } from "../../base/core.ts";
import { key } from "../../base/fields.ts";
import { aPerson, useCase } from "../access/use-case.ts";
import { projectScope } from "../projects/read-projects.ts";
import { loadTickets, type TicketRecord } from "../tickets/read-tickets.ts";
import { hasLander, hasUnlandedWork, unlandedBlockers } from "./conditions.ts";
import { explainLanding, type LandingFacts } from "./explain.ts";

export const shownStates = [
  "READY",
  "QUEUED",
  "LANDING",
  "PULL_REQUEST",
  "AWAITS_COMMAND",
  "SENT_BACK",
  "STUCK",
  "LANDED",
] as const;

export interface LandingRecord {
  ticketId: string;
  state: (typeof shownStates)[number];
  note: string;
  url: string | null;
  command: string | null;
  commit: string | null;
  approvedBy: string | null;
  feedback: string | null;
}

type Row = LandingFacts & Omit<LandingRecord, "note">;

const isToLand = Prisma.sql`
  ${hasUnlandedWork("t")} AND t.head IS NOT NULL AND l.state IS DISTINCT FROM 'GONE'
  AND (t.state = 'DONE' OR l.state <> 'READY')`;

function readRows(queries: Queries, condition: Prisma.Sql): Promise<Row[]> {
  return queries.$queryRaw<Row[]>`
    SELECT t.id AS "ticketId", t.key, t.state AS "ticketState", t.head AS commit, p.landing, p.paused AS "isPaused",
      COALESCE(l.state, 'READY') AS state, l.note, l.url, l.command,
      CASE WHEN l.state NOT IN ('READY', 'SENT_BACK') THEN l."approvedBy" END AS "approvedBy",
      CASE WHEN l.state = 'SENT_BACK' THEN l.feedback END AS feedback,
      t."pinnedRunnerId" IS NOT NULL AS "isKept", t."retryAt" IS NOT NULL AS "retriesLater",
      EXISTS (SELECT FROM "Question" q WHERE q."ticketId" = t.id AND q."windowEndsAt" IS NOT NULL) AS "isBlocked",
      ${hasLander(Prisma.sql`p.id`)} AS "hasLander",
      (SELECT min(o.key) FROM "TicketLanding" h JOIN "Ticket" o ON o.id = h."ticketId"
       WHERE h."projectId" = p.id AND h."holdsQueue") AS "heldBy",
      (SELECT COALESCE(jsonb_agg(jsonb_build_object('key', b.key, 'state', b.state, 'landing', bl.state) ORDER BY b.number), '[]')
       ${unlandedBlockers}) AS blockers
    FROM "Project" p JOIN "Ticket" t ON t."projectId" = p.id LEFT JOIN "TicketLanding" l ON l."ticketId" = t.id
    WHERE p.landing <> 'OFF' AND ${condition}
    ORDER BY p.key, l.state IS DISTINCT FROM 'LANDING', CASE WHEN l.state <> 'READY' THEN l."approvedAt" END, t.number`;
}

export async function loadLandings({ database }: Core, ids: string[]): Promise<LandingRecord[]> {
  const rows = await readRows(
    database.client,
    Prisma.sql`t.id = ANY (${ids}::uuid[]) AND (l.state = 'LANDED' OR (${isToLand}))`,
  );
  return rows.map((row) => ({ ...row, note: explainLanding(row) }));
}

/** Each after its blockers, and otherwise in the order given. */
function blockersFirst(rows: Row[]): Row[] {
  const unvisited = new Map(rows.map((row) => [row.key, row]));
  const ordered: Row[] = [];
  const visit = ({ key: next }: { key: string }): void => {
    const row = unvisited.get(next);
    if (!row) return;
    unvisited.delete(next);
    for (const blocker of row.blockers) visit(blocker);
    ordered.push(row);
  };
  for (const row of rows) visit(row);
  return ordered;
}

export const listTicketsToLand = useCase({
  by: aPerson("list the work to land"),
  input: z.object({ project: key.optional() }),
  async run(core, person, { project }): Promise<TicketRecord[]> {
    const scope = await projectScope(core, person, project);
    const inScope = scope ? Prisma.sql`p.id = ANY (${scope}::uuid[])` : Prisma.sql`true`;
    const rows = await readRows(core.database.client, Prisma.sql`${inScope} AND ${isToLand}`);
    const ids = blockersFirst(rows).map(({ ticketId }) => ticketId);
    if (ids.length === 0) return [];
    const tickets = new Map((await loadTickets(core, ids)).map((ticket) => [ticket.id, ticket]));
    return ids.flatMap((id) => tickets.get(id) ?? []);
  },
});
