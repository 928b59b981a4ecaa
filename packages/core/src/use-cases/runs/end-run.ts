import { z } from "zod";
import { commitId, key as ticketKey, list, text, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { abridged } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import { hasUnread } from "../../domains/deliveries/unread.ts";
import { pipelineOf } from "../../domains/projects/pipeline.ts";
import { firstWindowEnd } from "../../domains/questions/windows.ts";
import { findUnreadComments } from "../../domains/reports/comment-delivery.ts";
import { describeReport } from "../../domains/reports/read-reports.ts";
import { noteAgentHealth } from "../../domains/runs/agent-health.ts";
import { asCode } from "../../domains/runs/as-code.ts";
import { diffInput, saveDiff } from "../../domains/runs/diffs.ts";
import type { LockedRun } from "../../domains/runs/live-run.ts";
import type { RunRecord } from "../../domains/runs/read-runs.ts";
import { forgetMerged } from "../../domains/tickets/bases.ts";
import { advanceTo, saveTicketFields } from "../../domains/tickets/locked-ticket.ts";
import { isUnderWay } from "../../domains/tickets/states.ts";
import { afterReport } from "../../domains/tickets/transitions.ts";
import {
  askAboutRun,
  closeRun,
  countFailure,
  countLoop,
  retryLater,
} from "../../workflow/close-run.ts";
import { askWhatNext } from "../../workflow/end-stage.ts";
import { changeHead, findSendBack } from "../../workflow/follow-landing.ts";
import { restAgent, retryUnknownError } from "../../workflow/wait-out.ts";
import { runInput, runUseCase } from "./run-use-case.ts";

export const failureCauses = [
  "INFRASTRUCTURE",
  "PUSH",
  "STUCK",
  "SIGNED_OUT",
  "QUOTA",
  "RATE_LIMIT",
  "USAGE_LIMIT",
  "AGENT_ERROR",
] as const;

export const limitCauses = new Set(["QUOTA", "RATE_LIMIT", "USAGE_LIMIT"]);

// A short wait is not worth giving up the conversation for another agent.
const longestOwnWaitSeconds = 120;

export const failureInput = z.object({
  cause: z.enum(failureCauses),
  message: text(limits.comment),
  retryAfterSeconds: wholeNumber(1, 366 * 86_400).optional(),
});

async function followFailure(
  write: Write,
  locked: LockedRun,
  failure: z.output<typeof failureInput>,
): Promise<void> {
  const { key } = locked.ticket;
  const ask = (
    purpose: "STUCK" | "INFRASTRUCTURE" | "AGENT_UNAVAILABLE",
    prompt: string,
  ): Promise<void> => askAboutRun(write, locked, purpose, prompt, asCode(failure.message));
  switch (failure.cause) {
    case "INFRASTRUCTURE":
      return countFailure(write, locked, failure.message, true);
    case "AGENT_ERROR":
      return retryUnknownError(write, locked, failure.message);
    case "PUSH":
      return ask(
        "INFRASTRUCTURE",
        `The work on ${key} could not be pushed, and is kept on its runner. Should it be tried again?`,
      );
    case "STUCK":
      return ask("STUCK", `The agent on ${key} is stuck. Should it try again?`);
    case "SIGNED_OUT":
      if (!locked.run.fallbackAgent)
        await noteAgentHealth(write, locked.run, { signedOut: true, message: failure.message });
      return ask(
        "AGENT_UNAVAILABLE",
        "The coding agent is signed out, so no ticket can go on. Sign it in on its runner, then retry.",
      );
    case "QUOTA":
    case "USAGE_LIMIT":
    case "RATE_LIMIT": {
      const wait = await restAgent(write, locked, {
        ...failure,
        needsHuman: failure.cause === "QUOTA",
      });
      if (failure.cause === "RATE_LIMIT" && wait <= longestOwnWaitSeconds)
        await retryLater(write, locked, wait);
    }
  }
}

async function followReport(write: Write, locked: LockedRun, reportId: string): Promise<void> {
  const { ticket } = locked;
  const { queries } = write;
  const report = await queries.stageReport.findUniqueOrThrow({ where: { id: reportId } });
  const { project, reviewMode } = await queries.ticket.findUniqueOrThrow({
    where: { id: ticket.id },
    select: { project: true, reviewMode: true },
  });
  // The work may have become the base's again, which needs no check.
  if (report.outcome === "DONE")
    await queries.ticketCheck.deleteMany({ where: { ticketId: ticket.id, passed: false } });
  const next = afterReport(pipelineOf(ticket), report, reviewMode ?? project.reviewMode);
  if (!next) return askWhatNext(write, ticket, report);
  if ((await findSendBack(write, ticket)) !== null) {
    await queries.ticketLanding.updateMany({
      where: { ticketId: ticket.id },
      data: { isAddressed: true },
    });
    // The word that it had was for other work.
    if (next.state === "DONE") return advanceTo(ticket, { state: "IN_REVIEW" });
  }
  const why = `The stage “${locked.run.stage}”`;
  const goesOn = !next.loops || (await countLoop(write, locked, why, describeReport(report)));
  advanceTo(ticket, goesOn ? { state: next.state, stage: next.stage } : { stage: next.stage });
}

/** Something may have come while the runner was pushing. Then the stage goes on, in another run. */
async function validReport(write: Write, { ticket, run }: LockedRun): Promise<string | null> {
  const isWanted = isUnderWay(ticket.state) || ticket.state === "PAUSED";
  if (!isWanted || (await firstWindowEnd(write, ticket))) return null;
  if ((await findUnreadComments(write.queries, ticket.id)).length > 0) return null;
  return (await hasUnread(write, ticket, run.agentId, true)) ? null : run.reportId;
}

/** Decides under the ticket's lock where it goes, so that an answer which races with parking resumes it once. */
export const endRun = runUseCase({
  input: runInput.extend({
    failure: failureInput.optional(),
    finished: z.boolean().default(false),
    keptWorkspace: z.boolean().default(false),
    pushed: z
      .object({
        branch: text(limits.path),
        head: commitId,
      })
      .optional(),
    diff: diffInput.optional(),
    merged: list(ticketKey, 200).default([]),
  }),
  async run(
    write,
    locked,
    { run: id, failure, finished, keptWorkspace, pushed, diff, merged },
  ): Promise<RunRecord> {
    const { ticket, run } = locked;
    if (!run.leaseUntil) return run;

    const reportId = finished && !failure ? await validReport(write, locked) : null;
    const ended = reportId ? "FINISHED" : "PARKED";
    const note = failure ? abridged(failure.message, 500) : null;
    await closeRun(
      write,
      locked,
      failure && !limitCauses.has(failure.cause) ? "FAILED" : ended,
      note,
    );
    const pinnedRunnerId = keptWorkspace || failure?.cause === "PUSH" ? run.runnerId : null;
    // A run that failed before it began has pushed nothing, so what was kept is still only there.
    if (pinnedRunnerId || !failure) await saveTicketFields(write, ticket, { pinnedRunnerId });
    if (pushed) {
      await saveTicketFields(write, ticket, { branch: pushed.branch, builtOnIds: run.builtOnIds });
      await changeHead(write, ticket, pushed.head);
    } else if (diff?.summary && ticket.landing !== "OFF") {
      // An earlier release's runner does not say what it pushed. One that lands finds out.
      await saveTicketFields(write, ticket, { builtOnIds: run.builtOnIds });
      await changeHead(write, ticket, null);
    }
    if (merged.length > 0) await forgetMerged(write.queries, ticket.id, merged);
    if (diff) await saveDiff(write.queries, ticket.id, diff);
    if (failure) await followFailure(write, locked, failure);
    if (reportId) await followReport(write, locked, reportId);
    return write.queries.run.findUniqueOrThrow({ where: { id } });
  },
});
