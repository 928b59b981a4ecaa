import { asMarkdown } from "@cuebox/core/domains/digest/as-markdown";
import {
  type Answerer,
  type CountedSlice,
  type Outcome,
  outcomeKinds,
} from "@cuebox/core/domains/digest/question-figures";
import {
  type Digest as Figures,
  readDigest,
  whyWaiting,
} from "@cuebox/core/domains/digest/read-digest";
import type { FinishedTicket, WaitingTicket } from "@cuebox/core/domains/digest/ticket-figures";
import { recordVisit } from "@cuebox/core/use-cases/inbox/record-visit";
import { builder } from "./builder.ts";

const Finished = builder.objectRef<FinishedTicket>("DigestFinishedTicket").implement({
  fields: (t) => ({
    key: t.exposeString("key"),
    title: t.exposeString("title"),
    summary: t.exposeString("summary", {
      nullable: true,
      description: "What it built, in its agent's words.",
    }),
  }),
});

const Waiting = builder.objectRef<WaitingTicket>("DigestWaitingTicket").implement({
  fields: (t) => ({
    key: t.exposeString("key"),
    title: t.exposeString("title"),
    waitingBehind: t.exposeInt("waitingBehind"),
    provisional: t.exposeBoolean("provisional"),
    isBuilt: t.boolean({
      description: "Its agents have finished, and it waits only for a human.",
      resolve: ({ built, state }) => built || state === "IN_REVIEW",
    }),
    reason: t.string({ resolve: whyWaiting }),
    questionId: t.exposeID("questionId", { nullable: true }),
  }),
});

const DigestAnswerer = builder.objectRef<Answerer>("DigestAnswerer").implement({
  fields: (t) => ({
    name: t.exposeString("name", { nullable: true, description: "Null for the planner." }),
    count: t.exposeInt("count"),
  }),
});

const OutcomeKind = builder.enumType("DigestOutcomeKind", { values: outcomeKinds });

const DigestOutcome = builder.objectRef<Outcome>("DigestOutcome").implement({
  fields: (t) => ({
    kind: t.expose("kind", { type: OutcomeKind }),
    label: t.exposeString("label"),
    count: t.exposeInt("count"),
  }),
});

const Slice = builder.objectRef<CountedSlice>("DigestSlice").implement({
  fields: (t) => ({
    from: t.expose("from", { type: "DateTime" }),
    label: t.exposeString("label", { description: "`2030-03-31`, or `2030-03-31 14:00`." }),
    asked: t.exposeInt("asked"),
    answeredByHumans: t.exposeInt("answeredByHumans"),
    answeredByPlanner: t.exposeInt("answeredByPlanner"),
  }),
});

const Digest = builder.objectRef<Figures>("Digest").implement({
  fields: (t) => ({
    from: t.expose("from", { type: "DateTime" }),
    to: t.expose("to", { type: "DateTime" }),
    sinceLastVisit: t.exposeBoolean("sinceLastVisit"),
    finished: t.field({
      type: [Finished],
      description: "The latest 20.",
      resolve: ({ finished }) => finished.items,
    }),
    finishedCount: t.int({ resolve: ({ finished }) => finished.count }),
    waiting: t.field({
      type: [Waiting],
      description: "What waits now, whatever the period: the 20 with the most behind them.",
      resolve: ({ waiting }) => waiting.items,
    }),
    waitingCount: t.int({ resolve: ({ waiting }) => waiting.count }),
    secondsWaited: t.exposeFloat("secondsWaited", {
      description: "The time that tickets spent waiting for an answer or in review, added up.",
    }),
    questionsAsked: t.exposeInt("questionsAsked"),
    answerers: t.expose("answerers", { type: [DigestAnswerer] }),
    outcomes: t.expose("outcomes", {
      type: [DigestOutcome],
      description: "Where the questions that were asked in the period went.",
    }),
    slices: t.expose("slices", {
      type: [Slice],
      description: "The hours of a period of up to 48, or else its days, in the time zone.",
    }),
    assumptionCount: t.exposeInt("assumptions"),
    unreviewedAssumptionCount: t.exposeInt("unreviewedAssumptions"),
    changesetCount: t.exposeInt("changesets"),
    pendingChangesetCount: t.exposeInt("pendingChangesets"),
    tokensUsed: t.exposeFloat("tokensUsed", {
      description: "Of every quarter of an hour that the period touches.",
    }),
    markdown: t.string({ resolve: asMarkdown }),
  }),
});

builder.queryField("digest", (t) =>
  t.field({
    type: Digest,
    description: "By default since the viewer's last visit, or else of the last 24 hours.",
    args: {
      from: t.arg({ type: "DateTime" }),
      to: t.arg({ type: "DateTime" }),
      timeZone: t.arg.string({ description: "An IANA name. UTC by default." }),
      project: t.arg.string(),
    },
    complexity: 10_000,
    resolve: (_, args, { core, actor }) => readDigest(core, actor, args),
  }),
);

builder.mutationField("visitRecord", (t) =>
  t.boolean({
    description: "Says that the viewer is here. A visit ends after 30 minutes without one.",
    resolve: (_root, _, { core, actor }) => recordVisit(core, actor),
  }),
);
