import { z } from "zod";
// Arguments that several tools share.
import { givenImages } from "../images/given-images.ts";
import { choice, fields, flag, list, text } from "../lenient.ts";

export const ticket = text()
  .transform((key) => key.trim() || undefined)
  .optional()
  .describe("A ticket's key, like WEB-12. Leave it out to use the ticket of your branch.");

export const prompt = text().describe(
  "One question, which a human can answer without opening your code. At most 20,000 characters.",
);

export const kind = choice(["product", "technical"]).describe(
  "product: intent, scope or behaviour that users see. technical: how to build it.",
);

export const blocking = flag().describe(
  "true only when every guess would waste the work. false needs a recommended_answer, which you go on with.",
);

export const recommendedAnswer = text().describe(
  "What you would do. On a non-blocking question it stands until a human says otherwise.",
);

const suggestion = z.union(
  [
    text().transform((label) => ({ label })),
    fields({ label: text(), description: text().optional(), images: givenImages.optional() }),
  ],
  "must be text, or an object with a label and an optional description.",
);

export const questionDetails = {
  context: text()
    .optional()
    .describe("What you found and what is at stake, in Markdown. At most 100,000 characters."),
  suggested_answers: list(suggestion)
    .optional()
    .describe('At most 10, each answerable with one key. Leave out "other": it is always offered.'),
  images: givenImages
    .optional()
    .describe(
      "PNG, JPEG or WebP: 5 MB each, and 10 with the suggestions' own. Give a path inside your working directory. Over HTTP, give a name and base64 data (4 MB a call), or an upload's id.",
    ),
  multi_select: flag().optional().describe("true if several suggestions may be picked."),
  recommended_answer: recommendedAnswer.optional(),
};

/** The tools spell enum values in lower case, and GraphQL in upper case. */
export function upper<Word extends string>(word: Word): Uppercase<Word>;
export function upper<Word extends string>(word: Word | undefined): Uppercase<Word> | undefined;
export function upper(word: string | undefined): string | undefined {
  return word?.toUpperCase();
}

export function lower<Word extends string>(word: Word): Lowercase<Word>;
export function lower(word: string): string {
  return word.toLowerCase();
}
