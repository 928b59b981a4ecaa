import { z } from "zod";
import { key } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { aPerson, useCase } from "../../domains/access/use-case.ts";
import type { EntryRecord } from "../../domains/knowledge/read-entries.ts";
import {
  findWorthStanding,
  requireShortEnough,
  setStanding,
} from "../../domains/knowledge/standing.ts";
import { inboxScope } from "../../domains/projects/read-projects.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { withQuestion } from "../../workflow/with-question.ts";

/** An answer that is still held has no decision yet, so it becomes a rule with its release. */
export const setAnswerStanding = useCase({
  by: aPerson("make standing rules"),
  input: z.object({ question: z.string(), standing: z.boolean() }),
  run: (core, person, { question: id, standing }): Promise<QuestionRecord> =>
    withQuestion(core, person, id, async (write, { ticket, question, answer }) => {
      const { queries } = write;
      if (!answer || (answer.action && (!answer.words || question.purpose === "PERMISSION")))
        throw new Refusal(
          "CONFLICT",
          "Only an answer in words, or a choice, can become a standing rule.",
        );
      write.changedProject(ticket.projectId);
      if (!answer.decisionId) {
        await queries.answer.updateMany({
          where: { id: answer.id },
          data: { makesRule: standing },
        });
        return question;
      }
      const decision = await setStanding(write, answer.decisionId, standing);
      if (decision.standing !== standing)
        throw new Refusal("CONFLICT", "This answer's decision has been superseded.");
      if (standing) requireShortEnough(decision);
      return question;
    }),
});

export const suggestRules = useCase({
  by: aPerson("read suggested rules"),
  input: z.object({ project: key.optional() }),
  run: async (core, person, { project }): Promise<EntryRecord[]> =>
    findWorthStanding(
      core.database.client,
      await inboxScope(core, person, project),
      core.clock.now(),
    ),
});
