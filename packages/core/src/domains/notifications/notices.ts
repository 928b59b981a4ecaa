import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import { addSeconds } from "../../base/clock.ts";
import type { Write } from "../../base/write.ts";
import { tiers } from "../questions/tier.ts";

/** Questions that come within this time go out in the same message. */
export const burstSeconds = 10;

/** Whether the channel `c` tells of the question `q`. It may be null for a closed one. */
const isWanted = Prisma.raw(
  `q."inboxTier" <= CASE WHEN c."onlyBlocking" THEN ${tiers.HUMAN.blocking} ELSE ${tiers.HUMAN.nonBlocking} END
   AND c.target <> '' AND (c.kind <> 'PUSH' OR c.secret IS NOT NULL)`,
);

/** Whether the person behind the channel `c` should still hear of the question `q`. */
export const isStillWanted = Prisma.sql`
  COALESCE(${isWanted}, false)
  AND EXISTS (SELECT FROM "User" u WHERE u.id = c."personId" AND (u."isOwner" OR EXISTS (
    SELECT FROM "Membership" m WHERE m."userId" = u.id AND m."projectId" = c."projectId")))
  AND NOT EXISTS (SELECT FROM "QuestionMark" m
    WHERE m."personId" = c."personId" AND m."questionId" = q.id AND m."snoozedUntil" IS NOT NULL)`;

export async function dropUnwanted(queries: Queries, channelId: string): Promise<void> {
  await queries.$executeRaw`
    DELETE FROM "Notice" n USING "Channel" c, "Question" q
    WHERE n."channelId" = ${channelId}::uuid AND c.id = n."channelId" AND q.id = n."questionId"
      AND (q."inboxTier" IS NULL OR (n."dueAt" IS NOT NULL AND NOT (${isStillWanted})))`;
}

/** Has a channel that was just paired tell of what waits already. */
export async function queueWaiting(write: Write, channelId: string): Promise<void> {
  await write.queries.$executeRaw`
    INSERT INTO "Notice" ("channelId", "questionId", "dueAt")
    SELECT c.id, q.id, ${write.now}::timestamp FROM "Channel" c JOIN "Question" q USING ("projectId")
    WHERE c.id = ${channelId}::uuid AND q."inboxTier" IS NOT NULL AND ${isWanted}
    ON CONFLICT ("channelId", "questionId") DO UPDATE SET "dueAt" = EXCLUDED."dueAt"`;
  write.wakeAt("messengers", write.now);
}

/** Has each channel tell of those questions that wait for a human, unless it has done so already. */
export async function queueNotices(
  write: Write,
  causes: { questionId: string; createdAt: Date }[],
): Promise<void> {
  const rows = causes.map(({ questionId, createdAt }) => ({
    questionId,
    dueAt: addSeconds(createdAt, burstSeconds),
  }));
  // The lock skips a channel that is being deleted, whose foreign key would fail the statement.
  const queued = await write.queries.$executeRaw`
    INSERT INTO "Notice" ("channelId", "questionId", "dueAt")
    SELECT c.id, q.id, cause."dueAt"
    FROM jsonb_to_recordset(${asJson(rows)}) AS cause ("questionId" uuid, "dueAt" timestamp)
    JOIN "Question" q ON q.id = cause."questionId" JOIN "Channel" c ON c."projectId" = q."projectId"
    WHERE ${isWanted}
    FOR KEY SHARE OF c ON CONFLICT DO NOTHING`;
  if (queued > 0) write.wakeAt("notices", write.now);
}
