import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { useClient } from "urql";

const changesSubscription = graphql(`
  subscription LiveRuns($project: String!) {
    liveRuns(project: $project) {
      isWhole
      changed {
        id
        ticketKey
        ticketTitle
        stage
        isHeld
        runnerName
        tokensUsed
        startedAt
        activity
      }
      ended
    }
  }
`);

type Changes = ResultOf<typeof changesSubscription>["liveRuns"];
export type LiveRun = Changes["changed"][number];

/** A run keeps its place, and its object unless it has changed. */
function apply(runs: LiveRun[], { isWhole, changed, ended }: Changes): LiveRun[] {
  const byId = new Map([...(isWhole ? [] : runs), ...changed].map((run) => [run.id, run]));
  for (const id of ended) byId.delete(id);
  return [...byId.values()];
}

/** Not `useLive`, which may skip a value: here each one builds on the last. */
export function useLiveRuns(project: string): LiveRun[] {
  const client = useClient();
  const [runs, setRuns] = useState<LiveRun[]>([]);
  useEffect(() => {
    const subscription = client
      .subscription(changesSubscription, { project })
      .subscribe(({ data }) => {
        if (data) setRuns((before) => apply(before, data.liveRuns));
      });
    return () => subscription.unsubscribe();
  }, [client, project]);
  return runs;
}
