import { graphql } from "@cuebox/client/graphql";
import type { ReactElement } from "react";
import { useLive } from "../../api/use-live.ts";
import { Badge } from "../../ui/badge.tsx";
import { LazyDiff } from "../../ui/diff/lazy-diff.tsx";
import { CheckResult } from "../../ui/documents/check-result.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { Pending } from "../../ui/page.tsx";

const detailsSubscription = graphql(`
  subscription WorkToLand($key: String!) {
    ticket(key: $key) {
      id
      check {
        command
        passed
        checkedAt
      }
      stageReports(first: 20) {
        nodes {
          id
          stage
          summary
        }
      }
    }
  }
`);

/** With no human review in its pipeline, this is where a person first sees a ticket's work. */
export function WorkDetails({
  ticketKey,
  commit,
}: {
  ticketKey: string;
  commit: string;
}): ReactElement {
  const { data, error } = useLive(detailsSubscription, { key: ticketKey });
  if (!data?.ticket) return <Pending error={error} />;
  const { check, stageReports } = data.ticket;
  return (
    <>
      {stageReports.nodes.toReversed().map(({ id, stage, summary }) => (
        <div key={id} className="space-y-1 [&_.markdown]:text-sm">
          {stage && <Badge>{stage}</Badge>}
          <Markdown text={summary} />
        </div>
      ))}
      {check && <CheckResult ticketKey={ticketKey} check={check} />}
      <LazyDiff ticketKey={ticketKey} version={commit} />
    </>
  );
}
