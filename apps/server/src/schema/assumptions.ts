import { can } from "@cuebox/core/domains/access/policy";
import { listAssumptions } from "@cuebox/core/domains/assumptions/read-assumptions";
import {
  confirmAssumption,
  confirmAssumptions,
  rejectAssumption,
} from "@cuebox/core/use-cases/assumptions/review-assumption";
import { builder, pageCost } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Assumption, Project, Question, Ticket } from "./refs.ts";

const AssumptionReview = builder.enumType("AssumptionReview", {
  values: ["UNREVIEWED", "CONFIRMED", "REJECTED"] as const,
});
const AssumptionConnection = connectionOf("AssumptionConnection", Assumption);

Assumption.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    ticket: t.field({
      type: Ticket,
      resolve: ({ ticketId }, _, { load }) => load.ticket(ticketId),
    }),
    text: t.exposeString("text"),
    rationale: t.exposeString("rationale", { nullable: true }),
    authorName: t.exposeString("authorName"),
    review: t.expose("review", { type: AssumptionReview }),
    correction: t.exposeString("correction", {
      nullable: true,
      description: "What is right instead.",
    }),
    reviewerName: t.exposeString("reviewerName", { nullable: true }),
    question: t.field({
      type: Question,
      nullable: true,
      description: "Carries the correction to the agent, if the ticket was unresolved.",
      resolve: ({ questionId }, _, { load }) => (questionId ? load.question(questionId) : null),
    }),
    changesetId: t.exposeID("changesetId", {
      nullable: true,
      description: "Proposes the fix, if the ticket was resolved.",
    }),
    canReview: t.boolean({
      resolve: ({ projectId }, _, { actor }) => can(actor, "tracker.write", projectId),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

builder.objectField(Ticket, "assumptions", (t) =>
  t.field({
    type: [Assumption],
    description: "Newest first.",
    resolve: ({ id }, _, { load }) => load.assumptions(id),
  }),
);

builder.objectField(Project, "assumptions", (t) =>
  t.field({
    type: AssumptionConnection,
    description: "Newest first.",
    args: { first: t.arg.int(), after: t.arg.string(), review: t.arg({ type: AssumptionReview }) },
    complexity: pageCost,
    resolve: ({ key }, args, { core, actor }) =>
      listAssumptions(core, actor, { ...args, project: key }),
  }),
);

liveField("assumptions", {
  type: AssumptionConnection,
  description: "Of every readable project, newest first.",
  args: builder.args((arg) => ({
    first: arg.int(),
    after: arg.string(),
    project: arg.string(),
    review: arg.field({ type: AssumptionReview }),
    search: arg.string({
      description: "Words that must all be in its text, its rationale or its ticket's key.",
    }),
  })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => listAssumptions(core, actor, args),
});

mutation("assumptionConfirm", {
  type: Assumption,
  input: (t) => ({ assumption: t.id(required) }),
  run: confirmAssumption,
});

mutation("assumptionsConfirm", {
  type: [Assumption],
  description: "Up to 200. One that has been reviewed meanwhile stays as it is.",
  input: (t) => ({ assumptions: t.idList(required) }),
  run: confirmAssumptions,
});

mutation("assumptionReject", {
  type: Assumption,
  description:
    "The agent gets the correction. On a resolved ticket, a changeset proposes a bug ticket.",
  input: (t) => ({ assumption: t.id(required), correction: t.string(required) }),
  run: rejectAssumption,
});
