import { Marked, type Token } from "marked";
import { repairLineBreaks, stripControlCodes } from "../readable-text.ts";

export interface Source {
  text: string;
  /** With it, the whole text is code in that language. */
  language?: string;
}

/** Returns HTML, or undefined for a language that it does not know. */
type Highlight = (code: string, language: string) => string | undefined;

const PIECE_LENGTH = 8000;
/** Many short lines take longer to lay out than their length suggests. */
export const PIECE_LINES = 400;
// A paragraph, list or table is laid out in one go. Past either limit it is shown as it was written.
const LONGEST_BLOCK = 30_000;
const MOST_ELEMENTS = 2000;

const escapeHtml = (text: string): string =>
  text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The start of a text, up to the end of that many lines. */
export function firstLines(text: string, count: number): string {
  let end = 0;
  for (let line = 0; line < count; line++) {
    end = text.indexOf("\n", end) + 1;
    if (end === 0) return text;
  }
  return text.slice(0, end);
}

/** Cut at line ends where there are any, so that the browser can lay out one piece at a time. */
export function inPieces(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const window = firstLines(text.slice(start, start + PIECE_LENGTH), PIECE_LINES);
    const piece =
      window.length < PIECE_LENGTH
        ? window
        : window.slice(0, window.lastIndexOf("\n") + 1) || window;
    pieces.push(piece);
    start += piece.length;
  }
  return pieces;
}

function link(href: string, content: string): string {
  const isSafe = /^(?:https?:|mailto:|[/#])/i.test(href);
  // An address may hold entities already, which must not be escaped twice.
  const address = escapeHtml(href).replaceAll(/&#38;(?=#?\w+;)/g, "&");
  if (isSafe)
    return `<a class="link" target="_blank" rel="noreferrer" href="${address}">${content}</a>`;
  // A path in the repository leads nowhere from here, but says where to look.
  return href.includes(":") || content.includes(address)
    ? content
    : `${content} (<code>${address}</code>)`;
}

function codeBlocks({ text, language }: Source, highlight?: Highlight): string[] {
  return inPieces(text).map(
    (piece) =>
      `<pre><code>${(language && highlight?.(piece, language)) ?? escapeHtml(piece)}</code></pre>`,
  );
}

/** What cannot be parsed in good time is shown like this. */
export function asWritten(text: string): string[] {
  return codeBlocks({ text: stripControlCodes(text) });
}

/** One string for each block. Raw HTML stays text, and an image becomes a link, so that nothing is loaded. */
export function toHtml({ text, language }: Source, highlight?: Highlight): string[] {
  if (language) return codeBlocks({ text: stripControlCodes(text), language }, highlight);
  const code = (token: { text: string; lang?: string }): string[] =>
    codeBlocks({ text: token.text, language: token.lang?.split(/\s/)[0] || undefined }, highlight);
  const marked = new Marked({
    breaks: true,
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      code: (token) => code(token).join(""),
      link({ href, tokens }) {
        return link(href, this.parser.parseInline(tokens));
      },
      image: ({ href, text: alt }) => link(href, `Image: ${escapeHtml(alt || href)}`),
      checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
      heading({ depth, tokens }) {
        // The page has its own top heading.
        const tag = `h${Math.max(2, depth)}`;
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
    },
  });
  function render(token: Token): string[] {
    if (token.type === "code") return code({ text: token.text, lang: token.lang });
    // A footnote, or a line like "[TODO]: fix", parses as the definition of a link.
    if (token.type === "def") return [`<p>${escapeHtml(token.raw)}</p>`];
    if (token.raw.length > LONGEST_BLOCK) return asWritten(token.raw);
    const html = marked.parser([token]);
    if ((html.match(/<\w/g)?.length ?? 0) > MOST_ELEMENTS) return asWritten(token.raw);
    if (/(?:<(?:blockquote|[ou]l|li|em|strong)>\s*){60}/.test(html)) return asWritten(token.raw);
    return token.type === "table" ? [`<div class="wide" tabindex="0">${html}</div>`] : [html];
  }
  try {
    return marked
      .lexer(repairLineBreaks(stripControlCodes(text)))
      .flatMap(render)
      .filter(Boolean);
  } catch {
    // It is nested too deeply to parse.
    return asWritten(text);
  }
}
