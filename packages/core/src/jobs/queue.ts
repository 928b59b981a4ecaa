import { Prisma } from "@cuebox/db/generated/client";
import { addSeconds } from "../base/clock.ts";
import type { Core } from "../base/core.ts";
import type { Job } from "./job.ts";

// The statements behind every job.

export const leaseOf = ({ leaseSeconds = 15 }: Job): number => leaseSeconds;

export interface ClaimedJob {
  subjectId: string;
  /** With this one. */
  attempts: number;
}

export async function queueDeadlines(core: Core, { name, deadlines }: Job): Promise<void> {
  if (!deadlines) return;
  await core.database.client.$executeRaw`
    INSERT INTO "Job" (name, "subjectId", "runAt")
    SELECT ${name}, id, min(at) FROM (${deadlines}) deadline
    WHERE at <= ${core.clock.now()}::timestamp GROUP BY id ORDER BY id
    ON CONFLICT DO NOTHING`;
}

/** When each queued job can be claimed. `running` is left out, since a sleeping laptop lets leases run out. */
function claimableAt({ name }: Job, running: string[]): Prisma.Sql {
  return Prisma.sql`
    SELECT "subjectId" AS id, COALESCE("leaseUntil", "runAt") AS at
    FROM "Job" WHERE name = ${name} AND "subjectId" <> ALL (${running}::uuid[])`;
}

export function claimJobs(
  core: Core,
  job: Job,
  running: string[],
  count: number,
): Promise<ClaimedJob[]> {
  const now = core.clock.now();
  const claimable = claimableAt(job, running);
  const gathered = addSeconds(now, job.gatherSeconds ?? 0);
  return core.database.client.$queryRaw<ClaimedJob[]>`
    WITH chosen AS MATERIALIZED (
      SELECT "subjectId" FROM "Job"
      WHERE name = ${job.name} AND "subjectId" IN (SELECT id FROM (${claimable}) c WHERE at <= ${gathered}::timestamp)
        AND COALESCE("leaseUntil" <= ${now}::timestamp, "runAt" <= ${gathered}::timestamp)
        AND (SELECT min(at) FROM (${claimable}) c) <= ${now}::timestamp
      ORDER BY priority DESC, "runAt", "subjectId" LIMIT ${count} FOR UPDATE SKIP LOCKED
    )
    UPDATE "Job"
    SET "runAt" = NULL, attempts = attempts + 1, "leaseUntil" = ${addSeconds(now, leaseOf(job))}::timestamp
    WHERE name = ${job.name} AND "subjectId" = ANY (ARRAY(SELECT * FROM chosen))
    RETURNING "subjectId", attempts`;
}

/** Null if nothing is queued and no deadline lies ahead. */
export async function nextJobTime(core: Core, job: Job, running: string[]): Promise<Date | null> {
  const deadline = job.deadlines
    ? Prisma.sql`
        SELECT at FROM (${job.deadlines}) d
        WHERE at IS NOT NULL AND NOT EXISTS (SELECT FROM "Job" WHERE name = ${job.name} AND "subjectId" = d.id)
        ORDER BY at LIMIT 1`
    : Prisma.sql`NULL`;
  const [next] = await core.database.client.$queryRaw<{ at: Date | null }[]>`
    SELECT LEAST(min(at), (${deadline})) AS at FROM (${claimableAt(job, running)}) c`;
  return next?.at ?? null;
}

export async function renewJobs(core: Core, job: Job, subjectIds: string[]): Promise<void> {
  await core.database.client.job.updateMany({
    where: { name: job.name, subjectId: { in: subjectIds }, leaseUntil: { not: null } },
    data: { leaseUntil: addSeconds(core.clock.now(), leaseOf(job)) },
  });
}

/** One that was queued again while it ran keeps its row. */
export async function finishJobs(core: Core, { name }: Job, subjectIds: string[]): Promise<void> {
  const { client } = core.database;
  const these = Prisma.sql`name = ${name} AND "subjectId" = ANY (${subjectIds}::uuid[])`;
  const deleted = await client.$executeRaw`DELETE FROM "Job" WHERE ${these} AND "runAt" IS NULL`;
  if (deleted === subjectIds.length) return;
  await client.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = NULL, attempts = 0 WHERE ${these} AND "runAt" IS NOT NULL`;
}

export async function retryJob(
  core: Core,
  { name }: Job,
  subjectId: string,
  runAt: Date,
): Promise<void> {
  await core.database.client.$executeRaw`
    UPDATE "Job" SET "leaseUntil" = NULL, "runAt" = LEAST("runAt", ${runAt}::timestamp)
    WHERE name = ${name} AND "subjectId" = ${subjectId}::uuid`;
}

/** For a server that has its database to itself, and so knows that nobody is still at work. */
export async function expireJobLeases({ database, clock }: Core): Promise<void> {
  await database.client.job.updateMany({
    where: { leaseUntil: { not: null } },
    data: { leaseUntil: clock.now() },
  });
}
