import type { Client } from "@cuebox/client/client";
import { counted } from "@cuebox/client/import";
import * as operations from "../server/operations.ts";
import { persist } from "../server/persist.ts";
import type { Snapshot } from "./base-branch.ts";
import { readDocuments } from "./read-documents.ts";

// A batch is one transaction, and indexing is what takes its time.
const filesInBatch = 50;
const charactersInBatch = 100_000;
const mostWarnings = 5;

type File = operations.RepositoryFile;

function* batchesOf(files: File[]): Generator<File[]> {
  let batch: File[] = [];
  let characters = 0;
  for (const file of files) {
    if (
      batch.length > 0 &&
      (batch.length >= filesInBatch || characters + file.body.length > charactersInBatch)
    ) {
      yield batch;
      [batch, characters] = [[], 0];
    }
    batch.push(file);
    characters += file.body.length;
  }
  if (batch.length > 0) yield batch;
}

/** A record comes after its successor, which it is linked to. */
function successorsFirst(files: File[]): File[] {
  const waiting = new Map(files.map((file) => [file.path, file]));
  const take = (path: string): File[] => {
    const file = waiting.get(path);
    waiting.delete(path);
    return file ? [...take(file.supersededBy ?? ""), file] : [];
  };
  return files.flatMap(({ path }) => take(path));
}

/** Sends only what differs from the server's. False if nothing did. */
export async function syncDocuments(
  client: Client,
  project: string,
  { repository, git, files }: Pick<Snapshot, "repository" | "git" | "files">,
  { say, signal }: { say: (line: string) => void; signal: AbortSignal },
): Promise<boolean> {
  const warnings: string[] = [];
  const documents = await readDocuments(git, files, (text) => warnings.push(text));
  for (const warning of warnings.slice(0, mostWarnings))
    say(`Left out of the knowledge base: ${warning}`);
  if (warnings.length > mostWarnings) say(`And ${warnings.length - mostWarnings} more.`);

  const place = { project, repository };
  const send = (change: { files: File[] } | { deleted: string[] }): Promise<unknown> =>
    persist(
      () => client.request(operations.filesMutation, { input: { ...place, ...change } }, signal),
      signal,
    );
  const { repositoryFiles } = await client.request(operations.filesQuery, { project }, signal);
  const stored = new Map(repositoryFiles.map(({ path, hash }) => [path, hash]));
  const changed = documents.filter(({ path, hash }) => stored.get(path) !== hash);
  for (const { path } of documents) stored.delete(path);
  const deleted = [...stored.keys()];

  // What no longer holds goes first.
  for (let start = 0; start < deleted.length; start += filesInBatch)
    await send({ deleted: deleted.slice(start, start + filesInBatch) });
  for (const batch of batchesOf(successorsFirst(changed))) await send({ files: batch });
  const hasChanged = deleted.length > 0 || changed.some(({ exportedFrom }) => !exportedFrom);
  if (hasChanged)
    say(`The knowledge base has the base branch's ${counted(documents.length, "Markdown file")}.`);
  return hasChanged;
}
