import { z } from "zod";
import { asId, list, optionalText } from "../../base/fields.ts";
import { formatCount, limits } from "../../base/limits.ts";
import { lockRow } from "../../base/locks.ts";
import { Refusal } from "../../base/refusal.ts";
import { authorize } from "../../domains/access/policy.ts";
import { aPerson, transaction } from "../../domains/access/use-case.ts";
import { supersedeLatest } from "../../domains/knowledge/supersede.ts";
import { findReliance, latestOf, whatHoldsNow } from "../../domains/planner/reliance.ts";
import { contentFromDecision, fromDecision } from "../../domains/questions/borrowed.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { replaceAnswer } from "../../workflow/replace-answer.ts";
import { readLockedQuestion } from "../../workflow/with-question.ts";
import { changeTickets, ticketsOf } from "../../workflow/with-ticket.ts";

/** Corrects each answer that rests on what the decision used to say. Doing it again corrects none. */
export const recallDecision = transaction({
  by: aPerson("recall a decision"),
  input: z.object({
    entry: z.string(),
    questions: list(z.string().toLowerCase(), limits.pageSize).optional(),
    text: optionalText(limits.answer).optional(),
  }),
  async run(write, person, given): Promise<QuestionRecord[]> {
    const { queries } = write;
    const found = await queries.knowledgeEntry.findUnique({ where: { id: asId(given.entry) } });
    const { id } = await latestOf(queries, authorize(person, "tracker.write", found, "such entry"));
    async function findOutdated(): Promise<string[]> {
      const entry = await queries.knowledgeEntry.findUniqueOrThrow({ where: { id } });
      return (await findReliance(queries, entry))
        .filter(
          ({ outdated, questionId }) => outdated && (given.questions?.includes(questionId) ?? true),
        )
        .map(({ questionId }) => questionId);
    }

    const wanted = await findOutdated();
    return changeTickets(write, ticketsOf("Question", wanted), async (tickets) => {
      const latest = await lockRow(write, "KnowledgeEntry", id);
      if (!latest || latest.supersededById)
        throw new Refusal("CONFLICT", "The decision has just been superseded. Read it again.");
      const text = given.text ?? whatHoldsNow(latest);
      if (text.length > limits.answer) {
        const problem = `is required, since the entry has over ${formatCount(limits.answer)} characters.`;
        throw new Refusal("LIMIT", problem, { field: "text" });
      }
      const borrowed = fromDecision(latest, text);
      const corrected: QuestionRecord[] = [];
      // Someone may have corrected one while this waited for the locks.
      for (const questionId of (await findOutdated()).filter((one) => wanted.includes(one))) {
        const { answer, ...locked } = await readLockedQuestion(write, person, tickets, questionId);
        if (!answer) continue;
        const content = await contentFromDecision(queries, locked.question, latest, borrowed);
        corrected.push(
          (await replaceAnswer(write, person, { ...locked, answer }, content, borrowed)).question,
        );
        // What the planner decided from the old text falls with it.
        if (answer.givenBy === "PLANNER" && answer.decisionId)
          await supersedeLatest(write, answer.decisionId, id);
      }
      return corrected;
    });
  },
});
