export interface LineAnchor {
  path: string;
  line: number;
  side: "OLD" | "NEW";
  /** The line as it was shown, by which it is found again once the numbers have moved. */
  quote: string;
}

export interface LineComment extends LineAnchor {
  text: string;
}

export function isSameLine(a: LineAnchor, b: LineAnchor): boolean {
  return a.line === b.line && a.side === b.side && a.path === b.path && a.quote === b.quote;
}

/** The comments after `text` was typed on a line. With no text the comment goes. */
export function withComment(
  comments: LineComment[] = [],
  anchor: LineAnchor,
  text: string,
): LineComment[] | undefined {
  const all = comments.some((other) => isSameLine(other, anchor))
    ? comments.map((other) => (isSameLine(other, anchor) ? { ...other, text } : other))
    : [...comments, { ...anchor, text }];
  const kept = all.filter((comment) => comment.text !== "");
  return kept.length > 0 ? kept : undefined;
}

/** Those that say something, as they are sent. */
export function writtenComments(comments: LineComment[] = []): LineComment[] {
  return comments
    .map(({ path, line, side, quote, text }) => ({ path, line, side, quote, text: text.trim() }))
    .filter(({ text }) => text !== "");
}

export function placeOf({ path, line, side }: LineAnchor): string {
  return `${path}:${line}${side === "OLD" ? " (removed)" : ""}`;
}
