// A landing is a run with no agent, so it has a run's lease, log and count of failures.
import { Prisma, type Runner } from "@cuebox/db/generated/client";
import type { Landing } from "@cuebox/db/generated/enums";
import type { Write } from "../../base/write.ts";
import { isLandingLive, queueOf } from "../../domains/landing/conditions.ts";
import { describeWork, type WorkDescription } from "../../domains/landing/describe-work.ts";
import { enterState, findWaitingResult, lockLanding } from "../../domains/landing/landing-row.ts";
import { pipelineOf } from "../../domains/projects/pipeline.ts";
import type { RunRecord } from "../../domains/runs/read-runs.ts";
import { openRun } from "../../workflow/open-run.ts";
import { changeTicket } from "../../workflow/with-ticket.ts";

export interface LandingOrder {
  way: Landing;
  /** What a human approved. */
  commit: string;
  approvedBy: string;
  checkCommand: string | null;
  /** Merged work that waits for a human's command, and that this goes on top of. */
  onto: string | null;
  /** What has come from GitHub, and been acted on. */
  seen: string[];
  /** For a pull request. */
  description: WorkDescription | null;
}

interface LandingClaim {
  run: RunRecord;
  token: string;
  branch: string;
  landing: LandingOrder;
}

type Next = Pick<LandingOrder, "way" | "commit" | "approvedBy" | "checkCommand" | "seen"> & {
  id: string;
  branch: string;
};

async function findNext(write: Write, projectId: string, id?: string): Promise<Next | undefined> {
  const [next] = await write.queries.$queryRaw<Next[]>`
    SELECT t.id, t.branch, p.landing AS way, l.commit, l."approvedBy", p."checkCommand", l.seen
    ${queueOf(projectId)} AND NOT ${isLandingLive(projectId)} ${id ? Prisma.sql`AND t.id = ${id}::uuid` : Prisma.empty}
    ORDER BY l."approvedAt", t.number LIMIT 1`;
  return next;
}

export async function claimLanding(write: Write, runner: Runner): Promise<LandingClaim | null> {
  const { projectId, agent } = runner;
  const first = runner.lands ? await findNext(write, projectId) : undefined;
  if (!first) return null;
  return changeTicket(write, first.id, async (ticket) => {
    await lockLanding(write, ticket);
    // Another runner may have been quicker.
    const next = await findNext(write, projectId, ticket.id);
    if (!next) return null;
    const { id, branch, ...order } = next;
    const opened = await openRun(write, ticket, {
      runner,
      agent,
      branch,
      stage: "land",
      lands: true,
    });
    await enterState(write, ticket, { state: "LANDING", runnerId: runner.id });
    const onto = await findWaitingResult(write.queries, projectId);
    const description =
      order.way === "MERGE" ? null : await describeWork(write.queries, id, pipelineOf(ticket));
    return { ...opened, branch, landing: { ...order, onto, description } };
  });
}
