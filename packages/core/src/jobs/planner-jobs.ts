import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../base/core.ts";
import { dropCalls } from "../base/remote-calls.ts";
import type { PlannerSettings } from "../base/settings.ts";
import { theServer, transact } from "../base/write.ts";
import { outOfTime, serverStopped } from "../domains/planner/attempts.ts";
import {
  closeConsultations,
  endConsultations,
  isOrphaned,
} from "../domains/planner/consultations.ts";
import { escalate } from "../workflow/escalate.ts";
import { changeTickets, ticketsOf } from "../workflow/with-ticket.ts";
import { type Job, oneByOne, sweepJob } from "./job.ts";

// Whatever happens to a model or a server, nothing stays with the planner.
// The model's libraries are large, so they are loaded with the first job that needs them.

function escalateFor(reason: string): (core: Core, questionId: string) => Promise<void> {
  return (core, questionId) =>
    transact(core, theServer, (write) =>
      changeTickets(write, ticketsOf("Question", [questionId]), async ([ticket]) => {
        if (ticket) await escalate(write, ticket, questionId, { reason });
      }),
    );
}

function failReply(core: Core, id: string): Promise<void> {
  return transact(core, theServer, async (write) => {
    const failed = await write.queries.chatMessage.updateManyAndReturn({
      where: { id, state: "WRITING" },
      data: { state: "FAILED", error: serverStopped },
    });
    for (const { chatId } of failed) write.changedTopic(chatId);
  });
}

/** The server that began it has gone, so its runner's agent need not go on. */
function abandoning(giveUp: (core: Core, id: string) => Promise<void>): Job["giveUp"] {
  return async (core, subjectId) => {
    await transact(core, theServer, (write) =>
      closeConsultations(write, { subjectId }, serverStopped),
    );
    await giveUp(core, subjectId);
  };
}

const endOrphans = sweepJob(
  "consultations",
  Prisma.sql`SELECT min(CASE WHEN ${isOrphaned} THEN 'epoch' ELSE c."expiresAt" END) FROM "Consultation" c`,
  async (write) => {
    const orphans = await write.queries.$queryRaw<{ id: string }[]>`
      SELECT c.id FROM "Consultation" c WHERE ${isOrphaned}`;
    const failure =
      "The runner that lends the planner its agent went offline, or is at a usage limit.";
    const id = { in: orphans.map((orphan) => orphan.id) };
    await endConsultations(write, { id, runnerId: null }, failure);
    // Their runners may come back, and must then stop their agents and report the tokens.
    await closeConsultations(write, { id, runnerId: { not: null } }, failure);
    const expired = { expiresAt: { lte: write.now } };
    await endConsultations(write, expired, outOfTime);
    await closeConsultations(write, expired, outOfTime);
  },
);

const dropExpiredCalls = sweepJob(
  "remote-calls",
  Prisma.sql`SELECT min("expiresAt") FROM "RemoteCall"`,
  (write) => dropCalls(write, { expiresAt: { lte: write.now } }),
);

export function plannerJobs(planner: PlannerSettings | null): Job[] {
  const attempts: Job = {
    name: "attempts",
    // With no model of its own, the server only waits for runners.
    concurrency: planner?.concurrency ?? 50,
    run: oneByOne(async (core, questionId) => {
      const { runAttempt } = await import("../use-cases/planner/run-attempt.ts");
      await runAttempt(core, questionId);
    }),
    giveUp: abandoning(escalateFor(serverStopped)),
  };
  const replies: Job = {
    name: "replies",
    concurrency: 100,
    run: oneByOne(async (core, messageId) => {
      const { writeReply } = await import("../use-cases/planner/write-reply.ts");
      await writeReply(core, messageId);
    }),
    giveUp: abandoning(failReply),
  };
  const overdue: Job = {
    name: "attempt-deadlines",
    deadlines: Prisma.sql`SELECT "questionId" AS id, deadline AS at FROM "PlannerAttempt" WHERE deadline IS NOT NULL`,
    run: oneByOne(escalateFor(outOfTime)),
  };
  return [attempts, replies, overdue, endOrphans, dropExpiredCalls];
}
