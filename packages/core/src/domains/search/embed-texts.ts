import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import type { Core } from "../../base/core.ts";
import { takeTurn } from "../../base/locks.ts";
import { onOneLine } from "../../base/wording.ts";
import { embeddable, lacksVector } from "./embedded-texts.ts";
import { type Shelf, shelfId } from "./shelves.ts";

interface Text {
  id: string;
  projectId: string;
  version: number;
  shelf: Shelf;
  head: string;
  body: string;
}

const mostPassages = 8;
const passageLength = 500;
const passages = new RegExp(String.raw`\S.{0,${passageLength - 1}}(?= |$)`, "g");

/** An answer like "Yes" means nothing by itself, so a decision that records one is known by its question. */
function readTexts(queries: Queries, modelId: string, ids: string[]): Promise<Text[]> {
  return queries.$queryRaw<Text[]>`
    SELECT t.*, COALESCE(k.title, left(q.prompt, 1000)) AS head,
           CASE WHEN k.kind IS NULL THEN 'questions' WHEN k.kind = 'DECISION' THEN 'decisions' ELSE 'documents' END AS shelf,
           COALESCE(left(CASE WHEN k."questionText" IS NULL THEN k.body WHEN length(k."answerText") > 40 THEN k."answerText" END,
                         ${mostPassages * passageLength}::int), '') AS body
    FROM ${embeddable} t LEFT JOIN "KnowledgeEntry" k USING (id) LEFT JOIN "Question" q USING (id)
    WHERE t.id = ANY (${ids}::uuid[]) AND ${lacksVector(modelId)}`;
}

/** Servers read the rows that follow the last `sequence` that they saw, so those must commit in order. */
function inSequence(core: Core, write: (queries: Queries) => Promise<unknown>): Promise<void> {
  return core.database.transaction(async (queries) => {
    await takeTurn(queries, "embeddings");
    await write(queries);
  });
}

/** Gives a vector to each of these entries and questions that lacks one. It rejects if the model fails. */
export async function embedTexts(core: Core, modelId: string, ids: string[]): Promise<void> {
  const rows: object[] = [];
  for (const text of await readTexts(core.database.client, modelId, ids)) {
    const vectors: Int8Array[] = [];
    for (const passage of [text.head, ...(onOneLine(text.body).match(passages) ?? [])]) {
      const vector = await core.embedder.embed(passage, "later");
      if (vector) vectors.push(vector);
    }
    rows.push({
      id: text.id,
      shelfId: shelfId(text.projectId, text.shelf),
      version: text.version,
      vectors: Buffer.concat(vectors.map((vector) => Buffer.from(vector))).toString("base64"),
    });
  }
  if (rows.length === 0) return;
  await inSequence(
    core,
    (queries) => queries.$executeRaw`
      INSERT INTO "Embedding" (id, "shelfId", version, model, vectors, "updatedAt")
      SELECT id, "shelfId", version, ${modelId}, decode(vectors, 'base64'), ${core.clock.now()}::timestamp
      FROM jsonb_to_recordset(${asJson(rows)}) AS r (id uuid, "shelfId" uuid, version int, vectors text)
      WHERE EXISTS (SELECT FROM ${embeddable} t WHERE t.id = r.id AND t.version = r.version)
      ON CONFLICT (id) DO UPDATE
      SET (version, model, vectors, "updatedAt", sequence) =
          (EXCLUDED.version, EXCLUDED.model, EXCLUDED.vectors, EXCLUDED."updatedAt", DEFAULT)`,
  );
}

const isStale = Prisma.sql`e.vectors IS NOT NULL AND NOT EXISTS (SELECT FROM ${embeddable} t WHERE t.id = e.id)`;

/** Empties the rows of superseded entries and closed questions. A row stays, so that every server learns of that. */
export async function emptyStale(core: Core, ids: string[] | "all"): Promise<void> {
  const stale = await core.database.client.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Embedding" e
    WHERE ${ids === "all" ? Prisma.sql`true` : Prisma.sql`id = ANY (${ids}::uuid[])`} AND ${isStale}`;
  if (stale.length === 0) return;
  await inSequence(
    core,
    (queries) => queries.$executeRaw`
      UPDATE "Embedding" e SET vectors = NULL, "updatedAt" = ${core.clock.now()}::timestamp, sequence = DEFAULT
      WHERE id = ANY (${stale.map(({ id }) => id)}::uuid[]) AND ${isStale}`,
  );
}
