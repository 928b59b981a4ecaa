import { type ReactElement, useState } from "react";
import {
  isSameLine,
  type LineAnchor,
  type LineComment,
} from "../../lib/answering/line-comments.ts";
import { anchorOf } from "../../lib/diff/anchor.ts";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { CommentBox } from "./comment-box.tsx";
import { QuotedLine } from "./comment-list.tsx";

function hasLine({ path, lines }: DiffFile, comment: LineComment): boolean {
  return (
    path === comment.path &&
    lines.some(
      (line) =>
        (line.newNumber ?? line.oldNumber) === comment.line &&
        isSameLine(anchorOf(path, line), comment),
    )
  );
}

interface StrayCommentsProps {
  files: DiffFile[];
  comments: readonly LineComment[];
  onEdit: (anchor: LineAnchor, text: string) => void;
}

/** Drafts on lines that this diff does not have. They would be sent, so they must be in sight. */
export function StrayComments({
  files,
  comments,
  onEdit,
}: StrayCommentsProps): ReactElement | null {
  // One that is emptied keeps its box for as long as that has the focus.
  const [writing, setWriting] = useState<LineComment>();
  const strays = comments.filter((comment) => !files.some((file) => hasLine(file, comment)));
  if (writing && !strays.some((other) => isSameLine(other, writing)))
    strays.push({ ...writing, text: "" });
  if (strays.length === 0) return null;
  return (
    <div className="overflow-clip rounded-lg border border-line">
      <p className="px-3 pt-2 text-muted">Your comments on lines that are not in this diff:</p>
      {strays.map(({ text, ...anchor }) => (
        <div key={JSON.stringify(anchor)} className="last:-mb-px">
          <div className="px-3 py-1">
            <QuotedLine anchor={anchor} />
          </div>
          <CommentBox
            anchor={anchor}
            text={text}
            onChange={(typed) => onEdit(anchor, typed)}
            onFocus={() => setWriting({ ...anchor, text })}
            onBlur={() => setWriting(undefined)}
          />
        </div>
      ))}
    </div>
  );
}
