import { graphql } from "@cuebox/client/graphql";
import { type ReactElement, useEffect, useState } from "react";
import { useLive } from "../../api/use-live.ts";
import { drafts } from "../../lib/answering/drafts.ts";
import { stripControlCodes } from "../../lib/readable-text.ts";
import { Button } from "../button.tsx";
import { LazyDiff } from "../diff/lazy-diff.tsx";
import { ErrorNotice } from "../notice.tsx";
import { Branch, resultFields, versionOf } from "./branch.tsx";
import { CheckResult } from "./check-result.tsx";
import { DocumentView } from "./document-view.tsx";

const documentsSubscription = graphql(
  `
    subscription TicketDocuments($key: String!) {
      ticket(key: $key) {
        id
        ...TicketResult
      }
    }
  `,
  [resultFields],
);

interface TicketDocumentsProps {
  ticketKey: string;
  /** The open review, if the page can answer it. */
  review?: { id: string; prompt: string };
  /** Called with the commit that is on the screen. */
  onCommit?: (commit: string | null) => void;
}

export function TicketDocuments({
  ticketKey,
  review,
  onCommit,
}: TicketDocumentsProps): ReactElement {
  const { data, error } = useLive(documentsSubscription, { key: ticketKey });
  const [isOpen, setIsOpen] = useState<boolean>();
  // Line comments would be sent, so they are not left out of sight.
  const hasComments = drafts.use((all) => Boolean(review && all[review.id]?.comments));
  if (hasComments && isOpen === undefined) setIsOpen(true);
  const [painted, setPainted] = useState<string | null>();
  const { check, branch, diff, documents } = data?.ticket ?? {};
  const commit = (isOpen ? painted : undefined) ?? diff?.commit ?? null;
  useEffect(() => onCommit?.(commit), [commit, onCommit]);

  return (
    <>
      <ErrorNotice error={error} />
      {check && <CheckResult ticketKey={ticketKey} check={check} />}
      {branch && diff && (
        <Branch
          name={branch}
          commit={commit}
          control={
            diff.summary && (
              <Button aria-expanded={isOpen === true} onClick={() => setIsOpen(!isOpen)}>
                {isOpen ? "Hide the diff" : "Show the diff"}
              </Button>
            )
          }
        >
          {isOpen ? (
            <LazyDiff
              ticketKey={ticketKey}
              version={versionOf(diff)}
              review={review}
              onShown={(shown) => setPainted(shown?.commit)}
            />
          ) : diff.summary ? (
            <pre className="whitespace-pre-wrap">{stripControlCodes(diff.summary)}</pre>
          ) : (
            <p className="text-muted">It has no changes.</p>
          )}
        </Branch>
      )}
      {documents?.map((document) => (
        <DocumentView key={document.id} document={document} />
      ))}
    </>
  );
}
