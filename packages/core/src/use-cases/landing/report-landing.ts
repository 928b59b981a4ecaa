// What a runner has found out about a ticket's way to the base branch, by landing it or by looking.
import type { Run, TicketLanding } from "@cuebox/db/generated/client";
import { z } from "zod";
import { anyText, commitId, key, list, text, wholeNumber } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { abridged } from "../../base/wording.ts";
import type { Write } from "../../base/write.ts";
import { requireRunnerToken } from "../../domains/access/actor.ts";
import { authorize } from "../../domains/access/policy.ts";
import { transaction } from "../../domains/access/use-case.ts";
import { dropWaitingResult, enterState, lockLanding } from "../../domains/landing/landing-row.ts";
import { asCode } from "../../domains/runs/as-code.ts";
import { diffInput, saveDiff } from "../../domains/runs/diffs.ts";
import type { LockedTicket } from "../../domains/tickets/locked-ticket.ts";
import {
  askAboutLanding,
  callOffLanding,
  markLanded,
  sendBack,
} from "../../workflow/change-landing.ts";
import { closeRun, countFailure, retryLater } from "../../workflow/close-run.ts";
import { changeHead } from "../../workflow/follow-landing.ts";
import { changeTickets, ticketsByKey } from "../../workflow/with-ticket.ts";

export const landingOutcomes = [
  "LANDED",
  "AWAITS_COMMAND",
  "PULL_REQUEST",
  "SENT_BACK",
  "STUCK",
  "REFUSED",
  "FAILED",
  "POSTPONED",
  "OUTDATED",
  "MOVED",
  "GONE",
] as const;

const needed = {
  AWAITS_COMMAND: ["commit", "command"],
  MOVED: ["commit"],
  OUTDATED: ["commit"],
  PULL_REQUEST: ["pullRequest"],
} as const;

const reportInput = z
  .object({
    ticket: key,
    head: commitId.nullish().default(null),
    run: z.string().optional(),
    outcome: z.enum(landingOutcomes),
    note: anyText(limits.comment).default(""),
    advice: anyText(limits.comment).optional(),
    output: anyText(limits.context).optional(),
    commit: commitId.optional(),
    command: text(limits.comment).optional(),
    diff: diffInput.optional(),
    pullRequest: wholeNumber(1, 2 ** 31 - 1).optional(),
    url: z.url({ protocol: /^https?$/, error: "must be a web address." }).optional(),
    seen: list(text(limits.title), 1000).default([]),
    retryAfterSeconds: wholeNumber(1, 86_400).optional(),
  })
  .superRefine((given, context) => {
    const isNewHead = given.outcome === "MOVED" && given.commit !== given.head;
    if (isNewHead && !given.diff)
      context.addIssue({ code: "custom", path: ["diff"], message: "is required for a new head." });
    const fields = Object.entries(needed).find(([outcome]) => outcome === given.outcome)?.[1] ?? [];
    for (const field of fields.filter((one) => given[one] === undefined))
      context.addIssue({ code: "custom", path: [field], message: "is required for this outcome." });
  });

type Report = z.output<typeof reportInput>;

/** The states in which a runner that only looks may report each outcome. */
const fromLooking: Partial<Record<Report["outcome"], TicketLanding["state"][]>> = {
  PULL_REQUEST: ["PULL_REQUEST"],
  SENT_BACK: ["PULL_REQUEST"],
  STUCK: ["PULL_REQUEST"],
  OUTDATED: ["AWAITS_COMMAND"],
  MOVED: ["READY", "QUEUED", "STUCK", "GONE"],
  GONE: ["READY"],
};

/** A report may be a repeat, or have been overtaken by a person. */
function stillHolds(ticket: LockedTicket, landing: TicketLanding | null, report: Report): boolean {
  const { outcome, run, head, seen, commit } = report;
  if (head !== ticket.head || ticket.landedAt) return false;
  // It is in the base branch, whatever was decided meanwhile.
  if (outcome === "LANDED") return run !== undefined || ticket.landing !== "OFF";
  if (run) return ticket.runId === run && landing?.state === "LANDING";
  if (ticket.landing === "OFF" || ticket.state !== "DONE" || ticket.runId) return false;
  if (seen.length > 0 && seen.every((id) => landing?.seen.includes(id))) return false;
  if (outcome === "OUTDATED" && commit !== landing?.result) return false;
  return fromLooking[outcome]?.includes(landing?.state ?? "READY") ?? false;
}

