import { Prisma, type Runner } from "@cuebox/db/generated/client";
import { z } from "zod";
import { key, list } from "../../base/fields.ts";
import type { Write } from "../../base/write.ts";
import { requireRunnerToken } from "../../domains/access/actor.ts";
import { transaction } from "../../domains/access/use-case.ts";
import { pipelineOf } from "../../domains/projects/pipeline.ts";
import { findReviewedCommit } from "../../domains/questions/verdicts.ts";
import { claimableBy, findHalt } from "../../domains/runs/claimable.ts";
import { requireRunner, type RunRecord } from "../../domains/runs/read-runs.ts";
import { withRests, workingAgent } from "../../domains/runs/rests.ts";
import { listDoneDependents } from "../../domains/tickets/bases.ts";
import { type LockedTicket, moveTo } from "../../domains/tickets/locked-ticket.ts";
import { effectivePriority, joinRaised } from "../../domains/tickets/priority.ts";
import { agentStageOf } from "../../domains/tickets/transitions.ts";
import { renewBases } from "../../workflow/follow-bases.ts";
import { openRun } from "../../workflow/open-run.ts";
import { presume } from "../../workflow/presume.ts";
import { changeTicket } from "../../workflow/with-ticket.ts";
import { claimLanding, type LandingOrder } from "../landing/claim-landing.ts";

export interface Blocker {
  key: string;
  branch: string;
  /** The commit that its last run pushed, if that is known. */
  head: string | null;
  /** A runner still holds work of it that is not pushed. */
  kept: boolean;
  changedFiles: boolean;
}

export interface Claim {
  run: RunRecord;
  /** The run's own token, for its agent. */
  token: string;
  branch: string;
  /** Its blockers, whose work its own branch starts from too. */
  blockers: Blocker[];
  /** Done tickets that were built on it. Those that are merged are left alone when it changes. */
  dependents: { key: string; head: string }[];
  /** The conversation to continue, if a transcript of it is stored for this kind of agent. */
  sessionId: string | null;
  /** The commit that a human last gave a verdict on. */
  reviewed: string | null;
  landing?: LandingOrder;
}

/** An interrupted stage comes first, then the most urgent, then work that has begun, then what holds up most. */
async function claimNext(
  write: Write,
  runner: Runner,
  agent: string,
  except: string[],
): Promise<Claim | null> {
  const claimable = Prisma.sql`${claimableBy(runner, agent)} AND t.key <> ALL (${except}::text[])`;
  const [next] = await write.queries.$queryRaw<{ id: string }[]>`
    SELECT t.id FROM "Ticket" t ${joinRaised(runner.projectId)} WHERE ${claimable}
    ORDER BY t.interrupted DESC, ${effectivePriority}, t.driver IS NULL, t."waitingBehind" DESC, t.number LIMIT 1`;
  if (!next) return null;
  const claim = await changeTicket(write, next.id, async (ticket) => {
    // Another runner may have been quicker.
    const still = await write.queries.$queryRaw<object[]>`
      SELECT t.id FROM "Ticket" t WHERE t.id = ${next.id}::uuid AND ${claimable}`;
    return still.length > 0 ? startRun(write, ticket, runner, agent) : null;
  });
  return claim ?? claimNext(write, runner, agent, except);
}

async function startRun(
  write: Write,
  ticket: LockedTicket,
  runner: Runner,
  agent: string,
): Promise<Claim> {
  const { queries } = write;
  const { projectId, id: ticketId } = ticket;
  const pipeline = pipelineOf(ticket);
  const stored = await queries.ticket.findUniqueOrThrow({
    where: { id: ticketId },
    select: { branch: true, head: true },
  });
  const branch = (stored.head && stored.branch) || `cuebox/${ticket.key}`;
  // Work that waits for a human's command is as good as in the base, and may be what it conflicts with.
  const blockers = await queries.$queryRaw<(Blocker & { id: string; round: number })[]>`
    SELECT b.id, b.key, b.branch, b.head, b.round, b."pinnedRunnerId" IS NOT NULL AS kept,
           COALESCE(d.summary <> '', false) AS "changedFiles"
    FROM "Ticket" b LEFT JOIN "TicketDiff" d ON d."ticketId" = b.id
    WHERE b.state <> 'CANCELLED' AND b.branch IS NOT NULL AND b.id = ANY (ARRAY(
      SELECT "fromId" FROM "TicketLink" WHERE "toId" = ${ticketId}::uuid AND kind = 'BLOCKS'
      UNION SELECT "ticketId" FROM "TicketLanding" WHERE "projectId" = ${projectId}::uuid AND state = 'AWAITS_COMMAND'
        AND EXISTS (SELECT FROM "TicketLanding" WHERE "ticketId" = ${ticketId}::uuid AND state = 'SENT_BACK')))
    ORDER BY b.number`;
  const isOutdated = await renewBases(write, ticket, blockers);
  const stage = agentStageOf(pipeline, isOutdated ? null : ticket.stage);
  if (ticket.workAhead) await presume(write, ticket);
  const { run, token } = await openRun(write, ticket, {
    runner,
    agent,
    branch,
    stage: stage.name,
    builtOnIds: blockers.map(({ id }) => id),
  });
  moveTo(ticket, {
    state: "IN_PROGRESS",
    driver: "RUNNER",
    stage: stage === pipeline[0] ? null : stage.name,
  });

  const transcript = await queries.transcript.findFirst({
    where: { ticketId, stage: stage.name, agent },
  });

  return {
    run,
    token,
    branch,
    blockers,
    dependents: ticket.isBasis ? await listDoneDependents(queries, ticketId) : [],
    sessionId: transcript?.sessionId ?? null,
    reviewed: await findReviewedCommit(queries, ticketId),
  };
}

export const claimRun = transaction({
  by: requireRunnerToken,
  input: z.object({
    runner: z.string(),
    except: list(key, 100).default([]),
    toLand: z.boolean().default(false),
  }),
  async run(write, token, given): Promise<Claim | null> {
    const runner = await requireRunner(write.queries, token, given.runner);
    // It needs no agent, so neither a rest nor a spent budget holds it up.
    if (given.toLand) {
      const claim = await claimLanding(write, runner);
      return claim && { ...claim, blockers: [], dependents: [], sessionId: null, reviewed: null };
    }
    if (await findHalt(write.queries, token.projectId)) return null;
    const agent = workingAgent(await withRests(write.queries, runner), write.now);
    return agent ? claimNext(write, runner, agent, given.except) : null;
  },
});
