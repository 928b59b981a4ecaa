import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { clsx } from "clsx";
import { type ReactElement, useState } from "react";
import { mutate } from "../../api/client.ts";
import { formatEnum } from "../../lib/format.ts";
import { useIsHolding } from "../../lib/keys/hold.ts";
import { useTask } from "../../lib/use-task.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { askToConfirm } from "../../ui/confirmation.tsx";
import { Changes } from "../../ui/documents/changes.tsx";
import { BoundKey } from "../../ui/keys.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { TicketLink } from "../../ui/ticket-link.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";

export const changesetFields = graphql(`
  fragment ChangesetFields on Changeset {
    id
    title
    reason
    status
    authorName
    reviewerName
    canReview
    createdAt
    ticket {
      id
      key
      title
      type
      state
    }
    operations {
      index
      kind
      summary
      requires
      applied
      ticketKey
      title
      description
      type
      earlierTitle
      earlierDescription
    }
  }
`);

const approveMutation = graphql(`
  mutation ChangesetApprove($input: ChangesetApproveInput!) {
    changesetApprove(input: $input) {
      id
    }
  }
`);

const rejectMutation = graphql(`
  mutation ChangesetReject($id: ID!) {
    changesetReject(input: { changeset: $id }) {
      id
    }
  }
`);

type Changeset = ResultOf<typeof changesetFields>;

interface ChangesetCardProps {
  changeset: Changeset;
  hasKeys: boolean;
  /** It has left the list that shows it, so it may be out of date. */
  isGone?: boolean;
  onReviewed?: () => void;
}

export function ChangesetCard({
  changeset,
  hasKeys,
  isGone,
  onReviewed,
}: ChangesetCardProps): ReactElement {
  const { id, title, reason, status, ticket, operations } = changeset;
  const [unticked, setUnticked] = useState<number[]>([]);
  const [ready, setReady] = useState(false);
  const task = useTask();
  const isHolding = useIsHolding();
  const isOpen = status === "PENDING" && changeset.canReview;
  const isPossible = ({ requires }: Changeset["operations"][number]): boolean =>
    !requires.some((index) => unticked.includes(index));
  const chosen = operations
    .filter((step) => isPossible(step) && !unticked.includes(step.index))
    .map(({ index }) => index);

  const approve = (): void =>
    task.run(() =>
      mutate(approveMutation, { input: { changeset: id, operations: chosen, ready } }).then(
        onReviewed,
      ),
    );
  const isSplit = ticket?.type === "ANALYSIS";
  const reject = (): void =>
    askToConfirm({
      title: `Reject “${title}”?`,
      detail: `None of it is made, and it cannot be approved later.${isSplit ? ` ${ticket.key} stays as it is. For another split, move it to Ready.` : ""}`,
      action: "Reject",
      onConfirm: () => task.run(() => mutate(rejectMutation, { id }).then(onReviewed)),
    });

  return (
    <article className="space-y-3">
      <div>
        <div className="flex items-start justify-between gap-3">
          <h2 className="text-base font-semibold">{title}</h2>
          {status !== "PENDING" && (
            <Badge tone={status === "APPROVED" ? "good" : "quiet"}>
              {formatEnum(status)} by {changeset.reviewerName}
            </Badge>
          )}
        </div>
        <p className="text-xs text-muted">
          {ticket && (
            <>
              <TicketLink ticket={ticket} isMain /> ·{" "}
            </>
          )}
          {changeset.authorName} · <TimeAgo time={changeset.createdAt} />
        </p>
      </div>
      {reason !== title && <Markdown text={reason} />}
      <ul className="divide-y divide-line rounded-lg border border-line bg-page">
        {operations.map((step) => (
          <li key={step.index} className="flex items-start gap-3 px-3 py-2">
            {isOpen && (
              <input
                type="checkbox"
                aria-label={step.summary}
                className="mt-0.5 size-4 shrink-0"
                disabled={!isPossible(step) || isGone}
                checked={chosen.includes(step.index)}
                onChange={(event) =>
                  setUnticked(
                    event.target.checked
                      ? unticked.filter((index) => index !== step.index)
                      : [...unticked, step.index],
                  )
                }
              />
            )}
            <OperationText step={step} isLeftOut={status === "APPROVED" && !step.applied} />
          </li>
        ))}
      </ul>
      <ErrorNotice error={task.error} />
      {isOpen && isGone && !task.busy && (
        <p role="alert" className="flex h-8 items-center font-medium text-accent max-md:h-10">
          Someone else has reviewed this.
        </p>
      )}
      {isOpen && (!isGone || task.busy) && (
        <div className="flex flex-wrap items-center gap-2">
          <Button
            variant="primary"
            disabled={task.busy || isHolding || chosen.length === 0}
            onClick={approve}
          >
            {hasKeys && <BoundKey action="confirm" onPress={approve} />}
            {chosen.length === operations.length
              ? "Approve"
              : `Approve ${chosen.length} of ${operations.length}`}
          </Button>
          <Button disabled={task.busy} onClick={reject}>
            {hasKeys && <BoundKey action="reject" onPress={reject} />}Reject
          </Button>
          <label className="ml-auto flex items-center gap-2 text-muted">
            <input
              type="checkbox"
              className="size-4"
              checked={ready}
              onChange={(event) => setReady(event.target.checked)}
            />
            New tickets start as ready
          </label>
        </div>
      )}
    </article>
  );
}

function OperationText({
  step,
  isLeftOut,
}: {
  step: Changeset["operations"][number];
  isLeftOut: boolean;
}): ReactElement {
  const { kind, summary, ticketKey, title, description, type, earlierTitle, earlierDescription } =
    step;
  return (
    <div className="min-w-0 flex-1 space-y-1">
      <p className="flex items-start gap-2">
        <span
          className={clsx(
            "mr-auto",
            kind === "ADD_DEPENDENCY" ? "text-muted" : "font-medium",
            isLeftOut && "line-through",
          )}
        >
          {summary}
        </span>
        {ticketKey && (
          <span className="shrink-0 text-accent">
            <TicketLink ticket={{ key: ticketKey }} />
          </span>
        )}
        {type && <Badge>{formatEnum(type)}</Badge>}
      </p>
      {kind === "UPDATE_TICKET" && title && (
        <p>
          Title: <del className="text-muted">{earlierTitle}</del> {title}
        </p>
      )}
      {kind === "CREATE_TICKET" && description && (
        <div className="text-muted [&_.markdown]:text-sm">
          <Markdown text={description} />
        </div>
      )}
      {kind === "UPDATE_TICKET" && description !== null && (
        <>
          <p className="text-muted">
            {description ? "Its description changes:" : "Its description is removed:"}
          </p>
          <Changes before={earlierDescription ?? ""} after={description} />
        </>
      )}
    </div>
  );
}
