// A reviewer's comments on lines of a diff.
import { z } from "zod";
import { anyText, list, text, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { abridged, onOneLine } from "../../base/wording.ts";

export const diffSides = ["OLD", "NEW"] as const;

const lineComment = z.object({
  path: text(limits.path),
  line: wholeNumber(1, 2 ** 31 - 1),
  side: z.enum(diffSides).default("NEW"),
  quote: anyText(limits.comment).default(""),
  text: text(limits.comment).trim(),
});

export const lineComments = list(lineComment, limits.lineComments);
export type LineComment = z.output<typeof lineComment>;

export function readLineComments(stored: unknown): LineComment[] {
  return lineComments.parse(stored ?? []);
}

/** The quote finds the line again after the agent's first edit has moved it. */
export function showLineComment({ path, line, side, quote, text: words }: LineComment): string {
  const place = `${onOneLine(path)}, line ${line}${side === "OLD" ? " of the old version" : ""}:`;
  const quoted = quote.trim() && `> ${abridged(onOneLine(quote), 200)}\n\n`;
  return `${place}\n${quoted}${words}`;
}
