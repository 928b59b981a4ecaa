import { memo, type ReactElement, useMemo } from "react";
import type { LineAnchor, LineComment } from "../../lib/answering/line-comments.ts";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { DiffBar } from "./diff-bar.tsx";
import { type Commenting, LINE_HEIGHT } from "./file-lines.tsx";
import { FileView } from "./file-view.tsx";
import { StrayComments } from "./stray-comments.tsx";
import { type Moves, useDiffCursor } from "./use-diff-cursor.ts";
import { WhenNear } from "./when-near.tsx";

const HEADING_HEIGHT = 38;
const noComments: LineComment[] = [];

interface DiffViewProps {
  files: DiffFile[];
  comments?: readonly LineComment[];
  /** With it, lines can be commented on. It must stay the same function. */
  onEdit?: (anchor: LineAnchor, text: string) => void;
}

/** A diff by file. Only what is near the screen is built, so its size does not matter. */
export function DiffView({ files, comments = noComments, onEdit }: DiffViewProps): ReactElement {
  const { root, cursor, isWriting, isFolded, moves } = useDiffCursor(files, onEdit !== undefined);
  return (
    <div ref={root} className="space-y-2.5">
      <DiffBar files={files} canComment={onEdit !== undefined} onGoTo={moves.toFile} />
      {onEdit && <StrayComments files={files} comments={comments} onEdit={onEdit} />}
      {files.map((file, index) => {
        const own = comments.filter(({ path }) => path === file.path);
        const at = cursor?.file === index ? cursor : undefined;
        return (
          <LazyFile
            // oxlint-disable-next-line react/no-array-index-key -- a file that became a link is listed twice
            key={index}
            file={file}
            index={index}
            line={at?.line}
            isWriting={isWriting && at !== undefined}
            isFolded={isFolded(index)}
            comments={own.length > 0 ? own : noComments}
            moves={moves}
            onEdit={onEdit}
          />
        );
      })}
    </div>
  );
}

interface LazyFileProps extends Pick<DiffViewProps, "onEdit"> {
  file: DiffFile;
  index: number;
  /** Undefined while the cursor is in another file. */
  line: number | null | undefined;
  isWriting: boolean;
  isFolded: boolean;
  comments: readonly LineComment[];
  moves: Moves;
}

const LazyFile = memo(function LazyFile({
  index,
  line,
  moves,
  onEdit,
  ...view
}: LazyFileProps): ReactElement {
  const commenting = useMemo(
    (): Commenting | undefined =>
      onEdit && {
        onEdit,
        onComment: (at) => moves.comment({ file: index, line: at }),
        onWriting: (at) => moves.writeOn(at === null ? null : { file: index, line: at }),
      },
    [index, moves, onEdit],
  );
  return (
    <WhenNear
      height={HEADING_HEIGHT + (view.isFolded ? 0 : view.file.lines.length * LINE_HEIGHT)}
      isNeeded={index === 0 || line !== undefined}
    >
      {() => (
        <FileView
          {...view}
          current={line ?? null}
          isCurrent={line === null}
          commenting={commenting}
          onFold={() => moves.fold(index)}
        />
      )}
    </WhenNear>
  );
});
