import { graphql, type VariablesOf } from "@cuebox/client/graphql";
import { shorten } from "@cuebox/client/result-size";
import { z } from "zod";
// The one mutation behind both tools that ask.
import { type GivenImage, uploadGiven } from "../images/given-images.ts";
import type { Call, Outcome } from "../tool.ts";
import { type questionDetails, upper } from "./arguments.ts";
import { briefingFields, idsOf, questionsOutput, showQuestions } from "./briefing.ts";
import { afterAsking } from "./next.ts";
import { questionsAtHand } from "./question-excerpts.ts";

const recordMutation = graphql(
  `
    mutation Record($input: AgentQuestionsRecordInput!) {
      agentQuestionsRecord(input: $input) {
        askedKeys
        briefing {
          ...BriefingFields
        }
        relatedDecisions {
          samePrompt
          entry {
            id
            title
            body
          }
        }
      }
    }
  `,
  [briefingFields],
);

type RecordInput = Omit<VariablesOf<typeof recordMutation>["input"], "agent">;

export const askingOutput = {
  ...questionsOutput,
  related_decisions: z
    .array(z.object({ id: z.string(), title: z.string(), body: z.string() }))
    .describe("Earlier decisions that may already settle what you asked."),
};

interface AskedQuestion extends z.output<z.ZodObject<typeof questionDetails>> {
  prompt: string;
  kind?: "product" | "technical" | undefined;
  blocking?: boolean | undefined;
}

type Offered = {
  label: string;
  description?: string | undefined;
  images?: GivenImage[] | undefined;
};

const suggestionsOf = (asked: AskedQuestion): Offered[] => asked.suggested_answers ?? [];

/** Uploads their images on the way. */
export async function toNewQuestions(
  call: Call,
  questions: AskedQuestion[] = [],
): Promise<RecordInput["questions"]> {
  const ids = await uploadGiven(
    call,
    questions.map((asked) => [asked, ...suggestionsOf(asked)].flatMap(({ images = [] }) => images)),
  );
  const idsFor = (images: GivenImage[] | undefined): string[] | undefined =>
    images?.map((image) => ids.get(image) ?? "");
  return questions.map((asked) => ({
    prompt: asked.prompt,
    context: asked.context,
    images: idsFor(asked.images),
    kind: upper(asked.kind),
    blocking: asked.blocking,
    suggestedAnswers: suggestionsOf(asked).map(({ label, description, images }) => ({
      label,
      description,
      images: idsFor(images),
    })),
    multiSelect: asked.multi_select,
    recommendedAnswer: asked.recommended_answer,
  }));
}

type AskingFacts = z.output<z.ZodObject<typeof askingOutput>>;

interface Recorded extends Outcome<AskingFacts> {
  excerpt: NonNullable<Outcome<AskingFacts>["excerpt"]>;
  askedKeys: string[];
}

const keptAtEachEnd = 1500;
const titleBytes = 100;
const gap = "\n\n[… get_knowledge has the whole text …]\n\n";

/** Both ends are kept, because the answer comes last. */
function shortened(body: string): string {
  if (body.length <= 3 * keptAtEachEnd) return body;
  return (body.slice(0, keptAtEachEnd) + gap + body.slice(-keptAtEachEnd)).toWellFormed();
}

export async function record(
  { client, agent, signal }: Call,
  input: RecordInput,
): Promise<Recorded> {
  const data = await client.request(recordMutation, { input: { ...input, agent } }, signal);
  const { briefing, askedKeys, relatedDecisions } = data.agentQuestionsRecord;
  const decidedBefore = relatedDecisions.some(({ samePrompt }) => samePrompt);
  const facts = {
    ...showQuestions(briefing, afterAsking(briefing, askedKeys, decidedBefore)),
    related_decisions: relatedDecisions.map(({ entry }) => ({
      ...entry,
      body: shortened(entry.body),
    })),
  };
  const changedKeys = [...(input.update ?? []).map(({ key }) => key), ...(input.withdraw ?? [])];
  const keys = [...askedKeys, ...changedKeys.map((key) => key.trim().toUpperCase())];
  return {
    askedKeys,
    newAnswers: briefing.newAnswers,
    awaited: idsOf(briefing, askedKeys),
    facts,
    excerpt(room, sent) {
      const related = facts.related_decisions.map(({ id, title, body }) => ({
        id,
        title: shorten(title, titleBytes),
        body: shorten(body, room / 8, gap),
      }));
      return questionsAtHand({ ...facts, related_decisions: related }, keys, room, sent);
    },
  };
}
