import { hashWording } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import { indexEntries } from "../knowledge/index-entries.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { readParts } from "../knowledge/read-parts.ts";
import { hashEntry, mergeEntry } from "./merge-entry.ts";
import type { EntryChange } from "./plan.ts";

function textOf(
  write: Write,
  { kind, title, body }: Pick<EntryRecord, "kind" | "title" | "body">,
): Pick<EntryRecord, "title" | "body" | "promptHash" | "authorId" | "updatedAt"> {
  const promptHash = kind === "DECISION" ? hashWording(title) : null;
  return { title, body, promptHash, authorId: write.author.id, updatedAt: write.now };
}

function statusOf(
  write: Write,
  { current, supersededById }: EntryChange,
): Pick<EntryRecord, "supersededAt" | "supersededById"> {
  return { supersededAt: current ? null : write.now, supersededById };
}

async function create(write: Write, projectId: string, changes: EntryChange[]): Promise<void> {
  await write.queries.importedEntry.createMany({
    data: changes.map((change) => {
      const { id: entryId, path, current } = change;
      return { entryId, path, current, hash: hashEntry(change) };
    }),
  });
  await write.queries.knowledgeEntry.createMany({
    data: changes.map((change) => ({
      ...textOf(write, change),
      ...readParts(change.body),
      ...statusOf(write, change),
      id: change.id,
      projectId,
      kind: change.kind,
      createdAt: write.now,
    })),
  });
}

async function update(write: Write, entry: EntryRecord, change: EntryChange): Promise<EntryRecord> {
  const { queries } = write;
  const { id: entryId, version, title, body, authorId, updatedAt, kind } = entry;
  const before = await queries.importedEntry.findUniqueOrThrow({ where: { entryId } });
  const { rewrite, restate, last } = mergeEntry(entry, before, change);
  await queries.importedEntry.updateMany({ where: { entryId }, data: last });
  if (rewrite) {
    await queries.knowledgeVersion.createMany({
      data: { entryId, version, title, body, authorId, updatedAt },
    });
  }
  return queries.knowledgeEntry.update({
    where: { id: entryId },
    data: {
      indexed: false,
      ...(rewrite && {
        ...textOf(write, { ...change, kind }),
        ...readParts(change.body, entry),
        version: version + 1,
      }),
      ...(restate && { ...statusOf(write, change), standing: false }),
    },
  });
}

export async function saveEntries(
  write: Write,
  projectId: string,
  changes: EntryChange[],
): Promise<void> {
  const ids = changes.map(({ id }) => id);
  const stored = await write.queries.$queryRaw<EntryRecord[]>`
    SELECT * FROM "KnowledgeEntry" WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;

  const added: EntryChange[] = [];
  for (const change of changes) {
    const before = stored.find(({ id }) => id === change.id);
    if (before) await update(write, before, change);
    else added.push(change);
  }
  if (added.length > 0) await create(write, projectId, added);
  await indexEntries(write, ids);
}
