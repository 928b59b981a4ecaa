// What answers, moves and runs mean for a ticket's landing. With landing off, they read nothing.
import type { EventOf } from "../base/events.ts";
import type { Write } from "../base/write.ts";
import {
  approvedStates,
  enterState,
  findLanding,
  lockLanding,
} from "../domains/landing/landing-row.ts";
import { asCode } from "../domains/runs/as-code.ts";
import { mostFailures } from "../domains/runs/loop-limits.ts";
import { type LockedTicket, saveTicketFields } from "../domains/tickets/locked-ticket.ts";
import { isResolved } from "../domains/tickets/states.ts";
import { askAboutLanding, callOffLanding, queueLanding, sendBack } from "./change-landing.ts";

type Released = EventOf<"answer.released">;

/** An attached agent's work is not on the branch that runners push, so its review is no word on that. */
export function landsOnApproval({ landing, head, landedAt, driver }: LockedTicket): boolean {
  return landing !== "OFF" && head !== null && landedAt === null && driver !== "ATTACHED";
}

export async function landApproved(
  write: Write,
  ticket: LockedTicket,
  { action, author, overruled }: Released,
): Promise<void> {
  if (action !== "APPROVE" || overruled || !author || !landsOnApproval(ticket)) return;
  if ((ticket.move?.state ?? ticket.move?.pausedFrom) !== "DONE") return;
  const { pinnedRunnerId } = await write.queries.ticket.findUniqueOrThrow({
    where: { id: ticket.id },
    select: { pinnedRunnerId: true },
  });
  // Only a part of the work is pushed.
  if (pinnedRunnerId) return;
  await lockLanding(write, ticket);
  await queueLanding(write, ticket, author);
}

export async function answerStuckLanding(
  write: Write,
  ticket: LockedTicket,
  { action, author, questionId }: Released,
): Promise<void> {
  if (ticket.landing === "OFF" || ticket.state !== "DONE" || !action || !author) return;
  const where = { id: questionId, purpose: "LANDING" } as const;
  if ((await write.queries.question.count({ where })) === 0) return;
  const landing = await lockLanding(write, ticket);
  if (landing?.state !== "STUCK") return;
  if (action === "RETRY") return queueLanding(write, ticket, author);
  if (action === "PAUSE_TICKET") return callOffLanding(write, ticket, landing);
  return sendBack(write, ticket, { note: landing.note ?? "" }, author);
}

/** A word is for finished work, and a ticket that a person finishes or cancels is no longer sent back. */
export async function callOffMoved(
  write: Write,
  ticket: LockedTicket,
  { to }: EventOf<"ticket.moved">,
): Promise<void> {
  // Most tickets have no landing, and their moves need not wait for its lock.
  if (ticket.landing === "OFF" || !(await findLanding(write.queries, ticket.id))) return;
  const landing = await lockLanding(write, ticket);
  if (!landing) return;
  const lapses =
    landing.state === "SENT_BACK"
      ? isResolved(to)
      : approvedStates.includes(landing.state) && to !== "DONE" && !ticket.built;
  if (lapses) await callOffLanding(write, ticket, landing);
}

/** A landing that ended with no outcome, as when its runner died, is tried again. */
export async function retryLanding(
  write: Write,
  ticket: LockedTicket,
  { note }: EventOf<"run.ended">,
): Promise<void> {
  if (ticket.landing === "OFF" || ticket.state !== "DONE") return;
  if ((await lockLanding(write, ticket))?.state !== "LANDING") return;
  const { failures } = await write.queries.ticket.findUniqueOrThrow({
    where: { id: ticket.id },
    select: { failures: true },
  });
  if (failures < mostFailures) {
    const again = note && `Its last try failed, and it is tried again soon: ${note}`;
    return enterState(write, ticket, { state: "QUEUED", note: again });
  }
  const details = note && asCode(note);
  await askAboutLanding(write, ticket, { note: `It has failed ${failures} times.`, details });
}

/** The only way to change a ticket's head. What was approved or has landed is then no longer its work. */
export async function changeHead(
  write: Write,
  ticket: LockedTicket,
  head: string | null,
  note: string | null = null,
): Promise<void> {
  if (head === ticket.head) return;
  const hadLanded = ticket.landedAt !== null;
  Object.assign(ticket, { head, landedAt: null });
  await saveTicketFields(write, ticket, { head, landedAt: null });
  if (ticket.landing === "OFF" && !hadLanded) return;
  const landing = await lockLanding(write, ticket);
  if (hadLanded) await enterState(write, ticket, { state: "READY", url: null, pullRequest: null });
  else if (landing && landing.state !== "SENT_BACK")
    await callOffLanding(write, ticket, landing, note);
}

/** Why landing sent it back, if no human has approved it since. */
export async function findSendBack(write: Write, ticket: LockedTicket): Promise<string | null> {
  const landing = ticket.landing === "OFF" ? null : await findLanding(write.queries, ticket.id);
  return landing?.state === "SENT_BACK" ? landing.note : null;
}
