// The steps of a ticket's landing. The caller holds `lockLanding`.
import type { TicketLanding } from "@cuebox/db/generated/client";
import { type Author, theServer, type Write } from "../base/write.ts";
import { approvedStates, dropWaitingResult, enterState } from "../domains/landing/landing-row.ts";
import { askAsSystem } from "../domains/questions/ask-as-system.ts";
import { freshCounts } from "../domains/runs/loop-limits.ts";
import { type LockedTicket, moveTo, saveTicketFields } from "../domains/tickets/locked-ticket.ts";
import { withdrawQuestions } from "./close-overruled.ts";

export interface Trouble {
  /** A sentence for people. */
  note: string;
  /** Markdown: what the agent, or whoever is asked, needs to know. */
  details?: string | null | undefined;
}

function withdrawQuestion(write: Write, ticket: LockedTicket): Promise<void> {
  return withdrawQuestions(write, ticket, { purpose: "LANDING" });
}

/** Only a person's approval or request leads here. It holds for the ticket's head, and no other commit. */
export async function queueLanding(write: Write, ticket: LockedTicket, by: Author): Promise<void> {
  const { head: commit } = ticket;
  if (!commit) return;
  await withdrawQuestion(write, ticket);
  await saveTicketFields(write, ticket, freshCounts);
  await enterState(write, ticket, {
    state: "QUEUED",
    commit,
    approvedBy: by.name,
    approvedAt: write.now,
  });
  write.record(ticket, { type: "landing.approved", commit }, by);
}

/** It needs a human's word again. */
export async function callOffLanding(
  write: Write,
  ticket: LockedTicket,
  { state }: TicketLanding,
  note: string | null = null,
): Promise<void> {
  await withdrawQuestion(write, ticket);
  if (state === "AWAITS_COMMAND") await dropWaitingResult(write, ticket.projectId);
  await enterState(write, ticket, { state: "READY", note });
  if (approvedStates.includes(state)) write.record(ticket, { type: "landing.called_off", note });
}

export async function markLanded(write: Write, ticket: LockedTicket, note: string): Promise<void> {
  await withdrawQuestion(write, ticket);
  ticket.landedAt = write.now;
  await saveTicketFields(write, ticket, { landedAt: write.now });
  await enterState(write, ticket, { state: "LANDED", note });
  write.record(ticket, { type: "landing.landed", note });
}

/** `holdsQueue` is for a cause that every other ticket would meet too, so that it asks once. */
export async function askAboutLanding(
  write: Write,
  ticket: LockedTicket,
  { note, details = null }: Trouble,
  holdsQueue = false,
): Promise<void> {
  await enterState(write, ticket, { state: "STUCK", note, holdsQueue });
  const others = holdsQueue && "No other ticket lands until this is answered.";
  await askAsSystem(write, ticket, {
    purpose: "LANDING",
    prompt: `${ticket.key} has not landed. ${note} Should it be tried again?`,
    context: [details, others].filter(Boolean).join("\n\n") || null,
    agentId: undefined,
    descriptions: {
      RETRY: "The commit that was approved is landed again.",
      REQUEST_CHANGES: "It goes back to its agent. Say what should change.",
      PAUSE_TICKET: "It stays done, and does not land until you land it.",
    },
  });
}

export async function sendBack(
  write: Write,
  ticket: LockedTicket,
  { note, details }: Trouble,
  by?: Author,
): Promise<void> {
  // No runner would take it, and an attached agent that has gone hears of nothing.
  if (ticket.driver === "ATTACHED" && !by) return askAboutLanding(write, ticket, { note, details });
  const feedback = [note, details].filter(Boolean).join("\n\n");
  await enterState(write, ticket, { state: "SENT_BACK", note, feedback, isAddressed: false });
  await saveTicketFields(write, ticket, freshCounts);
  write.record(ticket, { type: "landing.sent_back", note }, by ?? theServer);
  moveTo(ticket, { state: "NEEDS_REVISION", by, isForLanding: true });
}
