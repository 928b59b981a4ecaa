import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement } from "react";
import { stripControlCodes } from "../lib/readable-text.ts";

export const sourceFields = graphql(`
  fragment SourceFields on SourceLink {
    kind
    target
    title
    quote
    before
    after
    line
    commit
  }
`);

type Source = ResultOf<typeof sourceFields>;

export function SourceLink({
  source: { kind, target, title, commit },
}: {
  source: Source;
}): ReactElement {
  const text = stripControlCodes(title);
  switch (kind) {
    case "ENTRY":
      return (
        <Link to="/knowledge/$entryId" params={{ entryId: target }} className="link">
          {text}
        </Link>
      );
    case "TICKET":
      return (
        <Link to="/tickets/$ticketKey" params={{ ticketKey: target }} className="link">
          {target} {text}
        </Link>
      );
    case "FILE":
      return (
        <span className="wrap-anywhere">
          <code>{stripControlCodes(target)}</code>{" "}
          {commit && <span className="text-muted">at {commit.slice(0, 7)}</span>}
        </span>
      );
    case "QUESTION":
      return (
        <Link to="/inbox/$questionId" params={{ questionId: target }} className="link">
          Asked: {text}
        </Link>
      );
    case "CHANGESET":
      return (
        <Link to="/changesets/$changesetId" params={{ changesetId: target }} className="link">
          Proposed: {text}
        </Link>
      );
  }
}

function Quote({ source: { before, quote, after, line } }: { source: Source }): ReactElement {
  const marked = (
    <>
      {stripControlCodes(before ?? "")}
      <mark className="bg-accent/20 font-medium text-ink">{stripControlCodes(quote ?? "")}</mark>
      {stripControlCodes(after ?? "")}
    </>
  );
  if (line === null)
    return (
      <blockquote className="mt-0.5 border-l-2 border-line pl-2.5 text-muted">{marked}</blockquote>
    );
  const numbers = `${before}${quote}${after}`.split("\n").map((_, index) => line + index);
  return (
    <blockquote
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      tabIndex={0}
      className="mt-1 flex max-h-60 gap-3 overflow-auto rounded-lg bg-sunken px-3 py-2 font-mono text-xs leading-5 whitespace-pre"
    >
      <span className="text-right text-muted select-none">{numbers.join("\n")}</span>
      <span>{marked}</span>
    </blockquote>
  );
}

/** Each with its quote, if it has one, marked within the source's own text. */
export function Sources({ sources }: { sources: Source[] }): ReactElement | null {
  if (sources.length === 0) return null;
  return (
    <ul aria-label="Sources" className="space-y-1.5">
      {sources.map((source) => (
        <li key={source.target + source.quote}>
          <SourceLink source={source} />
          {source.quote && <Quote source={source} />}
        </li>
      ))}
    </ul>
  );
}
