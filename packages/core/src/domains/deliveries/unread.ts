import type { Write } from "../../base/write.ts";
import type { LockedTicket } from "../tickets/locked-ticket.ts";

/** Whether the ticket has a correction that nobody has read, or an answer that this agent was blocked on. */
export async function hasUnread(
  write: Write,
  ticket: LockedTicket,
  agentId: string,
  orAwaited: boolean,
): Promise<boolean> {
  const read = { deliveredAt: { not: null }, OR: [{ owed: true }, { agentId }] };
  const correction = { correction: true, changesetId: null, deliveries: { none: read } };
  const awaited = {
    question: {
      blocking: true,
      OR: [{ presumption: null }, { presumption: { not: "MADE" as const } }],
    },
    deliveries: { some: { agentId, deliveredAt: null } },
  };
  const where = {
    question: { ticketId: ticket.id },
    OR: orAwaited ? [correction, awaited] : [correction],
  };
  return (await write.queries.answer.count({ where })) > 0;
}
