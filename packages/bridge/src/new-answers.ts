import type { Client } from "@cuebox/client/client";
import { graphql, type ResultOf, type VariablesOf } from "@cuebox/client/graphql";
import { z } from "zod";

export const newAnswerFields = graphql(`
  fragment NewAnswerFields on NewAnswer {
    answerId
    questionId
    ticket
    key
    prompt
    answer
    images {
      id
    }
    correction
    repeat
  }
`);

const acknowledgeMutation = graphql(`
  mutation Acknowledge($input: AgentAnswersAcknowledgeInput!) {
    agentAnswersAcknowledge(input: $input)
  }
`);

export type NewAnswer = ResultOf<typeof newAnswerFields>;

export const newAnswersOutput = z
  .array(
    z.object({
      id: z.string(),
      ticket: z.string(),
      key: z.string(),
      prompt: z.string(),
      answer: z.string(),
      correction: z
        .boolean()
        .describe("It changes what you went ahead on. Undo what rests on that."),
      repeat: z
        .boolean()
        .describe("You were sent it before. It comes again in case that was lost."),
    }),
  )
  .describe("Answers that you have not received yet. Honour each one.");

export function showNewAnswers(answers: NewAnswer[]): z.output<typeof newAnswersOutput> {
  return answers.map(({ answerId: _, images: _images, questionId, ...answer }) => ({
    id: questionId,
    ...answer,
  }));
}

/** If this fails, the receipt stays at "waiting" and the answers ride along again. */
export async function acknowledge(
  client: Client,
  agent: VariablesOf<typeof acknowledgeMutation>["input"]["agent"],
  newAnswers: NewAnswer[],
): Promise<void> {
  if (newAnswers.length === 0) return;
  const answers = newAnswers.map(({ answerId }) => answerId);
  const repeats = newAnswers.filter(({ repeat }) => repeat).map(({ answerId }) => answerId);
  await client.request(acknowledgeMutation, { input: { agent, answers, repeats } }).catch(() => {});
}
