import { z } from "zod";
import { anyText, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { comparable } from "../../base/wording.ts";
import { imageIds } from "../images/attach-images.ts";

export interface Suggestion {
  label: string;
  description?: string | undefined;
  /** An action of the system's that is refused without words after it. */
  needsWords?: boolean | undefined;
  /** Ids, while it is being asked. They are stored with the question's own. */
  images?: string[] | undefined;
}

// Every question already offers "write your own", and this label as an answer would say nothing.
const catchAll =
  /^(?:other|something else|(?:write|type) (?:my|your) own)(?: answer| option)?(?: ?[-–—:,(]? ?(?:please )?(?:specify|describe|explain)\)?)?[.…:]*$/;

export function distinctSuggestions(suggestions: Suggestion[]): Suggestion[] {
  const seen = new Set<string>();
  return suggestions.filter(({ label, description = "", images = [] }) => {
    const wording = [comparable(label), comparable(description), ...images].join("\n");
    if (catchAll.test(comparable(label)) || seen.has(wording)) return false;
    seen.add(wording);
    return true;
  });
}

const suggestion = z.object({
  label: anyText(limits.answer).trim().min(1, "must not be empty."),
  description: anyText(limits.answer)
    .trim()
    .transform((description) => description || undefined)
    .optional(),
});

const listOf = <Given>(item: z.ZodType<Suggestion, Given>): z.ZodType<Suggestion[], Given[]> =>
  z
    .array(item)
    .transform(distinctSuggestions)
    .superRefine((suggestions, context) => {
      const labels = suggestions.map(({ label }) => comparable(label));
      const twice = labels.find((label, index) => labels.indexOf(label) !== index);
      if (twice)
        context.addIssue(
          `two have the label “${twice}”. The label is the answer, so make them differ.`,
        );
    })
    .pipe(list(z.custom<Suggestion>(), limits.suggestions));

export const suggestionsInput = listOf(suggestion);
export const illustratedSuggestions = listOf(suggestion.extend({ images: imageIds.optional() }));

const stored = z.array(
  z.object({
    label: z.string(),
    description: z.string().optional(),
    needsWords: z.boolean().optional(),
  }),
);

export function readSuggestions(column: unknown): Suggestion[] {
  return stored.parse(column);
}
