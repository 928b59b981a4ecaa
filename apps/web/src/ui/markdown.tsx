import DOMPurify from "dompurify";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { renderInBackground } from "../lib/markdown/in-background.ts";
import {
  asWritten,
  firstLines,
  PIECE_LINES,
  type Source,
  toHtml,
} from "../lib/markdown/to-html.ts";

/** Even the worst text of this length is parsed within a few frames. */
const LONGEST_AT_ONCE = 3000;
const HTML_PER_FRAME = 20_000;
/** Of a long text, enough to fill the screen until the worker has all of it. */
const LINES_AT_FIRST = 100;

// Set once, since reading these takes a third of the time for a short text.
DOMPurify.setConfig({
  ADD_ATTR: ["target"],
  FORBID_TAGS: ["img", "style", "form"],
  RETURN_DOM_FRAGMENT: true,
});

/** Adds the first blocks now and the rest a frame at a time. */
function show(into: HTMLElement, blocks: string[], signal: AbortSignal): void {
  let next = 0;
  function addSome(): void {
    if (signal.aborted) return;
    let html = "";
    let lines = 0;
    while (next < blocks.length && html.length < HTML_PER_FRAME && lines < PIECE_LINES) {
      const block = blocks[next++] ?? "";
      html += block;
      lines += block.split("\n").length;
    }
    into.append(DOMPurify.sanitize(html) ?? "");
    if (next < blocks.length) requestAnimationFrame(() => setTimeout(addSome));
  }
  into.replaceChildren();
  addSome();
}

/** A short text is shown at once. A long one, and the colours of code, come from a worker. */
export function Markdown({ text, language }: Source): ReactElement {
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const into = element.current;
    if (!into) return undefined;
    const gone = new AbortController();
    const { signal } = gone;
    const isShort = text.length <= LONGEST_AT_ONCE;
    const start = isShort ? text : firstLines(text.slice(0, LONGEST_AT_ONCE), LINES_AT_FIRST);
    // A reply that is still growing keeps what it shows until the worker has the next form.
    if (isShort || !into.hasChildNodes()) show(into, toHtml({ text: start, language }), signal);
    if (!isShort || language || /(?:```|~~~)[ \t]*\w/.test(text)) {
      void renderInBackground({ text, language }, signal).then((blocks) => {
        if (!signal.aborted && (blocks || !isShort)) show(into, blocks ?? asWritten(text), signal);
        return undefined;
      });
    }
    // The default reason is an error with a stack, which is slow to make for each message of a chat.
    return () => gone.abort("gone");
  }, [text, language]);

  return <div ref={element} className="markdown" />;
}
