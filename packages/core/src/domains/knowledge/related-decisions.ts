import { onePlan } from "@cuebox/db/sql";
import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import type { Match } from "../../base/retrieval.ts";
import { hashWording } from "../../base/wording.ts";
import { shelfId } from "../search/shelves.ts";
import { isRelated } from "../search/thresholds.ts";
import type { EntryRecord } from "./read-entries.ts";

export interface RelatedDecision {
  entry: EntryRecord;
  /** It answers the very same prompt. */
  samePrompt: boolean;
}

const mostRelated = 3;
// An agent waits for this with every question, and makes no typos.
const effort = { candidates: 15, postings: 600, guesses: 0 };

/** Decisions wait about a second for the index, so there are rarely this many. */
const mostUnindexed = 50;

/** Current decisions on the very same prompts, newest first, and then on ones that look alike. */
export async function findRelatedDecisions(
  { database: { client }, retrieval }: Core,
  projectId: string,
  prompts: string[],
): Promise<RelatedDecision[]> {
  if (prompts.length === 0) return [];
  for (const prompt of prompts) retrieval.prepare(prompt);
  // Read before the search, so that one which is indexed in between is not missed by both.
  const [found] = await client.$queryRaw<
    { same: string[]; unindexed: { id: string; text: string }[] | null }[]
  >`
    ${onePlan}
    SELECT ARRAY(SELECT id::text FROM "KnowledgeEntry"
                 WHERE "projectId" = ${projectId}::uuid AND "supersededAt" IS NULL
                   AND "promptHash" = ANY (${prompts.map((prompt) => hashWording(prompt))}::text[])
                 ORDER BY "createdAt" DESC, id DESC LIMIT ${mostRelated}) AS same,
           (SELECT json_agg(recent) FROM (
              SELECT id, title AS text FROM "KnowledgeEntry"
              WHERE "projectId" = ${projectId}::uuid AND NOT indexed AND kind = 'DECISION'
              LIMIT ${mostUnindexed}) recent) AS unindexed`;
  const same = found?.same ?? [];

  const shelf = shelfId(projectId, "decisions");
  const matches: Match[] = [];
  for (const query of prompts) {
    matches.push(...(await retrieval.find(client, { shelfIds: [shelf], query, ...effort })));
    matches.push(
      ...(await retrieval.compare(
        client,
        query.slice(0, limits.title),
        found?.unindexed ?? [],
        shelf,
      )),
    );
  }
  const alike = matches.filter(isRelated).toSorted((a, b) => b.rank - a.rank);
  const ids = [...new Set([...same, ...alike.map(({ id }) => id)])];
  if (ids.length === 0) return [];
  const entries = await client.$queryRaw<EntryRecord[]>`
    ${onePlan} SELECT entry.*
    FROM unnest(${ids}::uuid[]) WITH ORDINALITY AS wanted (id, place),
         LATERAL (SELECT * FROM "KnowledgeEntry" WHERE id = wanted.id AND "supersededAt" IS NULL OFFSET 0) entry
    ORDER BY place LIMIT ${mostRelated}`;
  return entries.map((entry) => ({ entry, samePrompt: same.includes(entry.id) }));
}
