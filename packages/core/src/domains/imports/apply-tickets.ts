import { asJson } from "@cuebox/db/sql";
import type { Write } from "../../base/write.ts";
import { listAheadBases } from "../tickets/bases.ts";
import type { LinkChange, TicketToCreate } from "./plan.ts";

// Each of these writes a whole batch in a few statements. One for each ticket would take minutes.

export async function createTickets(
  write: Write,
  { projectId, firstNumber }: { projectId: string; firstNumber: number },
  tickets: TicketToCreate[],
): Promise<void> {
  await write.queries.$executeRaw`
    WITH given AS (
      SELECT *, ${firstNumber}::int + "offset" AS number FROM jsonb_to_recordset(${asJson(tickets)}) AS given
        (id uuid, "offset" int, identity text, source text, "externalKey" text, title text,
         description text, type "TicketType", priority "TicketPriority", state "TicketState", behind int, baseline jsonb)
    ), noted AS (
      INSERT INTO "ImportedTicket" ("ticketId", identity, source, baseline)
      SELECT id, identity, source, baseline FROM given
    )
    INSERT INTO "Ticket" (id, "projectId", number, key, "externalKey", title, description, type, state,
                          priority, "waitingBehind", "createdAt")
    SELECT g.id, p.id, g.number, p.key || '-' || g.number, g."externalKey", g.title, g.description, g.type,
           g.state, COALESCE(g.priority, 'NORMAL'), g.behind, ${write.now}::timestamp
    FROM given g, "Project" p WHERE p.id = ${projectId}::uuid`;
  // The check of a foreign key keeps its plan, and one made for a small table would scan a large one.
  await write.queries.$executeRaw`DISCARD PLANS`;
  for (const { id } of tickets) write.record({ id, projectId }, { type: "ticket.created" });
}

export async function changeLinks(
  write: Write,
  projectId: string,
  changes: LinkChange[],
): Promise<void> {
  await write.queries.$executeRaw`
    WITH given AS (
      SELECT * FROM jsonb_to_recordset(${asJson(changes)}) AS given
        ("fromId" uuid, "toId" uuid, kind "TicketLinkKind", remove boolean)
    ), removed AS (
      DELETE FROM "TicketLink" l USING given g
      WHERE g.remove AND (l."fromId", l.kind, l."toId") = (g."fromId", g.kind, g."toId")
        AND l."fromId" = ANY (ARRAY(SELECT "fromId" FROM given WHERE remove))
    )
    INSERT INTO "TicketLink" ("fromId", "toId", kind)
    SELECT "fromId", "toId", kind FROM given WHERE NOT remove ON CONFLICT DO NOTHING`;

  const unlinked = changes.filter(({ remove }) => remove).map(({ fromId }) => fromId);
  for (const id of await listAheadBases(write.queries, unlinked)) write.enqueue("dependents", id);

  const told = changes.filter(({ tell }) => tell.length > 0);
  if (told.length === 0) return;
  const ends = await write.queries.ticket.findMany({
    where: { id: { in: told.flatMap(({ fromId, toId }) => [fromId, toId]) } },
    select: { id: true, key: true },
  });
  const keys = new Map(ends.map(({ id, key }) => [id, key]));
  for (const { fromId, toId, kind, remove, tell } of told) {
    for (const id of tell) {
      write.record(
        { id, projectId },
        {
          type: remove ? "ticket.unlinked" : "ticket.linked",
          relation: kind === "BLOCKS" && id === toId ? "BLOCKED_BY" : kind,
          other: keys.get(id === toId ? fromId : toId) ?? "",
        },
      );
    }
  }
}
