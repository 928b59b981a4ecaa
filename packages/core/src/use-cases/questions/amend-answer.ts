import { Refusal } from "../../base/refusal.ts";
import { aPerson, useCase } from "../../domains/access/use-case.ts";
import { setStanding } from "../../domains/knowledge/standing.ts";
import { supersedeLatest } from "../../domains/knowledge/supersede.ts";
import { actionsFor } from "../../domains/questions/actions.ts";
import { questionKey } from "../../domains/questions/key.ts";
import { readAnswer, requireContent } from "../../domains/questions/read-answer.ts";
import type { QuestionRecord } from "../../domains/questions/read-questions.ts";
import { replaceAnswer } from "../../workflow/replace-answer.ts";
import {
  type LockedQuestion,
  requireRevision,
  withQuestion,
} from "../../workflow/with-question.ts";
import { answerFields } from "./given-answer.ts";

function requireAmendable({
  ticket,
  question,
  answer,
}: LockedQuestion): NonNullable<LockedQuestion["answer"]> {
  const name = `${ticket.key} ${questionKey(question)}`;
  if (!answer) throw new Refusal("CONFLICT", `${name} has no answer to amend.`);
  if (question.purpose && actionsFor[question.purpose].length > 0) {
    throw new Refusal(
      "CONFLICT",
      `The answer to ${name} was an action, and cannot be amended. Move the ticket instead.`,
    );
  }
  if (answer.releasedAt) return answer;
  throw new Refusal(
    "CONFLICT",
    `The answer to ${name} is not released yet. Its author can still undo it.`,
  );
}

/** The new decision supersedes the old, and every agent that was sent the old answer gets the new. */
export const amendAnswer = useCase({
  by: aPerson("amend answers"),
  input: answerFields
    .omit({
      undoSeconds: true,
      allows: true,
      twins: true,
      commit: true,
      comments: true,
      images: true,
      supersedes: true,
    })
    .superRefine(requireContent),
  run(core, person, given): Promise<QuestionRecord> {
    return withQuestion(core, person, given.question, async (write, locked) => {
      const old = requireAmendable(locked);
      const content = readAnswer(locked.question, given);
      if (old.text === content.text) return locked.question;
      requireRevision(locked, given.revision);
      const { question, decisionId } = await replaceAnswer(
        write,
        person,
        { ...locked, answer: old },
        content,
      );
      const wasStanding =
        old.decisionId && (await supersedeLatest(write, old.decisionId, decisionId));
      // What one ticket is told in place of a borrowed answer is no rule for all.
      if (wasStanding && decisionId && old.borrowed === null)
        await setStanding(write, decisionId, true);
      return question;
    });
  },
});
