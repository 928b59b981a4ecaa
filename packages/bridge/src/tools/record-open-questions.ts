import { fields, keyList, list, text } from "../lenient.ts";
import { defineTool } from "../tool.ts";
import {
  blocking,
  kind,
  prompt,
  questionDetails,
  recommendedAnswer,
  ticket,
  upper,
} from "./arguments.ts";
import { askingOutput, record, toNewQuestions } from "./record.ts";

const questionUpdate = fields({
  key: text().describe("Like Q1."),
  prompt: prompt.optional(),
  kind: kind.optional(),
  blocking: blocking.optional(),
  recommended_answer: recommendedAnswer.optional(),
});

export const recordOpenQuestions = defineTool({
  name: "record_open_questions",
  title: "Add, update and withdraw questions",
  description:
    "Add up to 10 questions, update some and withdraw others, in one call that succeeds or fails as a whole. Returns at once, with the ticket's questions. A ticket may have 200 open questions.",
  input: {
    questions: list(fields({ prompt, kind, blocking, ...questionDetails }))
      .optional()
      .describe("New questions, at most 10."),
    update: list(questionUpdate)
      .optional()
      .describe("Changes, by key. The prompt of an answered question cannot change."),
    withdraw: keyList().optional().describe("The keys of questions that have become moot."),
    ticket,
  },
  output: askingOutput,
  run: async (input, call) =>
    record(call, {
      ticket: input.ticket,
      questions: await toNewQuestions(call, input.questions),
      update: input.update?.map(({ recommended_answer: recommended, ...update }) => ({
        ...update,
        kind: upper(update.kind),
        recommendedAnswer: recommended,
      })),
      withdraw: input.withdraw,
    }),
});
