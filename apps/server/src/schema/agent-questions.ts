import type { RelatedDecision as Related } from "@cuebox/core/domains/knowledge/related-decisions";
import {
  type RecordedQuestions,
  recordQuestions,
} from "@cuebox/core/use-cases/questions/record-questions";
import { agentCall } from "./agents.ts";
import { Briefing } from "./briefing.ts";
import { builder } from "./builder.ts";
import { QuestionKind } from "./enums.ts";
import { uploadedIds } from "./images.ts";
import { mutation } from "./mutation.ts";
import { KnowledgeEntry } from "./refs.ts";

const SuggestedAnswerInput = builder.inputType("SuggestedAnswerInput", {
  fields: (t) => ({
    label: t.string({ required: true }),
    description: t.string(),
    images: t.idList({ description: uploadedIds }),
  }),
});

const NewQuestionInput = builder.inputType("NewQuestionInput", {
  fields: (t) => ({
    prompt: t.string({ required: true }),
    context: t.string(),
    images: t.idList({ description: uploadedIds }),
    kind: t.field({ type: QuestionKind, description: "TECHNICAL by default." }),
    blocking: t.boolean({ description: "True by default." }),
    suggestedAnswers: t.field({ type: [SuggestedAnswerInput] }),
    multiSelect: t.boolean(),
    recommendedAnswer: t.string({ description: "Required unless the question is blocking." }),
  }),
});

const QuestionUpdateInput = builder.inputType("QuestionUpdateInput", {
  fields: (t) => ({
    key: t.string({ required: true }),
    prompt: t.string(),
    kind: t.field({ type: QuestionKind }),
    blocking: t.boolean(),
    recommendedAnswer: t.string({ description: "Empty text removes it." }),
  }),
});

const RelatedDecision = builder.objectRef<Related>("RelatedDecision").implement({
  fields: (t) => ({
    entry: t.expose("entry", { type: KnowledgeEntry }),
    samePrompt: t.exposeBoolean("samePrompt"),
  }),
});

const AgentQuestionsRecorded = builder
  .objectRef<RecordedQuestions>("AgentQuestionsRecorded")
  .implement({
    fields: (t) => ({
      briefing: t.expose("briefing", { type: Briefing }),
      askedKeys: t.exposeStringList("askedKeys", {
        description:
          "For each entry of `questions`, the key of the new question or of the one that it repeats.",
      }),
      relatedDecisions: t.expose("relatedDecisions", { type: [RelatedDecision] }),
    }),
  });

mutation("agentQuestionsRecord", {
  type: AgentQuestionsRecorded,
  description: "Withdraws, updates and adds questions, in that order, all or nothing.",
  input: (t) => ({
    ...agentCall(t),
    questions: t.field({ type: [NewQuestionInput] }),
    update: t.field({ type: [QuestionUpdateInput] }),
    withdraw: t.stringList(),
  }),
  run: recordQuestions,
});
