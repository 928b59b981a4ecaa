import { graphql } from "@cuebox/client/graphql";
import { clsx } from "clsx";
import type { ReactElement } from "react";
import { mutate } from "../../api/client.ts";
import { useLive } from "../../api/use-live.ts";
import { usePager } from "../../lib/use-pager.ts";
import { Badge } from "../../ui/badge.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PageTurner } from "../../ui/page-turner.tsx";
import { Section } from "../../ui/page.tsx";
import { TextForm } from "../../ui/text-form.tsx";
import { TimeAgo } from "../../ui/time-ago.tsx";

const commentsSubscription = graphql(`
  subscription Comments($key: String!, $after: String) {
    ticket(key: $key) {
      id
      comments(first: 20, after: $after) {
        nodes {
          id
          text
          receipt {
            note
            deliveredAt
          }
          authorName
          createdAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const reportsSubscription = graphql(`
  subscription StageReports($key: String!, $after: String) {
    ticket(key: $key) {
      id
      stageReports(first: 5, after: $after) {
        nodes {
          id
          stage
          outcome
          summary
          details
          authorName
          createdAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const commentMutation = graphql(`
  mutation CommentCreate($ticket: String!, $text: String!, $requestId: String) {
    commentCreate(input: { ticket: $ticket, text: $text, requestId: $requestId }) {
      id
    }
  }
`);

function Byline({
  authorName,
  createdAt,
}: {
  authorName: string;
  createdAt: string;
}): ReactElement {
  return (
    <span className="text-xs text-muted">
      <span className="font-medium text-ink">{authorName}</span> · <TimeAgo time={createdAt} />
    </span>
  );
}

export function Comments({
  ticketKey,
  canWrite,
}: {
  ticketKey: string;
  canWrite: boolean;
}): ReactElement {
  const pager = usePager(ticketKey);
  const { data, error } = useLive(commentsSubscription, { key: ticketKey, after: pager.after });
  const page = data?.ticket?.comments;
  return (
    <Section
      title="Comments"
      hint="An agent at work gets a comment as its next message, and any other when it starts. They answer no question."
    >
      {canWrite && (
        <TextForm
          label="Write a comment"
          submit="Comment"
          draft={`comment:${ticketKey}`}
          onSubmit={(text, requestId) =>
            mutate(commentMutation, { ticket: ticketKey, text, requestId })
          }
        />
      )}
      <ErrorNotice error={error} />
      <ul className="space-y-3 [&_.markdown]:text-sm">
        {page?.nodes.map((comment) => (
          <li key={comment.id}>
            <Byline {...comment} />
            <Markdown text={comment.text} />
            {comment.receipt && (
              <output
                className={clsx(
                  "text-xs",
                  comment.receipt.deliveredAt ? "text-good" : "text-muted",
                )}
              >
                {comment.receipt.deliveredAt && "✓ "}
                {comment.receipt.note}
              </output>
            )}
          </li>
        ))}
      </ul>
      <PageTurner pager={pager} pageInfo={page?.pageInfo} />
    </Section>
  );
}

export function StageReports({ ticketKey }: { ticketKey: string }): ReactElement | null {
  const pager = usePager(ticketKey);
  const { data, error } = useLive(reportsSubscription, { key: ticketKey, after: pager.after });
  const page = data?.ticket?.stageReports;
  if (!page?.nodes.length) return <ErrorNotice error={error} />;
  return (
    <Section title="Stage reports">
      <ul className="space-y-3 [&_.markdown]:text-sm">
        {page.nodes.map((report) => (
          <li key={report.id} className="space-y-1">
            <p className="flex items-center gap-2">
              <Badge tone={report.outcome === "DONE" ? "good" : "neutral"}>
                {[report.stage, report.outcome.toLowerCase()].filter(Boolean).join(": ")}
              </Badge>
              <Byline {...report} />
            </p>
            <Markdown text={report.summary} />
            {report.details && (
              <details>
                <summary className="text-muted">Details</summary>
                <Markdown text={report.details} />
              </details>
            )}
          </li>
        ))}
      </ul>
      <PageTurner pager={pager} pageInfo={page.pageInfo} />
    </Section>
  );
}
