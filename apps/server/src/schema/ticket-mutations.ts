import { ticketRelations } from "@cuebox/core/base/events";
import { addComment } from "@cuebox/core/use-cases/reports/comments";
import { createTicket, setDriver, updateTicket } from "@cuebox/core/use-cases/tickets/edit-tickets";
import { linkTickets, unlinkTickets } from "@cuebox/core/use-cases/tickets/link-tickets";
import {
  moveTicket,
  moveTickets,
  unpauseTicket,
} from "@cuebox/core/use-cases/tickets/move-tickets";
import { builder } from "./builder.ts";
import { TicketDriver, TicketPriority, TicketState, TicketType } from "./enums.ts";
import { inputFields, mutation, repeatNote, required } from "./mutation.ts";
import { Comment, Ticket } from "./refs.ts";

const TicketReviewMode = builder.enumType("TicketReviewMode", {
  values: ["AGENT", "HUMAN", "PROJECT"] as const,
});
const TicketRelation = builder.enumType("TicketRelation", { values: ticketRelations });

const TicketBefore = builder.inputType("TicketBeforeInput", {
  description:
    "What an edit was made from. If one of these has changed since, the edit is a CONFLICT.",
  fields: (t) => ({ title: t.string(), description: t.string() }),
});

mutation("ticketCreate", {
  type: Ticket,
  input: (t) => ({
    project: t.string(required),
    title: t.string(required),
    description: t.string(),
    type: t.field({ type: TicketType }),
    priority: t.field({ type: TicketPriority }),
    blockedBy: t.stringList(),
    requestId: t.string({ description: repeatNote }),
  }),
  run: createTicket,
});

mutation("ticketUpdate", {
  type: Ticket,
  input: (t) => ({
    ticket: t.string(required),
    title: t.string(),
    description: t.string(),
    type: t.field({ type: TicketType }),
    priority: t.field({ type: TicketPriority }),
    reviewMode: t.field({
      type: TicketReviewMode,
      description: "PROJECT removes the ticket's own.",
    }),
    before: t.field({ type: TicketBefore }),
  }),
  run: updateTicket,
});

mutation("ticketDriverSet", {
  type: Ticket,
  description:
    "Hands it to runners or to attached agents. It also frees one that was kept for a runner.",
  input: (t) => ({
    ticket: t.string(required),
    driver: t.field({ type: TicketDriver, ...required }),
  }),
  run: setDriver,
});

mutation("ticketMove", {
  type: Ticket,
  description: "To any state but WAITING_FOR_ANSWER. Cancelling withdraws its open questions.",
  input: (t) => ({
    ticket: t.string(required),
    state: t.field({ type: TicketState, ...required }),
  }),
  run: moveTicket,
});

mutation("ticketsMove", {
  type: [Ticket],
  description: "Moves up to 200 tickets, all or none.",
  input: (t) => ({
    tickets: t.stringList(required),
    state: t.field({ type: TicketState, ...required }),
  }),
  run: moveTickets,
});

mutation("ticketUnpause", {
  type: Ticket,
  description: "Returns it to where it was, or to what its questions now imply.",
  input: (t) => ({ ticket: t.string(required) }),
  run: unpauseTicket,
});

const link = inputFields((t) => ({
  ticket: t.string(required),
  relation: t.field({
    type: TicketRelation,
    ...required,
    description: "How `ticket` stands to `other`.",
  }),
  other: t.string(required),
}));

mutation("ticketLink", {
  type: Ticket,
  description: "A link that would close a cycle is refused, and the cycle is named.",
  input: link,
  run: linkTickets,
});

mutation("ticketUnlink", { type: Ticket, input: link, run: unlinkTickets });

mutation("commentCreate", {
  type: Comment,
  description:
    "Agents see it in the ticket's context, and a live run gets it as its next message. It answers nothing.",
  input: (t) => ({
    ticket: t.string(required),
    text: t.string(required),
    requestId: t.string({ description: repeatNote }),
  }),
  run: addComment,
});
