// Finding a quote in its source, and the passage around it.
import { abridged, onOneLine } from "../../base/wording.ts";
import type { Source } from "./sources.ts";

export type SourceLink = {
  source: string;
  title: string;
  /** On a citation: the quote as the source has it, and the text around it. */
  quote?: string;
  before?: string;
  after?: string;
  /** On a file's citation: the number of the line that `before` starts, and the commit. */
  line?: number;
  commit?: string;
};

export interface Citation {
  /** What a human is shown. */
  link: SourceLink;
  /** More of the source, for the second look. */
  passage: { title: string; before: string; quote: string; after: string };
}

// Any text has "the", so a shorter quote counts only if it is the whole of an answer.
const shortestQuote = 8;
const shownAround = 160;
const linesAround = 2;
const passageAround = 1500;

/** It keeps the length, so that a place in the result is the same place in the text. */
function fold(text: string): string {
  return text
    .replaceAll(/[‘’]/g, "'")
    .replaceAll(/[“”]/g, '"')
    .replaceAll(/\p{Lu}/gu, (letter) =>
      letter.toLowerCase().length === letter.length ? letter.toLowerCase() : letter,
    );
}

const unquoted = /[\s*`]+/g;

/** Where in `text` the character is that has this place once `unquoted` is taken out. */
function placeIn(text: string, place: number): number {
  let skipped = 0;
  for (const { 0: gap, index } of text.matchAll(unquoted)) {
    if (index - skipped > place) break;
    skipped += gap.length;
  }
  return place + skipped;
}

/** Letter case, white space, Markdown's emphasis and the kind of quotation marks do not matter. */
function find(text: string, given: string): [start: number, end: number] | undefined {
  const [whole = "", quote = ""] = [text, given].map((one) => fold(one.replaceAll(unquoted, "")));
  const start = whole.indexOf(quote);
  const isTooShort = onOneLine(given).length < shortestQuote && quote.length < whole.length;
  if (start === -1 || quote === "" || isTooShort) return undefined;
  return [placeIn(text, start), placeIn(text, start + quote.length - 1) + 1];
}

function ending(text: string, length: number): string {
  return text.length > length ? `…${text.slice(-length).toWellFormed()}` : text;
}

function opening(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

type Shown = Pick<SourceLink, "before" | "quote" | "after" | "line">;

const flattened = (markdown: string): string =>
  markdown.replaceAll(/^#{1,6} (.+)$/gm, "$1:").replaceAll(/\s+/g, " ");

function asProse(before: string, quote: string, after: string): Shown {
  return {
    before: ending(flattened(before).trimStart(), shownAround),
    quote: onOneLine(quote),
    after: opening(flattened(after).trimEnd(), shownAround),
  };
}

function asLines(before: string, quote: string, after: string): Shown {
  const earlier = before.split("\n");
  const kept = earlier.slice(-1 - linesAround);
  return {
    line: earlier.length - kept.length + 1,
    before: kept.map((line) => ending(line, shownAround)).join("\n"),
    quote,
    after: after
      .trimEnd()
      .split("\n", 1 + linesAround)
      .map((line) => opening(line, shownAround))
      .join("\n"),
  };
}

/** Null if no citable part of the source has the quote. */
export function locateQuote(
  { source, title, citable, commit, path }: Source,
  given: string,
): Citation | null {
  for (const text of citable) {
    const [start, end] = find(text, given) ?? [];
    if (end === undefined) continue;
    const [before = "", quote = "", after = ""] = [
      text.slice(0, start),
      text.slice(start, end),
      text.slice(end),
    ].map((part) => part.toWellFormed());
    const named = { source, title: abridged(path ? `${title} (${path})` : title, 200) };
    return {
      link: commit
        ? { ...named, ...asLines(before, quote, after), commit }
        : { ...named, ...asProse(before, quote, after) },
      passage: {
        title: named.title,
        before: ending(before, passageAround),
        quote,
        after: opening(after, passageAround),
      },
    };
  }
  return null;
}
