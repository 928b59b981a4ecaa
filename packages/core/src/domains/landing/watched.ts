// The finished work that a runner keeps an eye on: it may be merged by hand, or has a pull request.
import type { Queries } from "@cuebox/db/database";
import type { Runner } from "@cuebox/db/generated/client";
import { hasUnlandedWork } from "./conditions.ts";

export interface WatchedTicket {
  key: string;
  branch: string;
  head: string | null;
  /** A human's word on its head stands. */
  isApproved: boolean;
  /** Its branch was last found to be gone. */
  isGone: boolean;
  /** The merged commit that waits for a human's command. */
  result: string | null;
  pullRequest: number | null;
  /** What has come from GitHub, and been acted on. */
  seen: string[];
  note: string | null;
}

// Old tickets leave the list as they are found in the base branch, which makes room for older ones.
const mostWatched = 500;

/** A pull request is for one runner: the one that opened it if that is online, since its token works. */
export function listWatched(queries: Queries, { id, projectId }: Runner): Promise<WatchedTicket[]> {
  return queries.$queryRaw<WatchedTicket[]>`
    SELECT t.key, t.branch, t.head, l.result, l.note, COALESCE(l.state = 'GONE', false) AS "isGone",
      COALESCE(l.state NOT IN ('READY', 'GONE'), false) AS "isApproved",
      COALESCE(l.seen, '{}') AS seen, CASE WHEN l.state = 'PULL_REQUEST' THEN l."pullRequest" END AS "pullRequest"
    FROM "Project" p JOIN "Ticket" t ON t."projectId" = p.id LEFT JOIN "TicketLanding" l ON l."ticketId" = t.id
    WHERE p.id = ${projectId}::uuid AND p.landing <> 'OFF' AND t.state = 'DONE' AND t."runId" IS NULL
      AND t."pinnedRunnerId" IS NULL AND ${hasUnlandedWork("t")}
      AND (l.state IS DISTINCT FROM 'PULL_REQUEST' OR ${id}::uuid = (
        SELECT r.id FROM "Runner" r WHERE r."projectId" = p.id AND r.lands AND r."presentUntil" IS NOT NULL
        ORDER BY r.id IS DISTINCT FROM l."runnerId", r.id LIMIT 1))
    ORDER BY COALESCE(l.state = 'GONE', false), COALESCE(l.state, 'READY') = 'READY', t.number DESC
    LIMIT ${mostWatched}`;
}
