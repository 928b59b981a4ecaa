// Deletes what only served while work was under way. Questions, answers and histories stay.
import { setImmediate } from "node:timers/promises";
import { Prisma } from "@cuebox/db/generated/client";
import { NIL as noSubject } from "uuid";
import { addSeconds, repeat } from "../base/clock.ts";
import type { Core } from "../base/core.ts";
import { theServer, transact } from "../base/write.ts";
import type { Job } from "./job.ts";

const keptDays = 90;
const everySeconds = 3600;
// So that no statement holds up the embedded database.
const batch = Prisma.raw("200");

/** In an order in which each frees the next. */
function statementsFor(now: Date): Prisma.Sql[] {
  const old = Prisma.sql`< ${addSeconds(now, -keptDays * 86_400)}::timestamp`;
  return [
    // A server that was off for a week may still hold an answer.
    Prisma.sql`
      DELETE FROM "Image" WHERE "expiresAt" < ${now}::timestamp AND id = ANY (ARRAY(
        SELECT id FROM "Image" i WHERE "expiresAt" < ${now}::timestamp AND NOT EXISTS (
          SELECT FROM "Answer" WHERE "releasedAt" IS NULL AND images @> jsonb_build_array(jsonb_build_object('id', i.id)))
        LIMIT 10))`,
    Prisma.sql`
      DELETE FROM "RunEntry" WHERE "runId" = ANY (ARRAY(
        SELECT id FROM "Run" r WHERE "endedAt" ${old} AND EXISTS (SELECT FROM "RunEntry" WHERE "runId" = r.id) LIMIT 20))`,
    // Work that waits to land is still to be read.
    Prisma.sql`
      UPDATE "TicketDiff" SET patch = '', complete = false, "sinceReview" = NULL WHERE "ticketId" = ANY (ARRAY(
        SELECT t.id FROM "TicketDiff" d JOIN "Ticket" t ON t.id = d."ticketId" JOIN "Project" p ON p.id = t."projectId"
        WHERE d.patch <> '' AND (t.state = 'CANCELLED' OR t.state = 'DONE' AND (p.landing = 'OFF' OR t."landedAt" IS NOT NULL))
          AND (SELECT max("endedAt") FROM "Run" WHERE "ticketId" = t.id) ${old} LIMIT 20))`,
    // No receipt rests on these: the run only heard an answer that another had asked for.
    Prisma.sql`
      DELETE FROM "Delivery" WHERE ("answerId", "agentId") IN (
        SELECT d."answerId", d."agentId" FROM "Delivery" d
        JOIN "Answer" a ON a.id = d."answerId" JOIN "Agent" g ON g.id = d."agentId" JOIN "Credential" c ON c.id = g."credentialId"
        WHERE NOT d.owed AND NOT a.correction AND c."revokedAt" ${old} LIMIT ${batch})`,
    // A session that comes back is stored anew. A run is not, and its token says that it cannot.
    Prisma.sql`
      DELETE FROM "Agent" WHERE "presentUntil" IS NULL AND id = ANY (ARRAY(
        SELECT g.id FROM "Agent" g JOIN "Credential" c ON c.id = g."credentialId"
        WHERE g."presentUntil" IS NULL AND (c.kind <> 'RUN' OR c."revokedAt" ${old})
          AND NOT EXISTS (SELECT FROM "Asker" WHERE "agentId" = g.id)
          AND NOT EXISTS (SELECT FROM "Delivery" WHERE "agentId" = g.id)
          AND NOT EXISTS (SELECT FROM "Assumption" WHERE "agentId" = g.id)
          AND NOT EXISTS (SELECT FROM "StageReport" r JOIN "Ticket" t ON t.id = r."ticketId"
                          WHERE r."agentId" = g.id AND (c.kind <> 'RUN' OR t.state NOT IN ('DONE', 'CANCELLED')))
        LIMIT ${batch}))`,
    Prisma.sql`
      DELETE FROM "Credential" WHERE id = ANY (ARRAY(
        SELECT id FROM "Credential" c WHERE LEAST("revokedAt", "expiresAt") ${old}
          AND NOT EXISTS (SELECT FROM "Agent" WHERE "credentialId" = c.id) LIMIT ${batch}))`,
  ];
}

export const expireRecords: Job = {
  name: "expire",
  async run({ clock, database, stopping }) {
    for (const statement of statementsFor(clock.now())) {
      while (
        !stopping.aborted &&
        (await database.transaction((queries) => queries.$executeRaw(statement))) > 0
      )
        await setImmediate();
    }
  },
};

export function startExpiring(core: Core): void {
  const queue = (): void =>
    void transact(core, theServer, async (write) => write.enqueue("expire", noSubject)).catch(
      core.onError,
    );
  core.stopping.addEventListener("abort", repeat(core.clock, everySeconds, queue));
}
