import { z } from "zod";
import { defineTool } from "../tool.ts";
import { blocking, kind, prompt, questionDetails, ticket } from "./arguments.ts";
import { askingOutput, record, toNewQuestions } from "./record.ts";

export const raiseQuestion = defineTool({
  name: "raise_question",
  title: "Ask a question",
  description:
    "Ask a human one question that the code and the docs do not answer. Returns at once. It is technical and blocking unless you say otherwise. Asking the same again returns the existing question, with its answer if it has one.",
  input: {
    question: prompt,
    ...questionDetails,
    kind: kind.optional(),
    blocking: blocking.optional(),
    ticket,
  },
  output: { id: z.string(), key: z.string(), ...askingOutput },
  renameField: (field) =>
    field.replace(/^questions\[0\](?:\.prompt$|$)/, "question").replace("questions[0].", ""),
  async run(input, call) {
    const questions = await toNewQuestions(call, [{ ...input, prompt: input.question }]);
    const { facts, excerpt, askedKeys, ...outcome } = await record(call, {
      ticket: input.ticket,
      questions,
    });
    const asked = facts.questions.find(({ key }) => key === askedKeys[0]);
    if (!asked) throw new Error("The server did not list the question that it stored.");
    const { id, key } = asked;
    return {
      ...outcome,
      facts: { id, key, ...facts },
      excerpt(room, sent) {
        const { facts: some, leftOut } = excerpt(room, sent);
        return { facts: { id, key, ...some }, leftOut };
      },
    };
  },
});
