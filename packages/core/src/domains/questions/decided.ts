// The question behind an answer. Away from it, "Yes" or "Option A" may mean something else.
import type { Queries } from "@cuebox/db/database";
import type { Question } from "@cuebox/db/generated/client";
import { asJson } from "@cuebox/db/sql";
import { abridged } from "../../base/wording.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { readSuggestions } from "./suggestions.ts";

export type Decided = Pick<Question, "context" | "suggestedAnswers">;

const longestDetail = 500;

/** In the order of the entries. Undefined for one that came from no question. */
export async function findDecided(
  queries: Queries,
  entries: EntryRecord[],
): Promise<(Decided | undefined)[]> {
  const sources = entries.flatMap(({ id, detailsHash }) =>
    detailsHash ? { id, detailsHash } : [],
  );
  if (sources.length === 0) return entries.map(() => undefined);
  // The hash is of these fields, so any question that has it will do.
  const found = await queries.$queryRaw<(Decided & { detailsHash: string })[]>`
    SELECT entry."detailsHash", asked.*
    FROM jsonb_to_recordset(${asJson(sources)}) AS entry (id uuid, "detailsHash" text), LATERAL (
      SELECT context, "suggestedAnswers", images FROM "Question"
      WHERE "ticketId" = ANY (ARRAY(SELECT "ticketId" FROM "KnowledgeLink" WHERE "entryId" = entry.id))
        AND "detailsHash" = entry."detailsHash"
      OFFSET 0
    ) asked`;
  return entries.map((entry) => found.find(({ detailsHash }) => detailsHash === entry.detailsHash));
}

/** Its context, and what the labels in the answer stood for. Empty if there is neither. */
export function describeDecided(decided: Decided | undefined, answer: string): string {
  if (!decided) return "";
  const lines = answer.split("\n");
  const meanings = readSuggestions(decided.suggestedAnswers).flatMap(({ label, description }) =>
    description && lines.includes(label)
      ? `“${abridged(label, 80)}” stands for: ${abridged(description, longestDetail)}`
      : [],
  );
  const context = decided.context && `Its context: ${abridged(decided.context, longestDetail)}`;
  return [context, ...meanings].filter(Boolean).join("\n");
}

export async function describeDecision(
  queries: Queries,
  entry: EntryRecord,
  answer: string,
): Promise<string> {
  const [decided] = await findDecided(queries, [entry]);
  return describeDecided(decided, answer);
}
