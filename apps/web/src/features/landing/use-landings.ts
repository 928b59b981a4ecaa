import { graphql, type ResultOf } from "@cuebox/client/graphql";
import { useEffect, useState } from "react";
import { query } from "../../api/client.ts";
import { useConnection } from "../../api/socket.ts";
import { useLive } from "../../api/use-live.ts";
import { useSteadyRows } from "../../lib/use-steady-rows.ts";
import { type Landing, landingFields } from "../../ui/landing-status.tsx";

const landingsSubscription = graphql(
  `
    subscription Landings($project: String) {
      ticketsToLand(project: $project) {
        id
        key
        title
        project {
          id
          canWrite
          landing
        }
        landing {
          ...LandingFields
        }
      }
    }
  `,
  [landingFields],
);

const outcomeQuery = graphql(
  `
    query LandingOutcome($key: String!) {
      ticket(key: $key) {
        id
        landing {
          ...LandingFields
        }
      }
    }
  `,
  [landingFields],
);

/** With no landing, it has been called off. */
export type LandingTicket = ResultOf<typeof landingsSubscription>["ticketsToLand"][number];

export interface Landings {
  /** Undefined while they load. */
  tickets: LandingTicket[] | undefined;
  error: string | undefined;
}

/** Finished work that waits for this person's word. */
export function canLand({ landing, project }: LandingTicket): boolean {
  return landing?.state === "READY" && project.canWrite;
}

/** It lands only once this person says so, or runs its command. */
export function waitsForViewer(ticket: LandingTicket): boolean {
  const { landing, project } = ticket;
  return canLand(ticket) || (landing?.state === "AWAITS_COMMAND" && project.canWrite);
}

/** The work that has not landed. A ticket that leaves that list keeps its row, with what became of it. */
export function useLandings(project: string | undefined): Landings {
  const { data, error } = useLive(landingsSubscription, { project });
  const rows = useSteadyRows(data?.ticketsToLand, 0, []);
  const isLive = useConnection((state) => state === "live");
  const [outcomes, setOutcomes] = useState<ReadonlyMap<string, Landing | null>>(new Map());

  const unknown = rows?.find(({ key, isGone }) => isGone && !outcomes.has(key))?.key;
  useEffect(() => {
    if (!unknown || !isLive) return;
    void query(outcomeQuery, { key: unknown }).then(
      ({ ticket }) => setOutcomes((all) => new Map(all).set(unknown, ticket?.landing ?? null)),
      // It is asked again once the connection is back.
      () => {},
    );
  }, [unknown, isLive]);

  const back = rows?.find(({ key, isGone }) => !isGone && outcomes.has(key));
  if (back) setOutcomes(new Map([...outcomes].filter(([key]) => key !== back.key)));

  const tickets = rows?.map((row) => {
    const outcome = outcomes.get(row.key);
    if (outcome !== undefined) return { ...row, landing: outcome };
    // One command finishes all of a project's tickets that wait, so only the first shows it.
    const { landing, project: own } = row;
    const isRepeat =
      landing?.command &&
      row !==
        rows.find(
          (other) => !other.isGone && other.project.id === own.id && other.landing?.command,
        );
    return isRepeat ? { ...row, landing: { ...landing, command: null } } : row;
  });
  return { tickets, error };
}
