// What relied on a decision: its own question, twins, answers sent from it, and the planner's answers that cite it.
import type { Queries } from "@cuebox/db/database";
import { limits } from "../../base/limits.ts";
import { comparable } from "../../base/wording.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { gistOf } from "../knowledge/search-entries.ts";
import { bareText, readBorrowed } from "../questions/borrowed.ts";

export interface Reliance {
  questionId: string;
  ticketId: string;
  /** Its agent was told something that the decision no longer says. */
  outdated: boolean;
}

interface Row extends Omit<Reliance, "outdated"> {
  entryId: string;
  cites: boolean;
  text: string;
  borrowed: unknown;
  releasedAt: Date;
  isCancelled: boolean;
}

/** The entry that has taken its place in the end, or else itself. */
export async function latestOf(queries: Queries, entry: EntryRecord): Promise<EntryRecord> {
  const seen = new Set<string>();
  let latest = entry;
  // Imported files may supersede each other.
  while (latest.supersededById && !seen.has(latest.id)) {
    seen.add(latest.id);
    latest = await queries.knowledgeEntry.findUniqueOrThrow({
      where: { id: latest.supersededById },
    });
  }
  return latest;
}

/** What a correction says, unless the human has other words. */
export function whatHoldsNow(latest: EntryRecord): string {
  return latest.supersededAt
    ? "This decision no longer holds, and nothing has taken its place. Ask again if your work needs an answer."
    : gistOf(latest);
}

function isOutdated(row: Row, latest: EntryRecord): boolean {
  if (row.isCancelled || comparable(bareText(row)) === comparable(whatHoldsNow(latest)))
    return false;
  if (row.entryId !== latest.id) return true;
  if (latest.supersededAt) return row.releasedAt <= latest.supersededAt;
  const from = readBorrowed(row.borrowed);
  if (from && "version" in from) return from.version !== latest.version;
  return latest.version > 1 && (!row.cites || row.releasedAt <= latest.updatedAt);
}

/** Released answers that rest on the entry, or on one that it has superseded. Oldest first. */
export async function findReliance(queries: Queries, entry: EntryRecord): Promise<Reliance[]> {
  const rows = await queries.$queryRaw<Row[]>`
    WITH RECURSIVE chain AS (
      SELECT id, "repositoryPath" FROM "KnowledgeEntry" WHERE id = ${entry.id}::uuid
      UNION SELECT e.id, e."repositoryPath" FROM "KnowledgeEntry" e JOIN chain ON e."supersededById" = chain.id
    ), relied AS (
      SELECT a."questionId", chain.id AS "entryId", false AS cites
      FROM chain JOIN "Answer" a ON a."decisionId" = chain.id
      UNION ALL
      SELECT p."questionId", chain.id, true
      FROM "PlannerAttempt" p
      JOIN "Answer" a ON a."questionId" = p."questionId" AND a."givenBy" = 'PLANNER'
      CROSS JOIN jsonb_array_elements(p.sources) AS link
      JOIN chain ON link ->> 'source' IN (chain.id::text, 'file:' || chain."repositoryPath")
      WHERE p.state = 'ANSWERED' AND p."projectId" = ${entry.projectId}::uuid
    )
    SELECT DISTINCT ON (r."questionId") r.*, q."ticketId", a.text, a.borrowed, a."releasedAt", t.state = 'CANCELLED' AS "isCancelled"
    FROM relied r JOIN "Answer" a USING ("questionId") JOIN "Question" q ON q.id = r."questionId"
    JOIN "Ticket" t ON t.id = q."ticketId"
    WHERE a."releasedAt" IS NOT NULL AND a.action IS NULL
    ORDER BY r."questionId", r."entryId" = ${entry.id}::uuid`;
  const latest = await latestOf(queries, entry);
  return rows.map((row) => ({
    questionId: row.questionId,
    ticketId: row.ticketId,
    outdated: isOutdated(row, latest),
  }));
}

/** One page of them, those that are outdated first. */
export async function listReliance(queries: Queries, entry: EntryRecord): Promise<Reliance[]> {
  const all = await findReliance(queries, entry);
  return all.toSorted((a, b) => Number(b.outdated) - Number(a.outdated)).slice(0, limits.pageSize);
}
