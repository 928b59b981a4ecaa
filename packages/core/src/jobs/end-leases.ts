import { Prisma } from "@cuebox/db/generated/client";
import { leaseSeconds } from "../domains/runs/live-run.ts";
import { loseRun } from "../workflow/close-run.ts";
import { withTicketAsServer } from "../workflow/with-ticket.ts";
import { type Job, oneByOne, sweepJob } from "./job.ts";

export const markAbsentAgents = sweepJob(
  "presence",
  Prisma.sql`SELECT min("presentUntil") FROM "Agent"`,
  async (write) => {
    const gone = await write.queries.$queryRaw<{ projectId: string }[]>`
      UPDATE "Agent" g SET "presentUntil" = NULL FROM "Credential" c
      WHERE c.id = g."credentialId" AND g."presentUntil" <= ${write.now}::timestamp
      RETURNING c."projectId"`;
    for (const { projectId } of gone) write.changedProject(projectId);
  },
);

export const endRunLeases: Job = {
  name: "leases",
  deadlines: Prisma.sql`SELECT "ticketId" AS id, "leaseUntil" AS at FROM "Run" WHERE "leaseUntil" IS NOT NULL`,
  run: oneByOne((core, ticketId) =>
    withTicketAsServer(core, ticketId, async (write, ticket) => {
      const run = await write.queries.run.findFirst({
        where: { ticketId, leaseUntil: { lte: write.now } },
      });
      if (run)
        await loseRun(
          write,
          { ticket, run },
          `Its runner was not heard from for ${leaseSeconds} s.`,
        );
    }),
  ),
};

/** Ends a ticket's back-off, an agent's rest after a limit, and the lease of a silent runner. */
export const endRunnerWaits = sweepJob(
  "runners",
  Prisma.sql`SELECT LEAST((SELECT min("retryAt") FROM "Ticket"), (SELECT min(until) FROM "Rest"), min("presentUntil")) FROM "Runner"`,
  async (write) => {
    const { queries, now } = write;
    const changed = await queries.$queryRaw<{ projectId: string }[]>`
      WITH due AS (
        UPDATE "Ticket" SET "retryAt" = NULL WHERE "retryAt" <= ${now}::timestamp RETURNING "projectId"
      ), seen AS (
        UPDATE "Runner" SET "presentUntil" = NULL WHERE "presentUntil" <= ${now}::timestamp RETURNING "projectId"
      ), rested AS (
        UPDATE "Rest" s SET until = NULL FROM "Runner" r
        WHERE r.id = s."runnerId" AND s.until <= ${now}::timestamp RETURNING r."projectId"
      )
      SELECT * FROM due UNION SELECT * FROM seen UNION SELECT * FROM rested`;
    write.wakeAt("consultations", now);
    for (const { projectId } of changed) write.changedProject(projectId);
  },
);
