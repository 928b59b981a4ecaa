import { TicketDriver } from "@cuebox/db/generated/enums";
import { z } from "zod";
import { key, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";
import { createOnce, requestId } from "../../base/repeats.ts";
import { aPerson, transaction, useCase } from "../../domains/access/use-case.ts";
import { requireProject } from "../../domains/projects/read-projects.ts";
import { addTicketLink } from "../../domains/tickets/links.ts";
import { moveTo, saveTicketFields } from "../../domains/tickets/locked-ticket.ts";
import { requireTickets, type TicketRecord } from "../../domains/tickets/read-tickets.ts";
import {
  editTicket,
  insertTicket,
  ticketEdit,
  ticketFields,
  ticketPriority,
} from "../../domains/tickets/write-tickets.ts";
import { withTicket } from "../../workflow/with-ticket.ts";

export const createTicket = transaction({
  by: aPerson("create tickets"),
  input: z.object({
    project: key,
    title: ticketFields.title,
    description: ticketFields.description.default(""),
    type: ticketFields.type.default("FEATURE"),
    priority: ticketPriority.default("NORMAL"),
    blockedBy: list(key, limits.pageSize).default([]),
    requestId,
  }),
  async run(write, person, given): Promise<TicketRecord> {
    const { project: projectKey, blockedBy, title, description, type, priority } = given;
    const project = await requireProject(write.queries, person, "tracker.write", projectKey);
    const blockers = await requireTickets(write.queries, project.id, blockedBy, "blockedBy");
    return createOnce(write, given, write.queries.ticket, async () => {
      const ticket = await insertTicket(write, {
        title,
        description,
        type,
        priority,
        projectId: project.id,
      });
      // Nothing waits on a new ticket yet, so these links cannot close a cycle.
      for (const from of blockers) await addTicketLink(write, { from, to: ticket, kind: "BLOCKS" });
      return ticket;
    });
  },
});

export const updateTicket = useCase({
  by: aPerson("edit tickets"),
  input: ticketEdit.extend({
    ticket: key,
    priority: ticketPriority.optional(),
    reviewMode: z.enum(["AGENT", "HUMAN", "PROJECT"]).optional(),
    before: z.object({ title: z.string(), description: z.string() }).partial().optional(),
  }),
  run(core, person, { ticket: ticketKey, reviewMode, before, ...data }): Promise<TicketRecord> {
    return withTicket(core, person, ticketKey, async (write, ticket) => {
      if (reviewMode) {
        await saveTicketFields(write, ticket, {
          reviewMode: reviewMode === "PROJECT" ? null : reviewMode,
        });
        write.record(ticket, { type: "ticket.updated", fields: ["reviewMode"] });
      }
      await editTicket(write, ticket.id, data, before);
    });
  },
});

/** It also lets any runner have a ticket that was kept for one. */
export const setDriver = useCase({
  by: aPerson("switch what drives a ticket"),
  input: z.object({ ticket: key, driver: z.enum(TicketDriver) }),
  run(core, person, { ticket: ticketKey, driver }): Promise<TicketRecord> {
    return withTicket(core, person, ticketKey, async (write, ticket) => {
      if (ticket.runId)
        throw new Refusal(
          "CONFLICT",
          `A run is working on ${ticket.key}. Pause the ticket, and switch it once the run has parked.`,
        );
      await saveTicketFields(write, ticket, { pinnedRunnerId: null });
      write.record(ticket, { type: "ticket.updated", fields: ["driver"] });
      moveTo(ticket, { driver, by: person });
    });
  },
});
