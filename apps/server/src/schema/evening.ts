import {
  type LiveRun as Run,
  type LiveRunChanges as Changes,
  watchLiveRuns,
} from "@cuebox/core/domains/evening/live-runs";
import { type Obstacle, obstacleKinds } from "@cuebox/core/domains/evening/obstacles";
import { outlookKinds, waitCauses } from "@cuebox/core/domains/evening/outlooks";
import {
  authorizeNight,
  type Preparation as Progress,
  readTonight,
  type Tonight as Night,
  type TonightTicket as Listed,
  watchTonight,
} from "@cuebox/core/domains/evening/tonight";
import {
  reportInspection,
  startPreparing,
  stopPreparing,
} from "@cuebox/core/use-cases/evening/prepare-night";
import { builder } from "./builder.ts";
import { RunEntryKind, TicketPriority } from "./enums.ts";
import { stoppable } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { RunFailureInput } from "./runner-protocol.ts";

const nullable = { nullable: true } as const;
const ObstacleKind = builder.enumType("ObstacleKind", { values: obstacleKinds });
const WaitCause = builder.enumType("WaitCause", { values: waitCauses });
const Outlook = builder.enumType("Outlook", {
  description: "By morning it is done, built for review, built provisionally, or not built.",
  values: outlookKinds,
});
const ReadingState = builder.enumType("ReadingState", {
  values: ["WAITING", "READING", "READ", "FAILED", "STOPPED"] as const,
});

const NightObstacle = builder.objectRef<Obstacle>("Obstacle").implement({
  description: "It would stop the whole night, or one runner's part in it.",
  fields: (t) => ({
    kind: t.expose("kind", { type: ObstacleKind }),
    problem: t.exposeString("problem"),
    remedy: t.exposeString("remedy"),
    output: t.exposeString("output", { ...nullable, description: "Of the agent or the command." }),
  }),
});

const Reading = builder.objectRef<NonNullable<Listed["reading"]>>("Reading").implement({
  fields: (t) => ({
    state: t.expose("state", { type: ReadingState }),
    note: t.exposeString("note", {
      ...nullable,
      description: "The agent's summary, or why it did not finish.",
    }),
    questions: t.exposeInt("questions", { description: "How many it asked." }),
  }),
});

const Awaited = builder.objectRef<Listed["questions"][number]>("AwaitedQuestion").implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    key: t.exposeString("key"),
    prompt: t.exposeString("prompt"),
  }),
});

const TonightTicket = builder.objectRef<Listed>("TonightTicket").implement({
  fields: (t) => ({
    key: t.exposeString("key"),
    title: t.exposeString("title"),
    priority: t.expose("priority", { type: TicketPriority }),
    outlook: t.expose("outlook", { type: Outlook, description: "Once the obstacles are gone." }),
    cause: t.expose("cause", { type: WaitCause, ...nullable }),
    reason: t.exposeString("reason", nullable),
    remedy: t.exposeString("remedy", nullable),
    questions: t.expose("questions", { type: [Awaited], description: "Open, and blocking it." }),
    reading: t.expose("reading", {
      type: Reading,
      ...nullable,
      description: "Null also if the ticket has changed since.",
    }),
  }),
});

const Preparation = builder.objectRef<Progress>("Preparation").implement({
  fields: (t) => ({
    isRunning: t.exposeBoolean("isRunning"),
    isInspecting: t.exposeBoolean("isInspecting", {
      description: "A runner is trying its agent and the base branch.",
    }),
    isInspected: t.exposeBoolean("isInspected", {
      description: "Each runner has tried the project's present commands on the base branch.",
    }),
    read: t.exposeInt("read"),
    pending: t.exposeInt("pending", { description: "Being read, or waiting to be." }),
    unread: t.exposeInt("unread", { description: "What `tonightPrepare` would read." }),
    questions: t.exposeInt("questions"),
    tokensUsed: t.exposeFloat("tokensUsed"),
    problem: t.exposeString("problem", { ...nullable, description: "Why it ended early." }),
  }),
});

const OutlookCounts = builder.objectRef<Night["counts"]>("OutlookCounts").implement({
  fields: (t) => ({
    finishes: t.exposeInt("finishes"),
    review: t.exposeInt("review"),
    provisional: t.exposeInt("provisional"),
    waits: t.exposeInt("waits"),
  }),
});

