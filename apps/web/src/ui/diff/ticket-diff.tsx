import { type ReactElement, useCallback, useEffectEvent, useLayoutEffect, useState } from "react";
import { drafts, editDraft } from "../../lib/answering/drafts.ts";
import { type LineAnchor, withComment } from "../../lib/answering/line-comments.ts";
import { leavesField } from "../../lib/leaves-field.ts";
import { Button } from "../button.tsx";
import { BoundKey } from "../keys.tsx";
import { ErrorNotice, Notice } from "../notice.tsx";
import { Pending } from "../page.tsx";
import { DiffView } from "./diff-view.tsx";
import { type Diff, useDiff } from "./use-diff.ts";

export interface TicketDiffProps {
  ticketKey: string;
  /** It changes whenever the diff does. */
  version: string;
  /** The review whose draft takes the line comments. */
  review?: { id: string; prompt: string };
  /** It opens on what has changed since the last verdict, if anything has. */
  prefersChanges?: boolean;
  /** Called with each diff as it is painted, and with null if none can be loaded. */
  onShown?: (diff: Diff | null) => void;
}

/** What a ticket's branch changes: all of it, or only since the last verdict. */
export function TicketDiff({
  ticketKey,
  version,
  review: liveReview,
  prefersChanges = false,
  onShown,
}: TicketDiffProps): ReactElement {
  const { data, error } = useDiff(ticketKey, version);
  // Taking a box from under a typist would turn the rest of their sentence into shortcuts.
  const live = { diff: data, review: liveReview };
  const [whileTyping, setWhileTyping] = useState<typeof live>();
  const { diff, review } = whileTyping ?? live;
  const [wantsChanges, setWantsChanges] = useState(prefersChanges);
  const { id, prompt = "" } = review ?? {};
  const comments = drafts.use((all) => (id ? all[id]?.comments : undefined));
  const edit = useCallback(
    (anchor: LineAnchor, text: string) => {
      if (id)
        editDraft(
          { id, prompt },
          { comments: withComment(drafts.get(id)?.comments, anchor, text) },
        );
    },
    [id, prompt],
  );

  const shown = diff ?? (error ? null : undefined);
  const tell = useEffectEvent((what: Diff | null) => onShown?.(what));
  useLayoutEffect(() => {
    if (shown !== undefined) tell(shown);
  }, [shown]);

  if (!diff) return <Pending error={error} />;
  const changes = diff.sinceReview?.length ? diff.sinceReview : null;
  const files = (wantsChanges && changes) || diff.files;
  const isWhole = files === diff.files;
  const switchView = (): void => setWantsChanges(isWhole);
  return (
    <div
      className="space-y-2.5"
      onFocus={({ target }) =>
        setWhileTyping(target.matches("textarea") ? { diff, review } : undefined)
      }
      onBlur={(event) => leavesField(event) && setWhileTyping(undefined)}
    >
      <ErrorNotice error={error} />
      {prefersChanges && diff.sinceReview?.length === 0 && (
        <Notice>Nothing has changed since the last review.</Notice>
      )}
      {changes && (
        <div className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-accent-soft py-1 pr-1 pl-3">
          <p className="font-medium">{isWhole ? "All changes" : "Changes since the last review"}</p>
          <Button onClick={switchView}>
            <BoundKey action="switchDiff" onPress={switchView} />
            {isWhole ? "Show only what is new" : "Show all"}
          </Button>
        </div>
      )}
      {files.length === 0 ? (
        <p className="text-muted">It has no changes.</p>
      ) : (
        <DiffView
          key={`${diff.version} ${isWhole}`}
          files={files}
          comments={comments}
          onEdit={review && edit}
        />
      )}
      {isWhole && diff.isCut && (
        <p className="text-muted">The rest is too long to show. The branch has all of it.</p>
      )}
    </div>
  );
}
