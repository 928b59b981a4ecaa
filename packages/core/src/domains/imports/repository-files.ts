import type { Queries } from "@cuebox/db/database";
import { asJson } from "@cuebox/db/sql";
import { v7 as newId } from "uuid";
import { isId } from "../../base/fields.ts";
import type { Write } from "../../base/write.ts";
// Entries that follow a repository's files. They are imported ones, so the rules of a second import hold.
import { markSuperseded } from "../knowledge/supersede.ts";
import { saveEntries } from "./apply-entries.ts";
import { hashEntry } from "./merge-entry.ts";
import type { EntryChange } from "./plan.ts";

interface Repository {
  projectId: string;
  /** Its name, which may change. A project follows one. */
  repository: string;
}

export interface FollowedFile {
  path: string;
  hash: string;
}

interface GivenFile extends FollowedFile {
  isDecision: boolean;
  title: string;
  body: string;
  current: boolean;
  supersededBy?: string | undefined;
  /** The entry that `cuebox export` wrote it from. */
  exportedFrom?: string | undefined;
}

interface Known {
  id: string;
  path: string;
  hash: string;
  fileHash: string | null;
  repositoryPath: string | null;
}

/** As `cuebox import` names the same file. */
const wholePath = ({ repository }: Repository, path: string): string => `${repository}:/${path}`;

export function listFollowed(queries: Queries, projectId: string): Promise<FollowedFile[]> {
  return queries.$queryRaw<FollowedFile[]>`
    SELECT e."repositoryPath" AS path, i."fileHash" AS hash
    FROM "ImportedEntry" i JOIN "KnowledgeEntry" e ON e.id = i."entryId"
    WHERE e."projectId" = ${projectId}::uuid AND i."fileHash" IS NOT NULL`;
}

/** Those at these paths, and those with these texts that have no file: it has moved, or was imported by hand. */
function findKnown(
  queries: Queries,
  place: Repository,
  paths: string[],
  hashes: string[] = [],
): Promise<Known[]> {
  return queries.$queryRaw<Known[]>`
    SELECT e.id, i.path, i.hash, i."fileHash", e."repositoryPath"
    FROM "ImportedEntry" i JOIN "KnowledgeEntry" e ON e.id = i."entryId"
    WHERE e."projectId" = ${place.projectId}::uuid
      AND (e."repositoryPath" = ANY (${paths}::text[])
           OR i.path = ANY (${paths.map((path) => wholePath(place, path))}::text[])
           OR i.hash = ANY (${hashes}::text[]) AND i."fileHash" IS NULL)
    ORDER BY e.id`;
}

async function save(
  write: Write,
  { projectId }: Repository,
  changes: (EntryChange & { repositoryPath: string; fileHash: string | null })[],
): Promise<void> {
  if (changes.length === 0) return;
  await saveEntries(write, projectId, changes);
  const marks = changes.map(({ id, repositoryPath, fileHash }) => ({
    id,
    repositoryPath,
    fileHash,
  }));
  await write.queries.$executeRaw`
    WITH given AS (
      SELECT * FROM jsonb_to_recordset(${asJson(marks)}) AS g (id uuid, "repositoryPath" text, "fileHash" text)
    ), hashed AS (
      UPDATE "ImportedEntry" i SET "fileHash" = g."fileHash" FROM given g WHERE i."entryId" = g.id
    )
    UPDATE "KnowledgeEntry" e SET "repositoryPath" = g."repositoryPath" FROM given g WHERE e.id = g.id`;
  write.changedProject(projectId);
}

/** A file that was exported from this project is no news to it, unless it says that its decision no longer holds. */
async function withoutExported(
  write: Write,
  { projectId }: Repository,
  files: GivenFile[],
): Promise<GivenFile[]> {
  const ids = files.map(({ exportedFrom = "" }) => exportedFrom).filter(isId);
  const own = await write.queries.knowledgeEntry.findMany({
    where: { projectId, id: { in: ids } },
    select: { id: true, supersededAt: true },
  });
  for (const { id, supersededAt } of own) {
    if (supersededAt || files.some((file) => file.exportedFrom === id && file.current)) continue;
    await markSuperseded(write, id, null);
    write.changedProject(projectId);
  }
  return files.filter(({ exportedFrom }) => !own.some(({ id }) => id === exportedFrom));
}

/** A record is linked to its successor only if that came in this call or an earlier one. */
export async function followFiles(
  write: Write,
  place: Repository,
  given: GivenFile[],
): Promise<void> {
  if (given.length === 0) return;
  const files = new Map(
    (await withoutExported(write, place, given)).map((file) => [file.path, file]),
  );
  const paths = [...files.values()].flatMap(({ path, supersededBy }) => [
    path,
    supersededBy ?? path,
  ]);
  const known = new Set(
    await findKnown(write.queries, place, paths, Array.from(files.values(), hashEntry)),
  );
  const entries = new Map<string, Pick<Known, "id" | "fileHash">>();
  function claim(path: string, fits: (entry: Known) => boolean): void {
    const found = entries.has(path) ? undefined : [...known].find(fits);
    if (found && known.delete(found)) entries.set(path, found);
  }
  for (const path of paths) {
    claim(path, ({ repositoryPath }) => repositoryPath === path);
    claim(path, (entry) => !entry.repositoryPath && entry.path === wholePath(place, path));
  }
  for (const file of files.values()) {
    claim(file.path, ({ hash, fileHash }) => !fileHash && hash === hashEntry(file));
    if (!entries.has(file.path)) entries.set(file.path, { id: newId(), fileHash: null });
  }

  const changes = [...files.values()].flatMap(
    ({ path, hash, isDecision, title, body, current, supersededBy }) => {
      const entry = entries.get(path);
      if (!entry || entry.fileHash === hash) return [];
      return {
        id: entry.id,
        path: wholePath(place, path),
        kind: isDecision ? ("DECISION" as const) : ("DOCUMENT" as const),
        title,
        body,
        current,
        supersededById: entries.get(supersededBy ?? "")?.id ?? null,
        repositoryPath: path,
        fileHash: hash,
      };
    },
  );
  await save(write, place, changes);
}

/** Their entries stay on the record, as superseded, and come back with their files. */
export async function retireFiles(write: Write, place: Repository, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const known = (await findKnown(write.queries, place, paths)).filter(({ fileHash }) => fileHash);
  const entries = await write.queries.knowledgeEntry.findMany({
    where: { id: { in: known.map(({ id }) => id) } },
  });
  const changes = entries.map(
    ({ id, kind, title, body, supersededById, repositoryPath: path }) => ({
      id,
      path: wholePath(place, path ?? ""),
      kind: kind === "DECISION" ? kind : ("DOCUMENT" as const),
      title,
      body,
      current: false,
      supersededById,
      repositoryPath: path ?? "",
      fileHash: null,
    }),
  );
  await save(write, place, changes);
}
