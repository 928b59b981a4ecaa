import { type CheckRecord, findCheck } from "@cuebox/core/domains/runs/checks";
import { listOnlineRunners } from "@cuebox/core/domains/runs/read-runs";
import * as runs from "@cuebox/core/domains/runs/read-runs";
import { findWait } from "@cuebox/core/domains/runs/why-unclaimed";
import { builder, pageCost } from "./builder.ts";
import { ReviewMode, RunEntryKind, TicketDriver } from "./enums.ts";
import { liveField } from "./live.ts";
import { Project, Run, Runner, Ticket } from "./refs.ts";

const RunState = builder.enumType("RunState", {
  values: ["RUNNING", "HELD", "PARKED", "FINISHED", "FAILED", "LOST"] as const,
});

const RunEntry = builder.objectRef<runs.RunEntryRecord>("RunEntry").implement({
  fields: (t) => ({
    number: t.exposeInt("number"),
    kind: t.expose("kind", { type: RunEntryKind }),
    text: t.exposeString("text"),
    status: t.exposeString("status", { nullable: true, description: "Of a tool call." }),
  }),
});

const Check = builder.objectRef<CheckRecord & { command: string }>("Check").implement({
  description: "A run of the project's check command, as a runner saw it.",
  fields: (t) => ({
    command: t.exposeString("command"),
    passed: t.exposeBoolean("passed"),
    output: t.exposeString("output", { description: "The end of it, if it was long." }),
    checkedAt: t.expose("checkedAt", { type: "DateTime" }),
  }),
});

Runner.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    name: t.exposeString("name"),
    project: t.field({
      type: Project,
      resolve: ({ projectId }, _, { load }) => load.project(projectId),
    }),
    agent: t.exposeString("agent"),
    slots: t.exposeInt("slots"),
    allowAll: t.exposeBoolean("allowAll"),
    lendsAgent: t.exposeBoolean("lendsAgent", { description: "The planner may use its agent." }),
    fallbackAgent: t.exposeString("fallbackAgent", {
      nullable: true,
      description: "It works while the first agent is at a limit.",
    }),
    sandboxed: t.exposeBoolean("sandboxed", { description: "As of its start or its last run." }),
    sandboxNote: t.exposeString("sandboxNote", {
      nullable: true,
      description: "Why it has no sandbox, with the remedy.",
    }),
    signedOut: t.exposeBoolean("signedOut", { description: "Its agent was, when last tried." }),
    restsUntil: t.field({
      type: "DateTime",
      nullable: true,
      description: "Set while each of its agents is at a limit.",
      resolve: (runner, _, { core }) => runs.findRestEnd(core, runner),
    }),
    runs: t.field({
      type: [Run],
      description: "The live ones.",
      resolve: ({ id }, _, { core }) => runs.listLiveRuns(core, id),
    }),
  }),
});

Run.implement({
  description: "One agent process, working on one stage of one ticket.",
  fields: (t) => ({
    id: t.exposeID("id"),
    ticket: t.field({
      type: Ticket,
      resolve: ({ ticketId }, _, { load }) => load.ticket(ticketId),
    }),
    runner: t.field({
      type: Runner,
      resolve: ({ runnerId }, _, { load }) => load.runner(runnerId),
    }),
    fallbackAgent: t.exposeString("fallbackAgent", {
      nullable: true,
      description: "Set if its runner's fallback agent works in it.",
    }),
    stage: t.exposeString("stage"),
    state: t.expose("state", { type: RunState }),
    resumed: t.boolean({
      description: "It continues an earlier conversation.",
      resolve: ({ resumed }) => resumed === true,
    }),
    turns: t.exposeInt("turns"),
    tokensUsed: t.exposeFloat("tokensUsed"),
    note: t.exposeString("note", {
      nullable: true,
      description: "Why it failed, was lost or met a limit.",
    }),
    startedAt: t.expose("startedAt", { type: "DateTime" }),
    endedAt: t.expose("endedAt", { type: "DateTime", nullable: true }),
    entries: t.field({
      type: [RunEntry],
      description: "The latest of its log, oldest first.",
      args: { first: t.arg.int(), before: t.arg.int() },
      complexity: pageCost,
      resolve: ({ id }, args, { core, actor }) => runs.listRunEntries(core, actor, id, args),
    }),
  }),
});

builder.objectField(Project, "runners", (t) =>
  t.field({
    type: [Runner],
    description: "Those that are online.",
    resolve: ({ id }, _, { core }) => listOnlineRunners(core, id),
  }),
);

builder.objectFields(Ticket, (t) => ({
  driver: t.expose("driver", { type: TicketDriver, nullable: true }),
  branch: t.exposeString("branch", { nullable: true }),
  reviewMode: t.expose("reviewMode", {
    type: ReviewMode,
    nullable: true,
    description: "In place of the project's.",
  }),
  keptByRunner: t.boolean({
    description: "Only one runner has its unpushed work.",
    resolve: ({ pinnedRunnerId }) => pinnedRunnerId !== null,
  }),
  readyAt: t.expose("readyAt", {
    type: "DateTime",
    nullable: true,
    description: "When it last became ready or in need of revision.",
  }),
  whyUnclaimed: t.string({
    nullable: true,
    description: "Why no run is working on it, with the remedy. Null if one is.",
    complexity: 20,
    resolve: async ({ id }, _, { core }) =>
      (await findWait(core.database.client, id, core.clock.now()))?.why,
  }),
  resumesAt: t.field({
    type: "DateTime",
    nullable: true,
    description: "When a usage limit lets it go on.",
    complexity: 20,
    resolve: async ({ id }, _, { core }) =>
      (await findWait(core.database.client, id, core.clock.now()))?.resumesAt,
  }),
  check: t.field({
    type: Check,
    nullable: true,
    description: "The last one.",
    complexity: 20,
    async resolve({ id }, _, { core }) {
      const check = await findCheck(core.database.client, id);
      return check?.command ? { ...check, command: check.command } : null;
    },
  }),
  runs: t.field({
    type: [Run],
    description: "Newest first.",
    args: { first: t.arg.int() },
    complexity: pageCost,
    resolve: ({ id }, args, { core }) => runs.listRuns(core, id, args),
  }),
}));

liveField("run", {
  type: Run,
  nullable: true,
  args: builder.args((arg) => ({ id: arg.id({ required: true }) })),
  resolve: (_, { id }, { core, actor }) => runs.findRun(core, actor, id),
});

liveField("unclaimedTickets", {
  type: [Ticket],
  description: "Tickets that are meant for runners and that none has now, longest waiting first.",
  args: builder.args((arg) => ({ first: arg.int() })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => runs.listUnclaimed(core, actor, args),
});
