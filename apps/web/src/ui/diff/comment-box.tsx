import type { KeyboardEvent, ReactElement } from "react";
import { type LineAnchor, placeOf } from "../../lib/answering/line-comments.ts";
import { keyName } from "../../lib/keys/key-name.ts";
import { leavesField } from "../../lib/leaves-field.ts";
import { Button } from "../button.tsx";

interface CommentBoxProps {
  anchor: LineAnchor;
  text: string;
  /** The cursor's own box, which its key focuses. */
  isCurrent?: boolean;
  onChange: (text: string) => void;
  onFocus?: () => void;
  onBlur?: () => void;
}

function leave(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const { nativeEvent, currentTarget } = event;
  if (nativeEvent.isComposing || !["Escape", "Mod+Enter"].includes(keyName(nativeEvent))) return;
  event.preventDefault();
  const row = currentTarget.parentElement?.previousElementSibling;
  currentTarget.blur();
  if (row instanceof HTMLElement) row.focus({ preventScroll: true });
}

/** A comment on a line. It is a draft from its first letter, so there is nothing to save. */
export function CommentBox({
  anchor,
  text,
  isCurrent,
  onChange,
  onFocus,
  onBlur,
}: CommentBoxProps): ReactElement {
  return (
    <div className="flex items-start gap-1 border-y border-line bg-dock p-2 font-sans text-sm">
      <textarea
        rows={1}
        data-current={isCurrent || undefined}
        aria-label={`Comment on ${placeOf(anchor)}`}
        placeholder="What should change here?"
        className="field field-sizing-content max-h-60 min-w-0 flex-1 scroll-mt-24 scroll-mb-60 resize-none py-1.5"
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={leave}
        onFocus={onFocus}
        onBlur={(event) => leavesField(event) && onBlur?.()}
      />
      {text && (
        <Button variant="quiet" onClick={() => onChange("")}>
          Remove
        </Button>
      )}
    </div>
  );
}
