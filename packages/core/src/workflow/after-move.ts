import type { EventOf } from "../base/events.ts";
import type { Write } from "../base/write.ts";
import { restartStallClocks, stopStallClocks } from "../domains/deliveries/stalls.ts";
import { pipelineOf } from "../domains/projects/pipeline.ts";
import { askAsSystem } from "../domains/questions/ask-as-system.ts";
import { rerankBlocking } from "../domains/questions/tier.ts";
import { blocksTicket } from "../domains/questions/windows.ts";
import { describeReport } from "../domains/reports/read-reports.ts";
import { expireVerdicts } from "../domains/runs/expire-verdicts.ts";
import { type LockedTicket, moveTo, saveTicketFields } from "../domains/tickets/locked-ticket.ts";
import { isResolved } from "../domains/tickets/states.ts";
import { afterApproval } from "../domains/tickets/transitions.ts";
import { findSendBack, landsOnApproval } from "./follow-landing.ts";

type Moved = EventOf<"ticket.moved">;

export async function askForReview(
  write: Write,
  ticket: LockedTicket,
  { to }: Moved,
): Promise<void> {
  if (to !== "IN_REVIEW") return;
  const ticketId = ticket.id;
  // A review whose verdict was still held outlasts a pause.
  const where = { ticketId, purpose: "REVIEW", ...blocksTicket } as const;
  if ((await write.queries.question.count({ where })) > 0) return;
  const reports = await write.queries.stageReport.findMany({
    where: { ticketId },
    distinct: "stage",
    orderBy: { id: "desc" },
  });
  const [report] = reports;
  const sentBack = await findSendBack(write, ticket);
  const context = [
    sentBack && `Landing sent it back. ${sentBack}`,
    // The last stage often only reviews, and an earlier one says what was built.
    ...reports
      .filter((each) => each === report || each.outcome === "DONE")
      .toReversed()
      .map(
        (each, index) =>
          (index > 0 && each.stage ? `**Stage “${each.stage}”:** ` : "") + describeReport(each),
      ),
  ];
  const lands =
    landsOnApproval(ticket) && afterApproval(pipelineOf(ticket), ticket.stage).state === "DONE";
  const landing =
    ticket.landing === "MERGE" ? "is merged into the base branch" : "gets a pull request";
  const done = ticket.provisional
    ? "Once what it rests on is accepted, the ticket is done"
    : "The ticket is done";
  await askAsSystem(write, ticket, {
    purpose: "REVIEW",
    prompt: `Do you approve ${ticket.type === "ANALYSIS" ? "the report of" : "the work on"} ${ticket.key}?`,
    context: context.filter(Boolean).join("\n\n") || null,
    descriptions: lands ? { APPROVE: `${done}, and its work ${landing}.` } : undefined,
    agentId: report?.agentId,
  });
}

export async function rerankQuestions(
  write: Write,
  ticket: LockedTicket,
  { from, to }: Moved,
): Promise<void> {
  if (from === "DONE" || to === "DONE") await rerankBlocking(write, ticket);
}

export async function closeResolved(
  write: Write,
  ticket: LockedTicket,
  { from, to }: Moved,
): Promise<void> {
  if (isResolved(from) || !isResolved(to)) return;
  const { queries } = write;
  const ticketId = ticket.id;
  await saveTicketFields(write, ticket, { waitingBehind: 0, interrupted: false, loops: 0 });
  await queries.transcript.deleteMany({ where: { ticketId } });
  await queries.question.updateMany({
    where: { ticketId, inboxRank: { not: 0 } },
    data: { inboxRank: 0 },
  });
  await stopStallClocks(write, ticket);
  await expireVerdicts(write, ticketId);
  write.enqueue("recount", ticket.projectId);
}

/** A reopened ticket starts from its first stage. */
export async function restartReopened(
  write: Write,
  ticket: LockedTicket,
  { from, to }: Moved,
): Promise<void> {
  if (!isResolved(from) || isResolved(to)) return;
  await restartStallClocks(write, ticket);
  moveTo(ticket, { stage: null });
  write.enqueue("recount", ticket.projectId);
}
