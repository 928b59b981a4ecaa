import type { ImportedEntry } from "@cuebox/db/generated/client";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { pathToKeep } from "./entry-paths.ts";
import { fingerprint } from "./merge-ticket.ts";
import type { EntryChange } from "./plan.ts";

export function hashEntry({ title, body }: { title: string; body: string }): string {
  return fingerprint(`${title}\n${body}`);
}

export interface EntryMerge {
  rewrite: boolean;
  /** The text has changed both here and in the file, and stays as it is here. */
  kept: boolean;
  /** The file supersedes it, names another successor, or brings it back into force. */
  restate: boolean;
  last: Pick<ImportedEntry, "path" | "hash" | "current">;
}

/** An entry that was edited or superseded in Cuebox stays so, whatever its file says. */
export function mergeEntry(
  entry: EntryRecord,
  last: ImportedEntry,
  wanted: EntryChange,
): EntryMerge {
  const [here, there] = [hashEntry(entry), hashEntry(wanted)];
  const isEdited = here !== last.hash && here !== there;
  const isSupersededHere = entry.supersededAt !== null && last.current;
  const hasNewSuccessor = (wanted.supersededById ?? entry.supersededById) !== entry.supersededById;
  return {
    rewrite: here !== there && !isEdited,
    kept: isEdited && there !== last.hash,
    restate: !isSupersededHere && (wanted.current !== last.current || hasNewSuccessor),
    last: {
      path: pathToKeep(last.path, wanted.path),
      hash: isEdited ? last.hash : there,
      current: isSupersededHere || wanted.current,
    },
  };
}
