import {
  type HistoryEntry,
  listHistory,
  listEarlierDescriptions,
  type EarlierDescription as Earlier,
} from "@cuebox/core/domains/tickets/history";
import { findTicket, searchTickets } from "@cuebox/core/domains/tickets/read-tickets";
import { isResolved } from "@cuebox/core/domains/tickets/states";
import { builder, pageCost } from "./builder.ts";
import { TicketPriority, TicketState, TicketType } from "./enums.ts";
import { liveField } from "./live.ts";
import { Project, Question, Ticket } from "./refs.ts";

const Event = builder.objectRef<HistoryEntry>("TicketEvent").implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    type: t.exposeString("type"),
    actorName: t.exposeString("actorName"),
    summary: t.exposeString("summary", {
      description: "What happened, as a phrase that follows the actor's name.",
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

const EarlierDescription = builder.objectRef<Earlier>("EarlierDescription").implement({
  fields: (t) => ({
    text: t.exposeString("text", { complexity: 50 }),
    replacedBy: t.exposeString("replacedBy"),
    replacedAt: t.expose("replacedAt", { type: "DateTime" }),
  }),
});

Ticket.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    key: t.exposeString("key"),
    externalKey: t.exposeString("externalKey", {
      nullable: true,
      description: "The key or number that an imported ticket had in its own tracker.",
    }),
    project: t.field({
      type: Project,
      resolve: ({ projectId }, _, { load }) => load.project(projectId),
    }),
    title: t.exposeString("title"),
    description: t.string({
      resolve: async ({ id }, _, { load }) => (await load.description(id)).description,
    }),
    type: t.expose("type", { type: TicketType }),
    priority: t.expose("priority", { type: TicketPriority }),
    state: t.expose("state", { type: TicketState }),
    stage: t.exposeString("stage", {
      nullable: true,
      description: "Null until it has left its first stage.",
    }),
    blockedBy: t.field({
      type: [Ticket],
      resolve: async ({ id }, _, { load }) => (await load.links(id)).blockedBy,
    }),
    blocks: t.field({
      type: [Ticket],
      resolve: async ({ id }, _, { load }) => (await load.links(id)).blocks,
    }),
    related: t.field({
      type: [Ticket],
      resolve: async ({ id }, _, { load }) => (await load.links(id)).related,
    }),
    waitsForBlockers: t.boolean({
      description: "True while it and any of its blockers are unresolved.",
      resolve: async ({ id, state }, _, { load }) =>
        !isResolved(state) &&
        (await load.links(id)).blockedBy.some((blocker) => !isResolved(blocker.state)),
    }),
    waitingBehind: t.exposeInt("waitingBehind", {
      description: "Unresolved tickets that wait behind this one.",
    }),
    questions: t.field({ type: [Question], resolve: ({ id }, _, { load }) => load.questions(id) }),
    openQuestionCount: t.int({
      resolve: async ({ id }, _, { load }) => (await load.openQuestions(id))?.count ?? 0,
    }),
    history: t.field({
      type: [Event],
      description: "Newest first.",
      args: { first: t.arg.int() },
      complexity: pageCost,
      resolve: ({ id }, args, { core, actor }) => listHistory(core, actor, id, args),
    }),
    earlierDescriptions: t.field({
      type: [EarlierDescription],
      description: "Those that an edit has replaced, newest first.",
      args: { first: t.arg.int() },
      complexity: pageCost,
      resolve: ({ id }, args, { core }) => listEarlierDescriptions(core, id, args),
    }),
    tokensUsed: t.exposeFloat("tokensUsed"),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

liveField("ticket", {
  type: Ticket,
  nullable: true,
  args: builder.args((arg) => ({ key: arg.string({ required: true }) })),
  resolve: (_, args, { core, actor }) => findTicket(core, actor, args),
});

builder.queryField("ticketSearch", (t) =>
  t.field({
    type: [Ticket],
    description:
      "Tickets of any readable project with all these words in the key or the title, newest first.",
    args: { search: t.arg.string({ required: true }), first: t.arg.int() },
    complexity: pageCost,
    resolve: (_, args, { core, actor }) => searchTickets(core, actor, args),
  }),
);
