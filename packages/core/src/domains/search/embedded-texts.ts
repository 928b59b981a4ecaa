// What has a vector: every current entry and every open question.
import { Prisma } from "@cuebox/db/generated/client";
import type { Core } from "../../base/core.ts";

const isEntry = Prisma.sql`"supersededAt" IS NULL`;
/** The system's questions take actions, and never match. */
const isQuestion = Prisma.sql`"inboxTier" IS NOT NULL AND purpose IS NULL`;

export const embeddable = Prisma.sql`(
  SELECT id, "projectId", version FROM "KnowledgeEntry" WHERE ${isEntry}
  UNION ALL SELECT id, "projectId", revision FROM "Question" WHERE ${isQuestion})`;

/** Whether the row `t` of `embeddable` lacks a vector of its present text from this model. */
export function lacksVector(modelId: string): Prisma.Sql {
  return Prisma.sql`NOT EXISTS (
    SELECT FROM "Embedding" e
    WHERE e.id = t.id AND e.version = t.version AND e.model = ${modelId} AND e.vectors IS NOT NULL)`;
}

export async function countUnembedded(core: Core, projectId: string): Promise<number | null> {
  const { model } = core.embedder.status();
  if (!model) return null;
  const [row] = await core.database.client.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int FROM ${embeddable} t
    WHERE t."projectId" = ${projectId}::uuid AND ${lacksVector(model.id)}`;
  return row?.count ?? 0;
}

/** Goes through the ids in order, a bounded stretch at a time. `next` is null at their end. */
export async function findUnembedded(
  { database: { client } }: Core,
  modelId: string,
  { after, most }: { after: string; most: number },
): Promise<{ ids: string[]; next: string | null }> {
  const stretch = 500;
  const rows = await client.$queryRaw<{ id: string; lacks: boolean }[]>`
    SELECT id, ${lacksVector(modelId)} AS lacks FROM (
      (SELECT id, version FROM "KnowledgeEntry" WHERE ${isEntry} AND id > ${after}::uuid ORDER BY id LIMIT ${stretch})
      UNION ALL
      (SELECT id, revision FROM "Question" WHERE ${isQuestion} AND id > ${after}::uuid ORDER BY id LIMIT ${stretch})
      ORDER BY id LIMIT ${stretch}) t
    ORDER BY id`;
  const ids = rows.flatMap(({ id, lacks }) => (lacks ? id : [])).slice(0, most);
  return { ids, next: ids[most - 1] ?? rows[stretch - 1]?.id ?? null };
}
