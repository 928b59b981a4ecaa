// Twins are open questions of one project that ask the same thing.
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import { omitLongColumns, type QuestionRecord } from "./read-questions.ts";

const isRequest = Prisma.sql`q.purpose = 'PERMISSION' AND q."detailsHash" <> ''`;

/** Whether the question `q` can have twins. Those with the same `twinKey` are each other's. */
export const canHaveTwins = Prisma.sql`(${isRequest} OR q."twinSet" IS NOT NULL)`;
export const twinKey = Prisma.sql`COALESCE(q."twinSet"::text, q."projectId" || q."detailsHash")`;

const isOpenRequest = Prisma.sql`${isRequest} AND q."windowEndsAt" IS NOT NULL AND q."inboxTier" IS NOT NULL`;

/** Open questions that can have twins. The window is named for the sake of its index. */
export const isOpenTwin = Prisma.sql`(${isOpenRequest} OR q."twinSet" IS NOT NULL AND q."inboxTier" IS NOT NULL)`;

/** The sets of twins among these questions and, with `andOpen`, all open ones. Each is oldest first. */
export async function findTwinSets(
  queries: Queries,
  ids: string[],
  andOpen = false,
): Promise<string[][]> {
  const named = Prisma.sql`q.id = ANY (${ids}::uuid[]) AND ${canHaveTwins}`;
  const sets = await queries.$queryRaw<{ ids: string[] }[]>`
    SELECT json_agg(q.id ORDER BY q."createdAt", q.id) AS ids
    FROM (
      SELECT q.id, q."createdAt", ${twinKey} AS key FROM "Question" q WHERE ${named}
      UNION
      SELECT q.id, q."createdAt", ${twinKey} FROM "Question" q
      WHERE ${andOpen}::boolean AND ${isOpenRequest}
        AND ${twinKey} IN (SELECT ${twinKey} FROM "Question" q WHERE ${named})
      UNION
      SELECT q.id, q."createdAt", ${twinKey} FROM "Question" q
      WHERE ${andOpen}::boolean AND q."inboxTier" IS NOT NULL
        AND q."twinSet" = ANY (ARRAY(SELECT q."twinSet" FROM "Question" q WHERE ${named}))
    ) q
    GROUP BY key HAVING count(*) > 1`;
  return sets.map((set) => set.ids);
}

/** At most as many for each question as one answer can name. */
export async function loadTwins(
  { database: { client } }: Core,
  ids: string[],
): Promise<{ questionId: string; twin: QuestionRecord }[]> {
  const sets = await findTwinSets(client, ids, true);
  if (sets.length === 0) return [];
  const open = await client.question.findMany({
    where: { id: { in: sets.flatMap((set) => set.slice(0, limits.twins + 1)) }, status: "OPEN" },
    omit: omitLongColumns,
  });
  const byId = new Map(open.map((question) => [question.id, question]));
  return ids.flatMap((questionId) =>
    (sets.find((set) => set.includes(questionId)) ?? [])
      .flatMap((id) => (id === questionId ? [] : (byId.get(id) ?? [])))
      .slice(0, limits.twins)
      .map((twin) => ({ questionId, twin })),
  );
}
