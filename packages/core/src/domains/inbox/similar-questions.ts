import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import { omitLongColumns, type QuestionRecord } from "../questions/read-questions.ts";
import { shelfId } from "../search/shelves.ts";
import { isSimilar } from "../search/thresholds.ts";

const mostCompared = 500;
const mostSimilar = 5;

/**
 * Open questions are too short-lived for their words to be worth indexing, so the top of the project's
 * inbox is compared, with those that are near in meaning. The system's questions take actions, and never match.
 */
export async function findSimilarQuestions(
  { database: { client }, retrieval }: Core,
  question: QuestionRecord,
): Promise<QuestionRecord[]> {
  if (question.status !== "OPEN" || question.purpose) return [];
  const query = question.prompt.slice(0, 400);
  const shelf = shelfId(question.projectId, "questions");
  const near = await retrieval.nearest(client, query, shelf);
  const candidates = Prisma.sql`
    SELECT id, left(prompt, 400) AS text,
      "twinSet" = (SELECT "twinSet" FROM "Question" WHERE id = ${question.id}::uuid) AS "isTwin"
    FROM "Question"
    WHERE "projectId" = ${question.projectId}::uuid AND "inboxTier" IS NOT NULL
      AND purpose IS NULL AND id <> ${question.id}::uuid`;
  const others = await client.$queryRaw<{ id: string; text: string; isTwin: boolean | null }[]>`
    (${candidates} ORDER BY "inboxTier", "inboxRank", "createdAt", id LIMIT ${mostCompared})
    UNION ALL (${candidates} AND id = ANY (${near}::uuid[]))`;
  const distinct = [...new Map(others.map((other) => [other.id, other])).values()];
  const twins = new Set(others.flatMap(({ id, isTwin }) => (isTwin ? id : [])));
  const ids = (await retrieval.compare(client, query, distinct, shelf))
    .filter(isSimilar)
    // The inbox lists twins by themselves, so they must not take the places of the others.
    .toSorted((a, b) => Number(twins.has(a.id)) - Number(twins.has(b.id)))
    .slice(0, mostSimilar)
    .map(({ id }) => id);
  if (ids.length === 0) return [];
  const found = await client.question.findMany({
    where: { id: { in: ids } },
    omit: omitLongColumns,
  });
  return found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
