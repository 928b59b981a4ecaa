import { Fragment, type ReactElement, useEffect, useState } from "react";
import {
  isSameLine,
  type LineAnchor,
  type LineComment,
} from "../../lib/answering/line-comments.ts";
import { anchorOf } from "../../lib/diff/anchor.ts";
import { colourLines, type Colours } from "../../lib/diff/colours.ts";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { CommentBox } from "./comment-box.tsx";
import { LineRow } from "./line-row.tsx";
import { WhenNear } from "./when-near.tsx";

export const LINE_HEIGHT = 20;
const LINES_A_PART = 50;

export interface Commenting {
  onComment: (line: number) => void;
  onEdit: (anchor: LineAnchor, text: string) => void;
  /** A line's box has taken the focus, or with null has lost it. */
  onWriting: (line: number | null) => void;
}

export interface FileLinesProps {
  file: DiffFile;
  /** The cursor's line, if it is in this file. */
  current: number | null;
  /** The cursor's line has a box, though it may be empty. */
  isWriting: boolean;
  comments: readonly LineComment[];
  commenting: Commenting | undefined;
}

export function FileLines(props: FileLinesProps): ReactElement {
  const { file, current } = props;
  const parts = Array.from({ length: Math.ceil(file.lines.length / LINES_A_PART) }, (_, index) => ({
    start: index * LINES_A_PART,
    end: Math.min(file.lines.length, (index + 1) * LINES_A_PART),
  }));
  return (
    <div className="overflow-clip rounded-b-[inherit] font-mono text-xs leading-5 [tab-size:4]">
      {parts.map(({ start, end }) => (
        <WhenNear
          key={start}
          height={(end - start) * LINE_HEIGHT}
          isNeeded={start === 0 || (current !== null && current >= start && current < end)}
        >
          {() => <Part {...props} start={start} end={end} />}
        </WhenNear>
      ))}
    </div>
  );
}

function Part({
  file,
  start,
  end,
  current,
  isWriting,
  comments,
  commenting,
}: FileLinesProps & { start: number; end: number }): ReactElement {
  const [colours, setColours] = useState<Colours>();
  useEffect(() => {
    const gone = new AbortController();
    void colourLines(file, [start, end], gone.signal).then(
      (found) => gone.signal.aborted || setColours(found),
    );
    return () => gone.abort();
  }, [file, start, end]);

  return (
    <div
      className="diff-part"
      style={{ containIntrinsicHeight: `auto ${(end - start) * LINE_HEIGHT}px` }}
    >
      {file.lines.slice(start, end).map((line, offset) => {
        const index = start + offset;
        const isCurrent = index === current;
        const anchor = (comments.length > 0 || isCurrent) && anchorOf(file.path, line);
        const comment = anchor && comments.find((other) => isSameLine(other, anchor));
        return (
          <Fragment key={index}>
            {line.followsGap && (
              <div className="bg-sunken pl-4 text-muted select-none">
                <span aria-hidden>⋯</span>
                <span className="sr-only">Unchanged lines are left out.</span>
              </div>
            )}
            <LineRow
              line={line}
              index={index}
              tokens={colours?.get(line)}
              isCurrent={isCurrent}
              onComment={commenting?.onComment}
            />
            {commenting && anchor && (comment || (isCurrent && isWriting)) && (
              <CommentBox
                anchor={anchor}
                text={comment ? comment.text : ""}
                isCurrent={isCurrent}
                onChange={(text) => commenting.onEdit(anchor, text)}
                onFocus={() => commenting.onWriting(index)}
                onBlur={() => commenting.onWriting(null)}
              />
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
