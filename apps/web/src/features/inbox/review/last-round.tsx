import { graphql, type ResultOf } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { shortCommit } from "../../../lib/format.ts";
import { stripControlCodes } from "../../../lib/readable-text.ts";
import { CommentList } from "../../../ui/diff/comment-list.tsx";
import { TimeAgo } from "../../../ui/time-ago.tsx";

export const verdictFields = graphql(`
  fragment Verdict on Review {
    approved
    words
    commit
    authorName
    at
    comments {
      path
      line
      side
      quote
      text
    }
  }
`);

/** What was asked for last time, to hold the new work against. */
export function LastRound({ verdict }: { verdict: ResultOf<typeof verdictFields> }): ReactElement {
  const { approved, words, comments, commit, authorName, at } = verdict;
  return (
    <section aria-label="The last review" className="space-y-2 border-l-2 border-accent pl-3">
      <p className="text-muted">
        <span className="font-semibold text-ink">
          {authorName} {approved ? "approved it" : "asked for changes"}
        </span>
        {commit && (
          <>
            {" "}
            at <code>{shortCommit(commit)}</code>
          </>
        )}{" "}
        · <TimeAgo time={at} />
      </p>
      {words && <p className="whitespace-pre-wrap">{stripControlCodes(words)}</p>}
      <CommentList comments={comments} />
    </section>
  );
}
