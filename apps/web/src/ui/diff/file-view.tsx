import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import type { DiffFile } from "../../lib/diff/read-patch.ts";
import { formatCount, formatEnum, formatNumber } from "../../lib/format.ts";
import { markControlCodes } from "../../lib/readable-text.ts";
import { Badge } from "../badge.tsx";
import { FileLines, type FileLinesProps } from "./file-lines.tsx";

const whyHidden: Record<NonNullable<DiffFile["hidden"]>, { badge: string; note: string }> = {
  binary: { badge: "Binary", note: "It is not text, so it has no lines to show." },
  long: { badge: "Too long", note: "Its changes are too long to show. The branch has them." },
  unreadable: { badge: "Cut short", note: "Its changes were cut short. The branch has them." },
};

export function LineCounts({
  added,
  removed,
}: Pick<DiffFile, "added" | "removed">): ReactElement | null {
  if (added + removed === 0) return null;
  return (
    <span className="shrink-0 text-xs font-normal whitespace-nowrap tabular-nums">
      {added > 0 && <span className="text-good">+{formatNumber(added)}</span>}{" "}
      {removed > 0 && <span className="text-bad">−{formatNumber(removed)}</span>}
    </span>
  );
}

interface FileViewProps extends FileLinesProps {
  isFolded: boolean;
  /** The cursor is on the file as a whole. */
  isCurrent: boolean;
  onFold: () => void;
}

export function FileView({ isFolded, isCurrent, onFold, ...shown }: FileViewProps): ReactElement {
  const { file, comments } = shown;
  const { path, from, change, mode, hidden } = file;
  const hasBody = !isFolded && (hidden !== null || file.lines.length > 0);
  return (
    <fieldset aria-label={markControlCodes(path)} className="min-w-0 rounded-lg border border-line">
      <div
        tabIndex={-1}
        aria-current={isCurrent || undefined}
        className={clsx(
          "sticky top-0 z-1 scroll-mt-12 scroll-mb-60 bg-dock outline-accent aria-[current]:outline-2",
          hasBody ? "rounded-t-[inherit] border-b border-line" : "rounded-[inherit]",
        )}
      >
        <button
          type="button"
          aria-expanded={!isFolded}
          className="flex min-h-9 w-full flex-wrap items-center gap-x-2 gap-y-0.5 px-2.5 py-1.5 text-left"
          onClick={onFold}
        >
          <span className="mr-auto flex min-w-0 items-center gap-2 font-mono text-xs">
            <ChevronRight className={clsx("text-muted", !isFolded && "rotate-90")} />
            <span className="min-w-0">
              {from && <span className="text-muted">{markControlCodes(from)} → </span>}
              <span className="font-semibold">{markControlCodes(path)}</span>
            </span>
          </span>
          {comments.length > 0 && (
            <Badge tone="accent">{formatCount(comments.length, "comment")}</Badge>
          )}
          {change && <Badge>{formatEnum(change.toUpperCase())}</Badge>}
          {mode && <Badge>Mode {mode}</Badge>}
          {file.isGenerated && <Badge>Generated</Badge>}
          {hidden && <Badge>{whyHidden[hidden].badge}</Badge>}
          <LineCounts {...file} />
        </button>
      </div>
      {hasBody &&
        (hidden ? (
          <p className="px-3 py-2 text-muted">{whyHidden[hidden].note}</p>
        ) : (
          <FileLines {...shown} />
        ))}
    </fieldset>
  );
}
