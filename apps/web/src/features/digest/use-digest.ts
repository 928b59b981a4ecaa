import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { query } from "../../api/client.ts";
import { messageOf } from "../../api/errors.ts";
import type { Live } from "../../api/use-live.ts";

const digestQuery = graphql(`
  query Digest($from: DateTime, $to: DateTime, $timeZone: String, $project: String) {
    digest(from: $from, to: $to, timeZone: $timeZone, project: $project) {
      from
      to
      sinceLastVisit
      finishedCount
      finished {
        key
        title
        summary
      }
      waitingCount
      waiting {
        key
        title
        waitingBehind
        provisional
        isBuilt
        reason
        questionId
      }
      secondsWaited
      questionsAsked
      answerers {
        name
        count
      }
      outcomes {
        label
        count
      }
      slices {
        from
        label
        asked
        answeredByHumans
        answeredByPlanner
      }
      assumptionCount
      unreviewedAssumptionCount
      changesetCount
      pendingChangesetCount
      tokensUsed
      markdown
    }
  }
`);

export type Digest = ResultOf<typeof digestQuery>["digest"];

export interface DigestScope {
  from?: string;
  to?: string;
  project?: string;
}

/** A report of one moment, so it is read once. */
export function useDigest({ from, to, project }: DigestScope): Live<Digest> {
  const scope = JSON.stringify([from, to, project]);
  const [read, setRead] = useState<Live<Digest> & { scope: string }>();
  useEffect(() => {
    let isCurrent = true;
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    void query(digestQuery, { from, to, project, timeZone })
      .then(
        ({ digest }) => ({ data: digest }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((result) => isCurrent && setRead({ ...result, scope }));
    return () => {
      isCurrent = false;
    };
  }, [from, to, project, scope]);
  return read?.scope === scope ? read : {};
}
