import type { Core } from "../../base/core.ts";
import { limits } from "../../base/limits.ts";
import type { EntryRecord } from "../knowledge/read-entries.ts";
import { findRelatedDecisions } from "../knowledge/related-decisions.ts";
import { gistOf } from "../knowledge/search-entries.ts";
import type { QuestionRecord } from "../questions/read-questions.ts";
import { askTheSame } from "../questions/sameness/ask-the-same.ts";

/** A current decision on a question that would be this one's twin. It is only offered to a human. */
export async function findSettlingDecision(
  core: Core,
  question: QuestionRecord,
): Promise<EntryRecord | null> {
  if (question.status !== "OPEN" || question.purpose) return null;
  const asked = await core.database.client.question.findUniqueOrThrow({
    where: { id: question.id },
    select: { prompt: true, context: true, detailsHash: true },
  });
  for (const { entry } of await findRelatedDecisions(core, question.projectId, [asked.prompt])) {
    const decided = {
      prompt: entry.questionText ?? entry.title,
      context: null,
      detailsHash: entry.detailsHash,
    };
    const isSame = await askTheSame(core.embedder, asked, decided, "now").catch(() => false);
    if (isSame && gistOf(entry).length <= limits.answer) return entry;
  }
  return null;
}
