import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { findRelatedDecisions } from "../knowledge/related-decisions.ts";
import { gistOf } from "../knowledge/search-entries.ts";
import { findDecided } from "../questions/decided.ts";
import type { QuestionRecord } from "../questions/read-questions.ts";
import { askTheSame } from "../questions/sameness/ask-the-same.ts";

/** The newest current decision on a question that would be this one's twin. It is only offered to a human. */
export async function findSettlingDecision(
  core: Core,
  question: QuestionRecord,
): Promise<EntryRecord | null> {
  if (question.status !== "OPEN" || question.purpose) return null;
  const { client } = core.database;
  const asked = await client.question.findUniqueOrThrow({ where: { id: question.id } });
  const related = await findRelatedDecisions(core, question.projectId, [asked.prompt]);
  const entries = related
    .map(({ entry }) => entry)
    .toSorted((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime() || b.id.localeCompare(a.id));
  const details = await findDecided(client, entries);
  for (const [index, entry] of entries.entries()) {
    const decided = {
      context: null,
      ...details[index],
      prompt: entry.questionText ?? entry.title,
      detailsHash: entry.detailsHash,
    };
    const isSame = await askTheSame(core.embedder, asked, decided, "now").catch(() => false);
    if (isSame && gistOf(entry).length <= limits.answer) return entry;
  }
  return null;
}
