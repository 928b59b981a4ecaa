import { QuestionKind } from "@cuebox/db/generated/enums";
import { z } from "zod";
import { key, list, optionalText, pastLimit, text } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { imageIds } from "../images/attach-images.ts";
import { imagesOf } from "./question-images.ts";
import { illustratedSuggestions, suggestionsInput } from "./suggestions.ts";

export const newQuestion = z.object({
  prompt: text(limits.prompt),
  context: optionalText(limits.context).default(null),
  kind: z.enum(QuestionKind).default("TECHNICAL"),
  blocking: z.boolean().default(true),
  suggestedAnswers: suggestionsInput.default([]),
  multiSelect: z.boolean().default(false),
  recommendedAnswer: optionalText(limits.answer).default(null),
});

const illustratedQuestion = newQuestion
  .extend({ images: imageIds.optional(), suggestedAnswers: illustratedSuggestions.default([]) })
  .superRefine((question, context) => {
    const { length } = imagesOf(question);
    if (length > limits.images)
      pastLimit(
        context,
        `has ${length} images with its suggestions', and the limit is ${limits.images}.`,
      );
  });

const questionUpdate = z.object({
  key,
  prompt: text(limits.prompt).optional(),
  kind: z.enum(QuestionKind).optional(),
  blocking: z.boolean().optional(),
  recommendedAnswer: optionalText(limits.answer).optional(),
});

export const questionChanges = z.object({
  questions: list(illustratedQuestion, limits.questionsPerCall).default([]),
  update: list(questionUpdate, limits.openQuestionsPerTicket).default([]),
  withdraw: list(key, limits.openQuestionsPerTicket).default([]),
});

export type NewQuestion = z.output<typeof illustratedQuestion>;
export type QuestionUpdate = z.output<typeof questionUpdate>;
export type QuestionChanges = z.output<typeof questionChanges>;
