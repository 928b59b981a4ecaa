import {
  type LandingRecord,
  listTicketsToLand,
  shownStates,
} from "@cuebox/core/domains/landing/read-landings";
import { landTickets } from "@cuebox/core/use-cases/landing/land-tickets";
import { builder } from "./builder.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Ticket } from "./refs.ts";

const LandingState = builder.enumType("LandingState", {
  description:
    "READY is finished work that lacks a human's word. AWAITS_COMMAND is merged and checked, and the base branch is checked out. STUCK has a question in the inbox.",
  values: shownStates,
});

const TicketLanding = builder.objectRef<LandingRecord>("TicketLanding").implement({
  fields: (t) => ({
    state: t.expose("state", { type: LandingState }),
    note: t.exposeString("note", { description: "What it waits for, with the remedy." }),
    url: t.exposeString("url", { nullable: true, description: "Of its pull request." }),
    command: t.exposeString("command", {
      nullable: true,
      description: "With AWAITS_COMMAND. It is the same for all of a project's tickets that wait.",
    }),
    commit: t.exposeString("commit", { nullable: true, description: "What lands." }),
    approvedBy: t.exposeString("approvedBy", { nullable: true }),
    feedback: t.exposeString("feedback", {
      nullable: true,
      description: "With SENT_BACK: what its agent is told, as Markdown.",
    }),
  }),
});

builder.objectFields(Ticket, (t) => ({
  landedAt: t.expose("landedAt", {
    type: "DateTime",
    nullable: true,
    description: "When its work was first seen in the base branch.",
  }),
  landing: t.field({
    type: TicketLanding,
    nullable: true,
    description: "Null if landing is off, or there is nothing to land.",
    resolve: ({ id, head, landedAt }, _, { load }) => (head || landedAt ? load.landing(id) : null),
  }),
}));

liveField("ticketsToLand", {
  type: [Ticket],
  description:
    "Finished work that has not landed, in landing order. It includes tickets that were sent back.",
  args: builder.args((arg) => ({ project: arg.string() })),
  resolve: (_, args, { core, actor }) => listTicketsToLand(core, actor, args),
});

mutation("ticketsLand", {
  type: [Ticket],
  description: "A human's word for finished tickets to land. It takes all of them or none.",
  input: (t) => ({
    tickets: t.stringList(required),
    commits: t.stringList({
      description: "The heads that were shown, in the same order. A mismatch is a CONFLICT.",
    }),
  }),
  run: landTickets,
});
