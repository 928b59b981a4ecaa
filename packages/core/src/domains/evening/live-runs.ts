// Every live run of a project in brief, as changes to what the subscriber has.
import { isDeepStrictEqual } from "node:util";
import type { Queries } from "@cuebox/db/database";
import type { RunEntryKind } from "@cuebox/db/generated/enums";
import { type Change, includes, watchPaced } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { credentialsChecked } from "../access/watch-credential.ts";

export interface LiveRun {
  id: string;
  ticketKey: string;
  ticketTitle: string;
  stage: string;
  isHeld: boolean;
  runnerName: string;
  tokensUsed: number;
  startedAt: Date;
  /** Of the last entry in its log. */
  activity: string | null;
  activityKind: RunEntryKind | null;
}

export interface LiveRunChanges {
  /** It lists every live run, and replaces whatever an earlier subscription gave. */
  isWhole: boolean;
  changed: LiveRun[];
  ended: string[];
}

const activityLength = 160;

/** A reply grows at its end, and a tool call is named at its start. */
function readLiveRuns(queries: Queries, projectId: string): Promise<LiveRun[]> {
  return queries.$queryRaw<LiveRun[]>`
    SELECT r.id, t.key AS "ticketKey", t.title AS "ticketTitle", r.stage, r.state = 'HELD' AS "isHeld",
      n.name AS "runnerName", r."tokensUsed", r."startedAt", e.kind AS "activityKind",
      CASE WHEN e.kind IN ('REPLY', 'THOUGHT') AND length(e.text) > ${activityLength}::int
        THEN '…' || right(e.text, ${activityLength}::int) ELSE left(e.text, ${activityLength}::int) END AS activity
    FROM "Run" r JOIN "Ticket" t ON t.id = r."ticketId" JOIN "Runner" n ON n.id = r."runnerId"
    LEFT JOIN LATERAL (
      SELECT kind, text FROM "RunEntry" WHERE "runId" = r.id AND kind <> 'PROMPT' ORDER BY number DESC LIMIT 1
    ) e ON true
    WHERE r."projectId" = ${projectId}::uuid AND r."leaseUntil" IS NOT NULL
    ORDER BY r.id`;
}

export async function* watchLiveRuns(
  core: Core,
  projectId: string,
  signal: AbortSignal,
): AsyncGenerator<LiveRunChanges> {
  let sent: Map<string, LiveRun> | undefined;
  let isReading = false;
  // During a read, a topic may be that of a run which the read is about to bring.
  const matters = ({ projects, topics }: Change): boolean =>
    includes(projects, projectId) ||
    topics === "all" ||
    topics.some((id) => isReading || sent?.has(id));
  for await (const _ of watchPaced(core.changes, matters, signal)) {
    isReading = true;
    const runs = await readLiveRuns(core.database.client, projectId);
    const before = sent;
    const now = (sent = new Map(runs.map((run) => [run.id, run])));
    isReading = false;
    const changed = runs.filter((run) => !isDeepStrictEqual(run, before?.get(run.id)));
    const ended = [...(before?.keys() ?? [])].filter((id) => !now.has(id));
    await credentialsChecked();
    if (!before || changed.length + ended.length > 0) yield { isWhole: !before, changed, ended };
  }
}