const Tonight = builder.objectRef<Night>("Tonight").implement({
  description: "What a project's night would bring with nobody there.",
  fields: (t) => ({
    preparation: t.expose("preparation", { type: Preparation }),
    obstacles: t.expose("obstacles", { type: [NightObstacle] }),
    counts: t.expose("counts", { type: OutlookCounts }),
    tickets: t.expose("tickets", { type: [TonightTicket], description: "The 200 most urgent." }),
    workAhead: t.exposeBoolean("workAhead", { description: "The project's setting." }),
    gainFromWorkAhead: t.exposeInt("gainFromWorkAhead", {
      description: "How many more tickets would be built with that on.",
    }),
  }),
});

const LiveRun = builder.objectRef<Run>("LiveRun").implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    ticketKey: t.exposeString("ticketKey"),
    ticketTitle: t.exposeString("ticketTitle"),
    stage: t.exposeString("stage"),
    isHeld: t.exposeBoolean("isHeld", { description: "It waits for a human." }),
    runnerName: t.exposeString("runnerName"),
    tokensUsed: t.exposeFloat("tokensUsed"),
    startedAt: t.expose("startedAt", { type: "DateTime" }),
    activity: t.exposeString("activity", { ...nullable, description: "The latest of its log." }),
    activityKind: t.expose("activityKind", { type: RunEntryKind, ...nullable }),
  }),
});

const LiveRunChanges = builder.objectRef<Changes>("LiveRunChanges").implement({
  fields: (t) => ({
    isWhole: t.exposeBoolean("isWhole", { description: "It is the first, and has every run." }),
    changed: t.expose("changed", { type: [LiveRun], description: "With those that are new." }),
    ended: t.exposeIDList("ended"),
  }),
});

const args = builder.args((arg) => ({ project: arg.string(required) }));
const complexity = 5000;

builder.queryField("tonight", (t) =>
  t.field({
    type: Tonight,
    args,
    complexity,
    resolve: async (_, given, { core, actor }) =>
      readTonight(core, await authorizeNight(core, actor, given)),
  }),
);

builder.subscriptionFields((t) => ({
  tonight: t.field({
    type: Tonight,
    args,
    complexity,
    async subscribe(_, given, { core, actor }) {
      const projectId = await authorizeNight(core, actor, given);
      return stoppable((signal) => watchTonight(core, projectId, signal));
    },
    resolve: (tonight: Night) => tonight,
  }),
  liveRuns: t.field({
    type: LiveRunChanges,
    description: "Every live run of the project, and from then on only what has changed.",
    args,
    async subscribe(_, given, { core, actor }) {
      const projectId = await authorizeNight(core, actor, given);
      return stoppable((signal) => watchLiveRuns(core, projectId, signal));
    },
    resolve: (changes: Changes) => changes,
  }),
}));

mutation("tonightPrepare", {
  type: "Boolean",
  description:
    "Has an agent read each ready ticket and ask what it would stop for. Each runner also tries its agent and the base branch.",
  input: (t) => ({ project: t.string(required) }),
  run: startPreparing,
});

mutation("tonightStop", {
  type: "Boolean",
  description: "Stops what `tonightPrepare` began. Runs go on.",
  input: (t) => ({ project: t.string(required) }),
  run: stopPreparing,
});

const AgentTrial = builder.inputType("AgentTrialInput", {
  fields: (t) => ({ tokens: t.float(required), failure: t.field({ type: RunFailureInput }) }),
});

const BaseStep = builder.enumType("BaseStep", {
  values: ["REPOSITORY", "SETUP", "CHECK"] as const,
});

const BaseCheck = builder.inputType("BaseCheckInput", {
  fields: (t) => ({
    commit: t.string(),
    setupCommand: t.string(),
    checkCommand: t.string(),
    failed: t.field({ type: BaseStep }),
    output: t.string(),
  }),
});

mutation("runnerInspectionReport", {
  type: "Boolean",
  description: "How a runner's agent and the base branch fared. What is left out stays as it is.",
  input: (t) => ({
    runner: t.id(required),
    inspection: t.id({ description: "From `runnerNews`. It is over with this." }),
    agent: t.field({ type: AgentTrial }),
    base: t.field({ type: BaseCheck }),
  }),
  run: reportInspection,
});
