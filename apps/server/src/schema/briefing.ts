import type * as briefing from "@cuebox/core/domains/agents/briefing";
import { readAttached } from "@cuebox/core/domains/images/attach-images";
import { builder } from "./builder.ts";
import { QuestionKind, QuestionStatus, TicketState } from "./enums.ts";
import { Image, imagesCost } from "./images.ts";

const BriefedQuestion = builder.objectRef<briefing.BriefedQuestion>("BriefedQuestion").implement({
  description: "A question as agents see it: open until its answer is released.",
  fields: (t) => ({
    id: t.exposeID("id"),
    key: t.exposeString("key"),
    prompt: t.exposeString("prompt"),
    kind: t.expose("kind", { type: QuestionKind }),
    blocking: t.exposeBoolean("blocking"),
    status: t.expose("status", { type: QuestionStatus }),
    recommendedAnswer: t.exposeString("recommendedAnswer", { nullable: true }),
    answer: t.exposeString("answer", { nullable: true }),
    afterReport: t.exposeBoolean("afterReport"),
  }),
});

export const NewAnswer = builder.objectRef<briefing.NewAnswer>("NewAnswer").implement({
  fields: (t) => ({
    answerId: t.exposeID("answerId"),
    questionId: t.exposeID("questionId"),
    ticket: t.exposeString("ticket"),
    key: t.exposeString("key"),
    prompt: t.exposeString("prompt"),
    answer: t.exposeString("answer"),
    images: t.field({
      type: [Image],
      description: "The text names each of them on a line of its own.",
      complexity: imagesCost,
      resolve: ({ images }) => readAttached(images),
    }),
    correction: t.exposeBoolean("correction"),
    repeat: t.exposeBoolean("repeat", {
      description: "This agent was sent it before, and gets it once more in case that was lost.",
    }),
  }),
});

export const Briefing = builder.objectRef<briefing.Briefing>("Briefing").implement({
  description: "What an agent is told after each call.",
  fields: (t) => ({
    ticket: t.exposeString("ticket"),
    ticketState: t.expose("ticketState", { type: TicketState }),
    underRunner: t.exposeBoolean("underRunner", {
      description: "The agent ends its turn, and does not wait.",
    }),
    stage: t.exposeString("stage", { nullable: true }),
    questions: t.expose("questions", { type: [BriefedQuestion] }),
    newAnswers: t.expose("newAnswers", {
      type: [NewAnswer],
      description: "Pass these on, and say so with `agentAnswersAcknowledge`.",
    }),
  }),
});
