// What a runner that lands work can call, besides `runClaim`, `runRenew` and `runLog`.
import type { WorkDescription } from "@cuebox/core/domains/landing/describe-work";
import type { WatchedTicket } from "@cuebox/core/domains/landing/watched";
import type { LandingOrder } from "@cuebox/core/use-cases/landing/claim-landing";
import { landingOutcomes, reportLanding } from "@cuebox/core/use-cases/landing/report-landing";
import { watchLandings } from "@cuebox/core/use-cases/landing/watch-landings";
import { builder } from "./builder.ts";
import { Landing } from "./enums.ts";
import { stoppable } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { DiffInput, RunClaim } from "./runner-protocol.ts";

const LandingOutcome = builder.enumType("LandingOutcome", {
  description:
    "STUCK and REFUSED ask a human, and REFUSED holds up the other tickets. FAILED and POSTPONED are tried again, and only FAILED counts towards a question. OUTDATED: the commit that waits for a command no longer fits the base. MOVED and GONE are about the ticket's branch.",
  values: landingOutcomes,
});

const seenNote = "Ids of what has come from GitHub. Each is acted on once.";

const Decision = builder.objectRef<WorkDescription["decisions"][number]>("WorkDecision").implement({
  fields: (t) => ({ title: t.exposeString("title"), text: t.exposeString("text") }),
});

const Assumption = builder
  .objectRef<WorkDescription["assumptions"][number]>("WorkAssumption")
  .implement({
    fields: (t) => ({ text: t.exposeString("text"), isConfirmed: t.exposeBoolean("isConfirmed") }),
  });

const Description = builder.objectRef<WorkDescription>("WorkDescription").implement({
  fields: (t) => ({
    summaries: t.exposeStringList("summaries"),
    decisions: t.expose("decisions", { type: [Decision] }),
    assumptions: t.expose("assumptions", { type: [Assumption] }),
  }),
});

const Order = builder.objectRef<LandingOrder>("LandingOrder").implement({
  fields: (t) => ({
    way: t.expose("way", { type: Landing }),
    commit: t.exposeString("commit", { description: "What a human approved." }),
    approvedBy: t.exposeString("approvedBy"),
    checkCommand: t.exposeString("checkCommand", { nullable: true }),
    onto: t.exposeString("onto", {
      nullable: true,
      description: "Merged work that waits for a human's command. This goes on top of it.",
    }),
    seen: t.exposeStringList("seen", { description: seenNote }),
    description: t.expose("description", { type: Description, nullable: true }),
  }),
});

const Watched = builder.objectRef<WatchedTicket>("WatchedTicket").implement({
  fields: (t) => ({
    key: t.exposeString("key"),
    branch: t.exposeString("branch"),
    head: t.exposeString("head", { nullable: true }),
    isApproved: t.exposeBoolean("isApproved"),
    isGone: t.exposeBoolean("isGone", { description: "Its branch was last found to be gone." }),
    result: t.exposeString("result", {
      nullable: true,
      description: "The merged commit that waits for a human's command.",
    }),
    pullRequest: t.exposeInt("pullRequest", { nullable: true }),
    seen: t.exposeStringList("seen", { description: seenNote }),
    note: t.exposeString("note", { nullable: true, description: "The last that was reported." }),
  }),
});

builder.objectField(RunClaim, "landing", (t) =>
  t.expose("landing", {
    type: Order,
    nullable: true,
    description: "With `toLand`. Such a run has no agent, and `landingReport` ends it.",
  }),
);

mutation("landingReport", {
  type: "Boolean",
  description: "False if it changed nothing, as when it is a repeat or a person was quicker.",
  input: (t) => ({
    ticket: t.string(required),
    head: t.string({ description: "The ticket's, as the runner was told it." }),
    run: t.id({
      description: "The landing that this ends. Left out by a runner that only looked.",
    }),
    outcome: t.field({ type: LandingOutcome, ...required }),
    note: t.string({ description: "A sentence for people." }),
    advice: t.string({ description: "For the agent, or whoever is asked." }),
    output: t.string({ description: "What others wrote. It is shown as code." }),
    commit: t.string({ description: "The merged result, or with MOVED the branch's new head." }),
    command: t.string(),
    diff: t.field({ type: DiffInput }),
    pullRequest: t.int(),
    url: t.string(),
    seen: t.stringList({ description: seenNote }),
    retryAfterSeconds: t.int(),
  }),
  run: reportLanding,
});

builder.subscriptionField("landingNews", (t) =>
  t.field({
    type: [Watched],
    description: "Finished work that is not known to be in the base branch.",
    args: { runner: t.arg.id({ required: true }) },
    subscribe: (_, { runner }, { core, actor }) =>
      stoppable((signal) => watchLandings(core, actor, runner, signal)),
    resolve: (tickets) => tickets,
  }),
);
