import { TicketPriority, TicketType } from "@cuebox/db/generated/enums";
import { v7 as newId } from "uuid";
import { z } from "zod";
import { anyText, title } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { requireUnchanged } from "../../base/repeats.ts";
import type { Write } from "../../base/write.ts";
import type { TicketRecord } from "./read-tickets.ts";

export const ticketFields = {
  title,
  description: anyText(limits.description),
  type: z.enum(TicketType),
};

export const ticketPriority = z.enum(TicketPriority);

export interface NewTicket {
  projectId: string;
  title: string;
  description: string;
  type: TicketType;
  priority?: TicketPriority;
  checkoutHash?: string;
  state?: "BACKLOG" | "READY";
}

export async function insertTicket(write: Write, ticket: NewTicket): Promise<TicketRecord> {
  const project = await write.queries.project.update({
    where: { id: ticket.projectId },
    data: { lastTicketNumber: { increment: 1 } },
  });
  const created = await write.queries.ticket.create({
    data: {
      ...ticket,
      id: newId(),
      number: project.lastTicketNumber,
      key: `${project.key}-${project.lastTicketNumber}`,
      state: ticket.state ?? "BACKLOG",
      createdAt: write.now,
    },
  });
  write.record(created, { type: "ticket.created" });
  return created;
}

export const ticketEdit = z.object(ticketFields).partial();
export const editableFields = ["title", "description", "type"] as const;

export async function editTicket(
  write: Write,
  id: string,
  data: z.output<typeof ticketEdit> & { priority?: TicketPriority | undefined },
  expected?: z.output<typeof ticketEdit>,
): Promise<TicketRecord> {
  const before = await write.queries.ticket.findUniqueOrThrow({ where: { id } });
  requireUnchanged(before, data, expected);
  const fields = [...editableFields, "priority" as const].filter(
    (field) => (data[field] ?? before[field]) !== before[field],
  );
  if (fields.length === 0) return before;
  const replaced = fields.includes("description") && before.description;
  write.record(before, {
    type: "ticket.updated",
    fields,
    ...(replaced && { earlierDescription: replaced }),
  });
  return write.queries.ticket.update({ where: { id }, data });
}