async function follow(
  write: Write,
  ticket: LockedTicket,
  landing: TicketLanding | null,
  report: Report,
): Promise<void> {
  const { outcome, commit = null, command, pullRequest, url } = report;
  const { projectId } = ticket;
  const note = abridged(report.note, 1000);
  const details = [report.advice, report.output && asCode(report.output)].filter(Boolean);
  const trouble = { note, details: details.join("\n\n") };
  switch (outcome) {
    case "LANDED":
      return markLanded(write, ticket, note || "It is in the base branch.");
    case "AWAITS_COMMAND":
      await enterState(write, ticket, { state: "AWAITS_COMMAND" });
      await write.queries.ticketLanding.updateMany({
        where: { projectId, state: "AWAITS_COMMAND" },
        data: { result: commit, command },
      });
      return;
    case "PULL_REQUEST":
      if (url && url !== landing?.url) write.record(ticket, { type: "landing.proposed", url });
      return enterState(write, ticket, { state: outcome, pullRequest, url, note: note || null });
    case "SENT_BACK":
      return sendBack(write, ticket, trouble);
    case "STUCK":
    case "REFUSED":
      return askAboutLanding(write, ticket, trouble, outcome === "REFUSED");
    case "POSTPONED":
      return enterState(write, ticket, { state: "QUEUED", note: note || null });
    case "OUTDATED":
      return dropWaitingResult(write, projectId);
    case "MOVED":
      // A branch that was gone may be back with the same commit.
      if (landing && commit === ticket.head) return callOffLanding(write, ticket, landing);
      if (report.diff) await saveDiff(write.queries, ticket.id, report.diff);
      return changeHead(write, ticket, commit, note);
    case "GONE":
      return enterState(write, ticket, { state: "GONE" });
    // The end of its run decides on another try.
    case "FAILED":
  }
}

async function endLandingRun(
  write: Write,
  ticket: LockedTicket,
  run: Run,
  { outcome, note, retryAfterSeconds }: Report,
): Promise<void> {
  const locked = { ticket, run };
  const failed = ["SENT_BACK", "STUCK", "REFUSED", "FAILED"].includes(outcome);
  const finished = ["LANDED", "AWAITS_COMMAND", "PULL_REQUEST"].includes(outcome);
  const state = finished ? "FINISHED" : failed ? "FAILED" : "PARKED";
  await closeRun(write, locked, state, finished ? null : abridged(note, 500) || null);
  if (ticket.state !== "DONE") return;
  if (outcome === "FAILED") await countFailure(write, locked, note, true);
  if (retryAfterSeconds) await retryLater(write, locked, retryAfterSeconds);
}

/** False if it changed nothing. With a run, it ends that. */
export const reportLanding = transaction({
  by: requireRunnerToken,
  input: reportInput,
  run: (write, token, report): Promise<boolean> =>
    changeTickets(write, ticketsByKey([report.ticket]), async ([found]) => {
      const ticket = authorize(token, "tracker.read", found, `ticket ${report.ticket}`);
      const landing = await lockLanding(write, ticket);
      const holds = stillHolds(ticket, landing, report);
      if (report.run && report.run === ticket.runId) {
        const run = await write.queries.run.findUniqueOrThrow({ where: { id: report.run } });
        if (!run.lands) throw new Refusal("INVALID", "is no landing.", { field: "run" });
        await endLandingRun(write, ticket, run, report);
      }
      if (!holds) return false;
      await follow(write, ticket, landing, report);
      if (report.seen.length > 0)
        await write.queries.ticketLanding.updateMany({
          where: { ticketId: ticket.id },
          data: { seen: { push: report.seen } },
        });
      return true;
    }),
});
