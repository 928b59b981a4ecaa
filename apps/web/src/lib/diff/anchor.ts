import type { LineAnchor } from "../answering/line-comments.ts";
import type { DiffLine } from "./read-patch.ts";

const LONGEST_QUOTE = 200;

/** What a comment on that line names. A removed line is numbered as it was, and any other as it is. */
export function anchorOf(path: string, { oldNumber, newNumber, text }: DiffLine): LineAnchor {
  return {
    path,
    line: newNumber ?? oldNumber ?? 0,
    side: newNumber === null ? "OLD" : "NEW",
    // By code points, so that no character is cut in two.
    quote: Array.from(text.slice(0, 2 * LONGEST_QUOTE))
      .slice(0, LONGEST_QUOTE)
      .join(""),
  };
}
