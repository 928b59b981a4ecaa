import { onePlan } from "@cuebox/db/sql";
import type { Core } from "../../base/core.ts";
import type { Searchable } from "../../base/retrieval.ts";
import { theServer, transact, type Write } from "../../base/write.ts";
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

/** Brings the index up to date with those of the entries that have changed. */
export async function indexEntries(
  write: Pick<Write, "queries" | "retrieval" | "enqueue">,
  ids: string[],
): Promise<void> {
  const { queries, retrieval } = write;
  const changed = await queries.$queryRaw<EntryRecord[]>`
    UPDATE "KnowledgeEntry" SET indexed = true WHERE id = ANY (${ids}::uuid[]) AND NOT indexed RETURNING *`;

  const current = changed.filter(({ supersededAt }) => !supersededAt);
  if (changed.length > 0)
    await retrieval.remove(
      queries,
      changed.map(({ id }) => id),
    );
  if (current.length > 0) await retrieval.add(queries, current.map(toSearchable));
  for (const { id } of changed) write.enqueue("embed-entries", id);
}

/** Called before a search, so that a decision is found from the moment of its release. */
export async function catchUpIndex(core: Core, projectId: string): Promise<void> {
  const behind = await core.database.client.$queryRaw<{ id: string }[]>`
    ${onePlan} SELECT id FROM "KnowledgeEntry" WHERE "projectId" = ${projectId}::uuid AND NOT indexed`;
  const ids = behind.map(({ id }) => id);
  if (ids.length > 0) await transact(core, theServer, (write) => indexEntries(write, ids));
}
