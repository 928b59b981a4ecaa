import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import type { Write } from "../base/write.ts";
import { readKnown } from "../domains/imports/known-tickets.ts";
import { mergeTicket } from "../domains/imports/merge-ticket.ts";
import type { TicketUpdate } from "../domains/imports/plan.ts";
import { lockTickets } from "./lock-tickets.ts";
import { settleTicket } from "./settle-ticket.ts";

/** Merges again under the lock, since someone may have changed a ticket since the plan was made. */
export async function updateTickets(write: Write, updates: TicketUpdate[]): Promise<void> {
  const { queries } = write;
  const ids = updates.map(({ id }) => id);
  const condition = Prisma.sql`t.id = ANY (${ids}::uuid[])`;
  const locked = new Map((await lockTickets(write, condition)).map((row) => [row.id, row]));
  const known = new Map((await readKnown(queries, condition)).map((row) => [row.id, row]));
  const asked = await queries.question.groupBy({
    by: "ticketId",
    where: { ticketId: { in: ids } },
  });
  const rows: object[] = [];

  for (const { id, wanted, links, newKey } of updates) {
    const [ticket, current] = [locked.get(id), known.get(id)];
    if (!ticket || !current?.imported) throw new Error(`The imported ticket ${id} is gone.`);
    const { take, moveTo, baseline } = mergeTicket(current, current.imported.baseline, wanted);
    if (take.length > 0) write.record(ticket, { type: "ticket.updated", fields: take });
    // A move sets off nothing on a ticket that has never been worked on or asked about.
    const isTouched = ticket.driver !== null || asked.some(({ ticketId }) => ticketId === id);
    if (moveTo && isTouched)
      await settleTicket(write, { ...ticket, move: { state: moveTo, by: write.author } });
    else if (moveTo) write.record(ticket, { type: "ticket.moved", from: ticket.state, to: moveTo });
    rows.push({
      ...Object.fromEntries(take.map((field) => [field, wanted[field]])),
      ...newKey,
      id,
      state: isTouched ? null : moveTo,
      baseline: { ...baseline, links },
    });
  }

  await queries.$executeRaw`
    WITH given AS (
      SELECT * FROM jsonb_to_recordset(${asJson(rows)}) AS given
        (id uuid, title text, description text, type "TicketType", state "TicketState", baseline jsonb,
         priority "TicketPriority", identity text, "externalKey" text)
    ), noted AS (
      UPDATE "ImportedTicket" i SET baseline = g.baseline, identity = COALESCE(g.identity, i.identity)
      FROM given g WHERE i."ticketId" = g.id AND i."ticketId" = ANY (${ids}::uuid[])
    )
    UPDATE "Ticket" t SET
      title = COALESCE(g.title, t.title), description = COALESCE(g.description, t.description),
      type = COALESCE(g.type, t.type), priority = COALESCE(g.priority, t.priority),
      state = COALESCE(g.state, t.state),
      "externalKey" = COALESCE(g."externalKey", t."externalKey"),
      "waitingBehind" = CASE WHEN g.state IS NULL THEN t."waitingBehind" ELSE 0 END
    FROM given g WHERE t.id = g.id AND ${condition}`;
}
