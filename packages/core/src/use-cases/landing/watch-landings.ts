import { includes, watch } from "../../base/changes.ts";
import type { Core } from "../../base/core.ts";
import { type Actor, requireRunnerToken } from "../../domains/access/actor.ts";
import { listWatched, type WatchedTicket } from "../../domains/landing/watched.ts";
import { requireRunner } from "../../domains/runs/read-runs.ts";

/** Yields what the runner is to keep an eye on, at once and whenever that changes. */
export async function* watchLandings(
  { database, changes }: Core,
  actor: Actor,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<WatchedTicket[]> {
  const runner = await requireRunner(database.client, requireRunnerToken(actor), id);
  let last: string | undefined;
  for await (const _ of watch(
    changes,
    ({ projects }) => includes(projects, runner.projectId),
    signal,
  )) {
    const tickets = await listWatched(database.client, runner);
    const now = JSON.stringify(tickets);
    if (now !== last) yield tickets;
    last = now;
  }
}
