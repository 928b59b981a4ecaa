import { setImmediate } from "node:timers/promises";
import { Prisma } from "@cuebox/db/generated/client";
import { onePlan } from "@cuebox/db/sql";
import type { Core } from "../../base/core.ts";
import type { IndexStep, Searchable } from "../../base/retrieval.ts";
import { theServer, transact, type Write } from "../../base/write.ts";
import { hasManyTerms } from "../search/index-in-steps.ts";
import { shelfId } from "../search/shelves.ts";
import type { EntryRecord } from "./read-entries.ts";

function toSearchable({
  id,
  projectId,
  kind,
  title,
  body,
  questionText,
  answerText,
}: EntryRecord): Searchable {
  // The title is the question, unless that was long or someone has changed it.
  const beyondTitle = questionText === title ? "" : (questionText ?? "");
  return {
    id,
    shelfId: shelfId(projectId, kind === "DECISION" ? "decisions" : "documents"),
    head: title,
    body: answerText === null ? body : `${beyondTitle}\n${answerText}`,
  };
}

const isLong = Prisma.sql`(octet_length(e.body) > 20000 OR ${hasManyTerms(Prisma.sql`e.id`)})`;

/** Brings the index up to date with those of the entries that have changed. Returns the long ones, which a job takes. */
export async function indexEntries(
  write: Pick<Write, "queries" | "retrieval" | "enqueue">,
  ids: string[],
): Promise<string[]> {
  const { queries, retrieval } = write;
  const changed = await queries.$queryRaw<EntryRecord[]>`
    UPDATE "KnowledgeEntry" e SET indexed = NOT ${isLong} WHERE id = ANY (${ids}::uuid[]) AND NOT indexed RETURNING *`;

  const short = changed.filter(({ indexed }) => indexed);
  const current = short.filter(({ supersededAt }) => !supersededAt);
  if (short.length > 0)
    await retrieval.remove(
      queries,
      short.map(({ id }) => id),
    );
  if (current.length > 0) await retrieval.add(queries, current.map(toSearchable));
  for (const { id } of changed) write.enqueue("embed-entries", id);
  const long = changed.flatMap(({ id, indexed }) => (indexed ? [] : id));
  for (const id of long) write.enqueue("index-long-entries", id);
  return long;
}

/** False if the entry has changed meanwhile, or someone else has finished it. */
async function takeSteps(core: Core, entry: EntryRecord): Promise<boolean> {
  const { id, version, supersededAt } = entry;
  const take = (step: IndexStep): Promise<boolean> =>
    core.database.transaction(async (queries) => {
      const locked = await queries.$queryRaw<unknown[]>`
        SELECT id FROM "KnowledgeEntry"
        WHERE id = ${id}::uuid AND version = ${version}::int AND NOT indexed
          AND "supersededAt" IS NOT DISTINCT FROM ${supersededAt}::timestamp
        FOR NO KEY UPDATE`;
      if (locked.length > 0) await step(queries);
      return locked.length > 0;
    });
  const text = supersededAt ? null : toSearchable(entry);
  for await (const step of core.retrieval.replace(core.database.client, id, text)) {
    await setImmediate();
    if (core.stopping.aborted || !(await take(step))) return false;
  }
  return take((queries) =>
    queries.knowledgeEntry.updateMany({ where: { id }, data: { indexed: true } }),
  );
}

async function indexUntilCurrent(core: Core, id: string): Promise<void> {
  while (!core.stopping.aborted) {
    const where = { id, indexed: false };
    const entry = await core.database.client.knowledgeEntry.findFirst({ where });
    if (!entry || (await takeSteps(core, entry))) return;
  }
}

/** Searches join the job in hand, and do not repeat its work. */
const inHand = new WeakMap<Core["database"], Map<string, Promise<void>>>();

export function indexLongEntry(core: Core, id: string): Promise<void> {
  const works = inHand.get(core.database) ?? new Map<string, Promise<void>>();
  const work = works.get(id) ?? indexUntilCurrent(core, id).finally(() => works.delete(id));
  inHand.set(core.database, works.set(id, work));
  return work;
}

/** Called before a search, so that an entry is found from the moment that it is saved. */
export async function catchUpIndex(core: Core, projectId: string): Promise<void> {
  const behind = await core.database.client.$queryRaw<{ id: string }[]>`
    ${onePlan} SELECT id FROM "KnowledgeEntry" WHERE "projectId" = ${projectId}::uuid AND NOT indexed`;
  const ids = behind.map(({ id }) => id);
  if (ids.length === 0) return;
  const long = await transact(core, theServer, (write) => indexEntries(write, ids));
  for (const id of long) await indexLongEntry(core, id);
}
