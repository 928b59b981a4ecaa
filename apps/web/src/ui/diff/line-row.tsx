import { clsx } from "clsx";
import { memo, type ReactElement, useState } from "react";
import { LONGEST_LINE, type Token } from "../../lib/diff/colours.ts";
import type { DiffLine } from "../../lib/diff/read-patch.ts";
import { formatCount } from "../../lib/format.ts";
import { inPieces } from "../../lib/markdown/to-html.ts";

const looks = {
  added: { sign: "+", row: "bg-good-soft" },
  removed: { sign: "−", row: "bg-bad-soft" },
  same: { sign: "", row: "" },
};

interface LineRowProps {
  line: DiffLine;
  index: number;
  tokens: Token[] | undefined;
  isCurrent: boolean;
  /** Absent where nobody can comment. */
  onComment: ((index: number) => void) | undefined;
}

export const LineRow = memo(function LineRow({
  line,
  index,
  tokens,
  isCurrent,
  onComment,
}: LineRowProps): ReactElement {
  const { kind, oldNumber, newNumber, text } = line;
  const gutter = "flex shrink-0 text-right text-muted select-none";
  const numbers = (
    <>
      <span className={clsx("min-w-10 pr-1", newNumber !== null && "max-sm:hidden")}>
        {oldNumber}
      </span>
      <span className={clsx("min-w-10 pr-1", newNumber === null && "max-sm:hidden")}>
        {newNumber}
      </span>
      <span className="w-5 text-center">{looks[kind].sign}</span>
    </>
  );
  return (
    <div
      tabIndex={-1}
      aria-current={isCurrent || undefined}
      className={clsx(
        "flex scroll-mt-24 scroll-mb-60 outline-accent -outline-offset-1 aria-[current]:outline-2",
        looks[kind].row,
      )}
    >
      {onComment ? (
        <button
          type="button"
          tabIndex={-1}
          className={clsx(gutter, "hover:bg-accent hover:text-on-accent")}
          // An empty box above would close on losing the focus, and move this line from under the pointer.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onComment(index)}
        >
          <span className="sr-only">Comment on {kind === "same" ? "unchanged" : kind} line </span>
          {numbers}
        </button>
      ) : (
        <span className={gutter}>{numbers}</span>
      )}
      <span className="min-w-0 flex-1 pr-2 whitespace-pre-wrap">
        {tokens?.map((token, at) => (
          // oxlint-disable-next-line react/no-array-index-key -- a line's tokens never move
          <span key={at} className={token.className}>
            {token.text}
          </span>
        )) ?? text.slice(0, LONGEST_LINE)}
        {text.length > LONGEST_LINE && <Rest text={text.slice(LONGEST_LINE)} />}
        {line.lacksBreak && (
          <span className="ml-2 font-sans text-muted select-none">No line break at the end</span>
        )}
      </span>
    </div>
  );
});

function Rest({ text }: { text: string }): ReactElement {
  const [isShown, setIsShown] = useState(false);
  if (!isShown)
    return (
      <button type="button" className="link ml-2 font-sans" onClick={() => setIsShown(true)}>
        Show {formatCount(text.length, "more character")}
      </button>
    );
  return (
    <>
      {inPieces(text).map((piece, at) => (
        // oxlint-disable-next-line react/no-array-index-key -- the pieces never move
        <span key={at} className="piece block">
          {piece}
        </span>
      ))}
    </>
  );
}
