import { renderInBackground } from "../markdown/in-background.ts";
import type { DiffFile, DiffLine } from "./read-patch.ts";

export interface Token {
  text: string;
  className: string;
}

export type Colours = ReadonlyMap<DiffLine, Token[]>;

/** The rest of a longer line is shown on request, and has no colours. */
export const LONGEST_LINE = 1000;
/** Lines above those that are wanted, so that a comment or a string that began there is known as one. */
const LEAD_IN = 100;

/** The highlighter knows languages by their files' endings, and a few by a whole name. */
const languageOf = (path: string): string => path.split(/[./]/).at(-1)?.toLowerCase() || "text";

/** The worker's markup is only read for its text and classes. None of it enters the page. */
function toTokens(html: string): Token[][] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const texts = body.ownerDocument.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const lines: Token[][] = [[]];
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const className = node.parentElement?.className ?? "";
    for (const [index, text] of (node.nodeValue ?? "").split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ text, className });
    }
  }
  return lines;
}

/** The syntax colours of some of a file's lines. Each hunk's old and new side is read as a text of its own. */
export async function colourLines(
  { path, lines }: DiffFile,
  [start, end]: [number, number],
  signal: AbortSignal,
): Promise<Colours> {
  let first = start;
  while (first > Math.max(0, start - LEAD_IN) && !lines[first]?.followsGap) first -= 1;
  const colours = new Map<DiffLine, Token[]>();
  const wanted = lines.slice(first, end);
  const hasOld = wanted.some(({ kind }) => kind === "removed");
  for (const otherSide of hasOld ? ["added", "removed"] : ["removed"]) {
    const side = wanted.filter(({ kind }) => kind !== otherSide);
    const text = side.map((line) => line.text.slice(0, LONGEST_LINE)).join("\n");
    const blocks = await renderInBackground({ text, language: languageOf(path) }, signal);
    const tokens = blocks ? toTokens(blocks.join("")) : [];
    for (const [index, line] of side.entries()) if (tokens[index]) colours.set(line, tokens[index]);
  }
  return colours;
}
