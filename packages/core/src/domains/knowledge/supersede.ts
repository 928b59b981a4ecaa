import { lockRow } from "../../base/locks.ts";
import type { Write } from "../../base/write.ts";
import { indexEntries } from "./index-entries.ts";
import type { EntryRecord } from "./read-entries.ts";

/** It stays on the record, and is never offered as current again. */
export async function markSuperseded(
  write: Write,
  id: string,
  byId: string | null,
): Promise<EntryRecord> {
  const entry = await write.queries.knowledgeEntry.update({
    where: { id },
    data: { supersededAt: write.now, supersededById: byId, indexed: false, standing: false },
  });
  await indexEntries(write, [id]);
  return entry;
}

/**
 * Supersedes a decision, or else the decision that has taken its place, so that only one is current.
 * A repository's record is left to its file. True if what it superseded was a standing rule.
 */
export async function supersedeLatest(
  write: Write,
  id: string,
  byId: string | null,
): Promise<boolean> {
  // A set iterates over what is added meanwhile, and ends if imported files supersede each other.
  const chain = new Set([id]);
  let wasStanding = false;
  for (const next of chain) {
    const entry = next === byId ? undefined : await lockRow(write, "KnowledgeEntry", next);
    if (entry?.supersededById) chain.add(entry.supersededById);
    if (entry?.kind !== "DECISION" || entry.supersededAt || entry.repositoryPath) continue;
    wasStanding ||= entry.standing;
    await markSuperseded(write, next, byId);
  }
  return wasStanding;
}
