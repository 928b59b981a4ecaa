import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { type ReactElement, useEffect, useState } from "react";
import { useConnection } from "../../../api/socket.ts";
import { useLive } from "../../../api/use-live.ts";
import { drafts } from "../../../lib/answering/drafts.ts";
import { outbox } from "../../../lib/answering/outbox.ts";
import type { Question } from "../../../lib/answering/question.ts";
import { useCarriedDraft } from "../../../lib/answering/use-carried-draft.ts";
import { shortCommit } from "../../../lib/format.ts";
import { TicketDiff } from "../../../ui/diff/ticket-diff.tsx";
import type { Diff } from "../../../ui/diff/use-diff.ts";
import { Branch, resultFields, versionOf } from "../../../ui/documents/branch.tsx";
import { CheckResult } from "../../../ui/documents/check-result.tsx";
import { DocumentView } from "../../../ui/documents/document-view.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Pending } from "../../../ui/page.tsx";
import { Grounds, groundsFields } from "./grounds.tsx";
import { LastRound, verdictFields } from "./last-round.tsx";

const reviewSubscription = graphql(
  `
    subscription Review($key: String!) {
      ticket(key: $key) {
        id
        ...TicketResult
        ...Grounds
        reviews {
          ...Verdict
        }
      }
    }
  `,
  [groundsFields, resultFields, verdictFields],
);

type Ticket = NonNullable<ResultOf<typeof reviewSubscription>["ticket"]>;

interface ReviewProps {
  question: Question;
  /** Called once the work is on the screen, or cannot be, and whenever its commit changes. */
  onShown: (commit: string | null) => void;
}

/** All that a verdict is given on, below the agent's summary. */
export function Review({ question, onShown }: ReviewProps): ReactElement {
  const { key } = question.ticket;
  const { data, error } = useLive(reviewSubscription, { key });
  const ticket = data?.ticket;
  // The ticket may name the next review before this one is heard to be withdrawn.
  const isCurrent = ticket?.questions.some(
    ({ id, status }) => id === question.id && status === "OPEN",
  );
  useCarriedDraft(isCurrent && question.status === "OPEN" ? ticket?.questions : undefined);
  const isLost = useConnection((state) => state === "lost");
  const hasNoDiff = ticket ? !ticket.branch || !ticket.diff : isLost || error !== undefined;
  useEffect(() => {
    if (hasNoDiff) onShown(null);
  }, [hasNoDiff, onShown]);

  if (!ticket)
    return <Pending error={error ?? (isLost ? "The work has not loaded." : undefined)} />;
  const lastRound = question.status === "OPEN" ? ticket.reviews.at(-1) : undefined;
  return (
    <div className="space-y-4 pt-1">
      {lastRound && <LastRound verdict={lastRound} />}
      <Grounds ticket={ticket} />
      {ticket.check && <CheckResult ticketKey={key} check={ticket.check} />}
      {ticket.documents.map((document) => (
        <DocumentView key={document.id} document={document} />
      ))}
      <Changes ticket={ticket} question={question} onShown={onShown} />
    </div>
  );
}

function Changes({
  ticket: { branch, diff },
  question,
  onShown,
}: ReviewProps & { ticket: Ticket }): ReactElement | null {
  const [commits, setCommits] = useState<{ first: string; now: string }>();
  const isSent = outbox.use((all) => Boolean(all[question.id]?.answer));
  const hasComments = drafts.use((all) => all[question.id]?.comments !== undefined);
  if (!branch || !diff) return null;
  const isOpen = question.status === "OPEN";

  function show(shown: Diff | null): void {
    const now = shown?.commit ?? null;
    if (now) setCommits((before) => ({ first: before?.first ?? now, now }));
    // With no diff to show, a verdict still names the commit in the heading.
    onShown(now ?? diff?.commit ?? null);
  }

  return (
    <Branch name={branch} commit={commits?.now ?? diff.commit}>
      {commits && commits.first !== commits.now && (
        <Notice>
          The branch has moved on from <code>{shortCommit(commits.first)}</code>.
          {isOpen && " Read it again before you answer."}
        </Notice>
      )}
      <TicketDiff
        ticketKey={question.ticket.key}
        version={versionOf(diff)}
        review={!isSent && ((isOpen && question.canAnswer) || hasComments) ? question : undefined}
        prefersChanges={isOpen}
        onShown={show}
      />
    </Branch>
  );
}
