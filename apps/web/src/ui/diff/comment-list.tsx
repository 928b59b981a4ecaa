import type { ReactElement } from "react";
import { type LineAnchor, type LineComment, placeOf } from "../../lib/answering/line-comments.ts";
import { markControlCodes, stripControlCodes } from "../../lib/readable-text.ts";

export function QuotedLine({ anchor }: { anchor: LineAnchor }): ReactElement {
  return (
    <p className="truncate font-mono text-xs leading-5">
      <span className="font-semibold">{markControlCodes(placeOf(anchor))}</span>{" "}
      <span className="text-muted">{markControlCodes(anchor.quote)}</span>
    </p>
  );
}

/** Line comments to read, away from their diff. */
export function CommentList({ comments }: { comments: readonly LineComment[] }): ReactElement[] {
  return comments.map(({ text, ...anchor }) => (
    <div key={JSON.stringify([anchor, text])}>
      <QuotedLine anchor={anchor} />
      <p className="whitespace-pre-wrap">{stripControlCodes(text)}</p>
    </div>
  ));
}
