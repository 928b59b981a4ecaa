import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { Link } from "@tanstack/react-router";
import type { ReactElement, ReactNode } from "react";
import { mutate } from "../api/client.ts";
import { formatEnum } from "../lib/format.ts";
import { DOUBLE_PRESS_MS, holdKeys, useIsHolding } from "../lib/keys/hold.ts";
import { stripControlCodes } from "../lib/readable-text.ts";
import { useEditor } from "../lib/use-edits.ts";
import { Badge } from "./badge.tsx";
import { Button } from "./button.tsx";
import { BoundKey } from "./keys.tsx";
import { TextForm } from "./text-form.tsx";
import { TimeAgo } from "./time-ago.tsx";

export const assumptionFields = graphql(`
  fragment AssumptionFields on Assumption {
    id
    text
    rationale
    authorName
    review
    correction
    reviewerName
    changesetId
    canReview
    createdAt
    question {
      id
      answer {
        id
        receipt
        receiptNote
      }
    }
  }
`);

const confirmMutation = graphql(`
  mutation AssumptionConfirm($id: ID!) {
    assumptionConfirm(input: { assumption: $id }) {
      id
    }
  }
`);

const rejectMutation = graphql(`
  mutation AssumptionReject($id: ID!, $correction: String!) {
    assumptionReject(input: { assumption: $id, correction: $correction }) {
      id
    }
  }
`);

type Assumption = ResultOf<typeof assumptionFields>;

export const rejectionDraft = (id: string): string => `reject:${id}`;

/** With a correction it rejects. */
export function sendReview(id: string, correction?: string): Promise<unknown> {
  return correction === undefined
    ? mutate(confirmMutation, { id })
    : mutate(rejectMutation, { id, correction });
}

interface AssumptionCardProps {
  assumption: Assumption;
  /** Where it comes from, if the page does not say. */
  source?: ReactNode;
  hasKeys?: boolean;
  /** It has left the list that shows it, so it may be out of date. */
  isGone?: boolean;
  onReview: (correction?: string) => Promise<unknown> | void;
}

export function AssumptionCard({
  assumption,
  source,
  hasKeys,
  isGone,
  onReview,
}: AssumptionCardProps): ReactElement {
  const { id, text, rationale, authorName, review, createdAt } = assumption;
  const isOpen = review === "UNREVIEWED" && assumption.canReview && !isGone;
  const draft = rejectionDraft(id);
  const editor = useEditor(draft);
  const isHeld = useIsHolding((isHolding) => isHolding && hasKeys === true);

  function confirmByKey(): void {
    // The next assumption takes this one's place, and its keys.
    holdKeys(DOUBLE_PRESS_MS);
    void onReview();
  }

  return (
    <div className="space-y-2">
      <div className="flex items-start gap-x-4 gap-y-2 max-sm:flex-col">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="font-medium whitespace-pre-wrap">{stripControlCodes(text)}</p>
          {rationale && (
            <p className="whitespace-pre-wrap text-muted">{stripControlCodes(rationale)}</p>
          )}
          <p className="text-xs text-muted">
            {source}
            {source && " · "}
            {authorName} · <TimeAgo time={createdAt} />
          </p>
        </div>
        {!isOpen && (
          <Badge tone={review === "CONFIRMED" ? "good" : "neutral"}>
            {isGone ? "Someone else has reviewed this" : formatEnum(review)}
          </Badge>
        )}
        {isOpen && !editor.isOpen && (
          <div className="flex gap-2">
            <Button disabled={isHeld} onClick={() => void onReview()}>
              {hasKeys && <BoundKey action="confirm" onPress={confirmByKey} />}Confirm
            </Button>
            <Button onClick={editor.open}>
              {hasKeys && <BoundKey action="reject" onPress={editor.open} />}Reject
            </Button>
          </div>
        )}
      </div>
      {editor.isOpen && hasKeys && (
        <span hidden>
          <BoundKey action="reject" onPress={editor.open} />
        </span>
      )}
      {editor.isOpen && (
        <TextForm
          label="What is right instead"
          submit="Reject and correct"
          draft={draft}
          takesFocus={editor.wasAsked}
          onSubmit={(correction) => onReview(correction)}
          onClose={editor.close}
        />
      )}
      {assumption.correction && <Correction assumption={assumption} />}
    </div>
  );
}

function Correction({ assumption }: { assumption: Assumption }): ReactElement {
  const { correction, reviewerName, question, changesetId } = assumption;
  return (
    <div className="space-y-1 border-l-2 border-line pl-3">
      <p className="whitespace-pre-wrap">
        <span className="text-muted">{reviewerName}:</span> {stripControlCodes(correction ?? "")}
      </p>
      <p className="text-xs text-muted">
        {question?.answer?.receiptNote}
        {changesetId && (
          <Link to="/changesets/$changesetId" params={{ changesetId }} className="link">
            The ticket was resolved, so a changeset proposes the fix
          </Link>
        )}
      </p>
    </div>
  );
}
