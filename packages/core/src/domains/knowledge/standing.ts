// Standing rules are decisions that every agent is told, and that answer the very same question.
import type { Queries } from "@cuebox/db/database";
import { addSeconds } from "../../base/clock.ts";
import { formatCount, limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { hashWording } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import type { EntryRecord } from "./read-entries.ts";
import { gistOf } from "./search-entries.ts";

/** A rule is sent as an answer, so it must fit in one. */
export function requireShortEnough(entry: EntryRecord): void {
  if (gistOf(entry).length <= limits.answer) return;
  throw new Refusal(
    "LIMIT",
    `A standing rule may have at most ${formatCount(limits.answer)} characters. Write what holds as an entry of its own.`,
  );
}

/** An older rule on the very same question stops being one. */
export async function setStanding(
  write: Write,
  id: string,
  standing: boolean,
): Promise<EntryRecord> {
  const { knowledgeEntry } = write.queries;
  const before = await knowledgeEntry.findUniqueOrThrow({ where: { id } });
  const { projectId, promptHash, detailsHash, supersededAt } = before;
  if (supersededAt || before.standing === standing) return before;
  if (standing && promptHash) {
    const where = { projectId, promptHash, detailsHash, standing };
    await knowledgeEntry.updateMany({ where, data: { standing: false } });
  }
  write.changedProject(projectId);
  return knowledgeEntry.update({ where: { id }, data: { standing } });
}

/** A rule that came from no question has no details to differ in. One that did is the closer fit. */
export async function findRule(
  queries: Queries,
  projectId: string,
  { prompt, detailsHash }: { prompt: string; detailsHash: string },
): Promise<EntryRecord | undefined> {
  const rules = await queries.$queryRaw<EntryRecord[]>`
    SELECT * FROM "KnowledgeEntry"
    WHERE "projectId" = ${projectId}::uuid AND standing AND "promptHash" = ${hashWording(prompt)}
      AND COALESCE("detailsHash" = ${detailsHash}, true)
    ORDER BY "detailsHash" IS NULL, id DESC`;
  // A repository's file may have grown.
  return rules.find((rule) => gistOf(rule).length <= limits.answer);
}

const suggestionDays = 7;
const mostSuggested = 5;

/** Decisions that a human has given again in the last days: by sending one, or by the same answer to the same prompt. */
export function findWorthStanding(
  queries: Queries,
  projectIds: string[] | undefined,
  now: Date,
): Promise<EntryRecord[]> {
  return queries.$queryRaw<EntryRecord[]>`
    SELECT DISTINCT ON (e."projectId", COALESCE(e."promptHash", e.id::text)) e.*
    FROM (SELECT * FROM "Answer" WHERE "createdAt" > ${addSeconds(now, -suggestionDays * 86_400)}::timestamp
          ORDER BY "createdAt" DESC LIMIT 500) a
    JOIN "KnowledgeEntry" e ON e.id = a."decisionId"
    WHERE a."givenBy" = 'PERSON' AND e."supersededAt" IS NULL AND NOT e.standing
      AND (${projectIds === undefined}::boolean OR e."projectId" = ANY (${projectIds ?? []}::uuid[]))
      AND (a.borrowed ->> 'decisionId' IS NOT NULL AND a.replaces IS NULL OR (
        SELECT count(*) > 1 AND count(DISTINCT lower(trim(o."answerText"))) = 1 AND NOT bool_or(o.standing)
        FROM "KnowledgeEntry" o
        WHERE o."projectId" = e."projectId" AND o."promptHash" = e."promptHash"
          AND o."supersededAt" IS NULL AND o."answeredBy" = 'PERSON'))
    ORDER BY e."projectId", COALESCE(e."promptHash", e.id::text), e.id DESC LIMIT ${mostSuggested}`;
}

export async function hasRules(queries: Queries, projectId: string): Promise<boolean> {
  const [found] = await queries.$queryRaw<{ has: boolean }[]>`
    SELECT EXISTS (SELECT FROM "KnowledgeEntry" WHERE "projectId" = ${projectId}::uuid AND standing) AS has`;
  return found?.has ?? false;
}
