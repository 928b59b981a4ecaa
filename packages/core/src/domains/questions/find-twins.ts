// Which open questions a question joins as their twin.
import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import { shelfId } from "../search/shelves.ts";
import { askTheSame, contradict, longestCompared } from "./sameness/ask-the-same.ts";
import type { Asked } from "./sameness/details-differ.ts";

export interface Member extends Asked {
  id: string;
  projectId: string;
  revision: number;
  promptHash: string | null;
  twinSet: string | null;
}

const mostCandidates = 20;

function readOpen(queries: Queries, condition: Prisma.Sql, count: number): Promise<Member[]> {
  return queries.$queryRaw<Member[]>`
    SELECT id, "projectId", revision, prompt, "promptHash", "detailsHash", "twinSet", "suggestedAnswers", images,
           left(context, ${2 * longestCompared}::int) AS context
    FROM "Question" WHERE "inboxTier" IS NOT NULL AND purpose IS NULL AND ${condition}
    ORDER BY id LIMIT ${count}`;
}

const among = (ids: string[]): Prisma.Sql => Prisma.sql`id = ANY (${ids}::uuid[])`;

/** Those of the questions that may have a twin. With no model, that takes the same prompt. */
export function readMatchable({ database, embedder }: Core, ids: string[]): Promise<Member[]> {
  const isRepeated = Prisma.sql`EXISTS (
    SELECT FROM "Question" o WHERE o."projectId" = "Question"."projectId" AND o."inboxTier" IS NOT NULL
      AND o."promptHash" = "Question"."promptHash" AND o.id <> "Question".id)`;
  const condition = embedder.status().model
    ? among(ids)
    : Prisma.sql`${among(ids)} AND ${isRepeated}`;
  return readOpen(database.client, condition, ids.length);
}

async function findCandidates({ database, retrieval }: Core, question: Member): Promise<Member[]> {
  const { client } = database;
  const { projectId, prompt, promptHash } = question;
  const samePrompt = Prisma.sql`"projectId" = ${projectId}::uuid AND "promptHash" = ${promptHash}::text`;
  const near = await retrieval.nearest(client, prompt, shelfId(projectId, "questions"));
  const nearest = near.length > 0 ? await readOpen(client, among(near), near.length) : [];
  return [
    ...(await readOpen(client, samePrompt, mostCandidates)),
    ...nearest.toSorted((a, b) => near.indexOf(a.id) - near.indexOf(b.id)).slice(0, mostCandidates),
  ];
}

/**
 * The whole set that the question belongs in, itself included. It joins a set that has a twin of it,
 * unless any member contradicts any other: being alike does not carry over from one pair to the next.
 */
export async function findTwinSet(core: Core, { id }: Member): Promise<Member[]> {
  const { client } = core.database;
  const withSet = async (one: Member): Promise<Member[]> =>
    one.twinSet
      ? readOpen(client, Prisma.sql`"twinSet" = ${one.twinSet}::uuid`, limits.twins + 1)
      : [one];
  // An earlier question of the batch may have put it in a set.
  const [question] = await readOpen(client, among([id]), 1);
  if (!question) return [];
  const set = await withSet(question);
  for (const candidate of await findCandidates(core, question)) {
    const isKnown = set.some((member) => member.id === candidate.id);
    if (isKnown || !(await askTheSame(core.embedder, question, candidate, "later"))) continue;
    const joining = await withSet(candidate);
    const fits = set.length + joining.length <= limits.twins + 1;
    if (fits && !contradict(set, joining)) set.push(...joining);
  }
  return set;
}
