// A person's comment on a ticket with a live run is a message to its agent.
import type { Queries } from "@cuebox/db/database";
import type { TicketState } from "@cuebox/db/generated/enums";
import type { Write } from "../../base/write.ts";
import { isResolved } from "../tickets/states.ts";
import type { CommentRecord } from "./read-reports.ts";

export const commentReceiptStates = ["WAITING", "DELIVERED", "MISSED"] as const;

export interface CommentReceipt {
  state: (typeof commentReceiptStates)[number];
  note: string;
  deliveredAt: Date | null;
}

const unread = { owed: true, deliveredAt: null } as const;

// The rest follow in the next message.
const mostInOneMessage = 10;

export function findUnreadComments(queries: Queries, ticketId: string): Promise<CommentRecord[]> {
  return queries.comment.findMany({
    where: { ticketId, ...unread },
    orderBy: { id: "asc" },
    take: mostInOneMessage,
  });
}

/** Ids of anything else are passed over. */
export async function markCommentsDelivered(
  write: Write,
  ticket: { id: string; projectId: string },
  ids: string[],
): Promise<void> {
  const { count } = await write.queries.comment.updateMany({
    where: { id: { in: ids }, ticketId: ticket.id, ...unread },
    data: { deliveredAt: write.now },
  });
  if (count > 0) write.changedProject(ticket.projectId);
}

export function commentReceipt(
  { owed, deliveredAt }: CommentRecord,
  ticket: { state: TicketState; runId: string | null },
): CommentReceipt | null {
  if (!owed) return null;
  if (deliveredAt) return { state: "DELIVERED", note: "The agent has it.", deliveredAt };
  if (isResolved(ticket.state))
    return { state: "MISSED", note: "The ticket was closed before an agent read it.", deliveredAt };
  const note = ticket.runId
    ? "The agent gets it when its turn ends."
    : "The run has ended. The ticket's next run gets it.";
  return { state: "WAITING", note, deliveredAt };
}
