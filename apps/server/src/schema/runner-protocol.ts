// What a runner token can call. The server decides, and the runner does.
import type { DueCheck } from "@cuebox/core/domains/runs/checks";
import { type Blocker, type Claim, claimRun } from "@cuebox/core/use-cases/runs/claim-run";
import { endRun, failureCauses } from "@cuebox/core/use-cases/runs/end-run";
import {
  conversations,
  nextStep,
  type Step,
  stepActions,
} from "@cuebox/core/use-cases/runs/next-step";
import { logRun, meterRun } from "@cuebox/core/use-cases/runs/note-progress";
import { askPermission, type Ruling, verdicts } from "@cuebox/core/use-cases/runs/permissions";
import { renewLease } from "@cuebox/core/use-cases/runs/renew-lease";
import { reportCheck } from "@cuebox/core/use-cases/runs/report-check";
import {
  describeRunner,
  registerRunner,
  type RunnerNews as News,
  watchAsRunner,
} from "@cuebox/core/use-cases/runs/runners";
import { builder } from "./builder.ts";
import { Landing, RunEntryKind } from "./enums.ts";
import { onceUntilStopped, stoppable } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Run, Runner } from "./refs.ts";

const RunConversation = builder.enumType("RunConversation", { values: conversations });
const RunAction = builder.enumType("RunAction", { values: stepActions });
const RunVerdict = builder.enumType("RunVerdict", { values: verdicts });
const RunFailureCause = builder.enumType("RunFailureCause", { values: failureCauses });

const acknowledging =
  "Acknowledge these with the run's token, as repeats too, once the agent has them.";

const RunnerNews = builder.objectRef<News>("RunnerNews").implement({
  fields: (t) => ({
    hasWork: t.exposeBoolean("hasWork"),
    isAwaited: t.exposeBoolean("isAwaited", {
      description: "A ticket waits for this runner, if only behind a back-off or a limit.",
    }),
    held: t.exposeIDList("held", { description: "Runs that wait for a human, oldest first." }),
    repository: t.exposeString("repository", { nullable: true, description: "The project's." }),
    baseBranch: t.exposeString("baseBranch", { nullable: true, description: "The project's." }),
    landing: t.expose("landing", { type: Landing, description: "The project's." }),
    hasLanding: t.exposeBoolean("hasLanding", { description: "Claim it with `toLand`." }),
    inspection: t.exposeID("inspection", {
      nullable: true,
      description:
        "While it is set, try the agent and the base branch for `runnerInspectionReport`.",
    }),
    agentFails: t.exposeBoolean("agentFails", { description: "When it was last tried." }),
    interrupted: t.exposeIDList("interrupted", {
      description: "Runs that must stop their turn and ask for their next step.",
    }),
  }),
});

const RunBlocker = builder.objectRef<Blocker>("RunBlocker").implement({
  fields: (t) => ({
    key: t.exposeString("key"),
    branch: t.exposeString("branch"),
    head: t.exposeString("head", {
      nullable: true,
      description: "The commit that its last run pushed, if that is known.",
    }),
    kept: t.exposeBoolean("kept", { description: "A runner holds unpushed work of it." }),
    changedFiles: t.exposeBoolean("changedFiles"),
  }),
});

const RunDependent = builder.objectRef<Claim["dependents"][number]>("RunDependent").implement({
  fields: (t) => ({ key: t.exposeString("key"), head: t.exposeString("head") }),
});

const RunCheck = builder.objectRef<DueCheck>("RunCheck").implement({
  fields: (t) => ({
    command: t.exposeString("command", { nullable: true }),
    passedTree: t.exposeString("passedTree", {
      nullable: true,
      description: "A git tree on which the command has passed already.",
    }),
  }),
});

export const RunClaim = builder.objectRef<Claim>("RunClaim").implement({
  fields: (t) => ({
    run: t.expose("run", { type: Run }),
    token: t.exposeString("token", {
      description: "The run's own token, for its agent. It dies with the run.",
    }),
    branch: t.exposeString("branch"),
    blockers: t.expose("blockers", { type: [RunBlocker] }),
    dependents: t.expose("dependents", {
      type: [RunDependent],
      description: "Done tickets that were built on this one.",
    }),
    blockerBranches: t.stringList({
      resolve: ({ blockers }) => blockers.map(({ branch }) => branch),
    }),
    reviewed: t.exposeString("reviewed", {
      nullable: true,
      description: "The commit that a human last gave a verdict on.",
    }),
    sessionId: t.exposeString("sessionId", {
      nullable: true,
      description: "The conversation that the stored transcript holds.",
    }),
  }),
});

const RunStep = builder.objectRef<Step>("RunStep").implement({
  fields: (t) => ({
    action: t.expose("action", {
      type: RunAction,
      description: "STOP means that the lease is lost: push nothing.",
    }),
    message: t.exposeString("message", { nullable: true }),
    check: t.expose("check", {
      type: RunCheck,
      nullable: true,
      description: "With FINISH, if the agent reported `done`. Send the result with `runCheck`.",
    }),
    answerIds: t.exposeIDList("answerIds", { description: acknowledging }),
  }),
});

const RunPermission = builder.objectRef<Ruling>("RunPermission").implement({
  fields: (t) => ({
    verdict: t.expose("verdict", {
      type: RunVerdict,
      description: "PARK means: cancel the turn, and ask for the next step.",
    }),
    answerIds: t.exposeIDList("answerIds", { description: acknowledging }),
  }),
});

const RunEntryInput = builder.inputType("RunEntryInput", {
  fields: (t) => ({
    number: t.int(required),
    kind: t.field({ type: RunEntryKind, ...required }),
    text: t.string(required),
    status: t.string(),
  }),
});

export const RunFailureInput = builder.inputType("RunFailureInput", {
  fields: (t) => ({
    cause: t.field({ type: RunFailureCause, ...required }),
    message: t.string(required),
    retryAfterSeconds: t.int(),
  }),
});

const DiffSinceReviewInput = builder.inputType("DiffSinceReviewInput", {
  fields: (t) => ({ from: t.string(required), patch: t.string(required), omitted: t.stringList() }),
});

export const DiffInput = builder.inputType("DiffInput", {
  fields: (t) => ({
    summary: t.string(required),
    patch: t.string(required),
    complete: t.boolean(required),
    omitted: t.stringList(),
    generated: t.stringList(),
    sinceReview: t.field({ type: DiffSinceReviewInput }),
  }),
});

const PushedInput = builder.inputType("PushedInput", {
  fields: (t) => ({ branch: t.string(required), head: t.string(required) }),
});

mutation("runnerRegister", {
  type: Runner,
  description: "Call it once, at the start. Runs that the same identity still has are lost.",
  input: (t) => ({
    identity: t.string({
      ...required,
      description: "The same after a restart, for as long as its workspaces are.",
    }),
    name: t.string(required),
    agent: t.string(required),
    slots: t.int(required),
    allowAll: t.boolean(),
    lendsAgent: t.boolean({ description: "The planner may use its agent: see `plannerNews`." }),
    inspects: t.boolean({ description: "It acts on `inspection` in its news." }),
    lands: t.boolean({ description: "It lands work: see `landingNews`." }),
    fallbackAgent: t.string(),
    onlyTicket: t.string({ description: "It claims only this one, from the backlog too." }),
  }),
  run: registerRunner,
});

mutation("runnerDescribe", {
  type: Runner,
  description: "What a runner has found out about its machine and the repository.",
  input: (t) => ({
    runner: t.id(required),
    sandboxed: t.boolean(),
    sandboxNote: t.string(),
    suggestedSetupCommand: t.string(),
    suggestedCheckCommand: t.string(),
  }),
  run: describeRunner,
});

mutation("runClaim", {
  type: RunClaim,
  nullable: true,
  input: (t) => ({
    runner: t.id(required),
    except: t.stringList({ description: "Tickets whose workspace is in use." }),
    toLand: t.boolean({ description: "Claims the next landing, in place of an agent's work." }),
  }),
  run: claimRun,
});

mutation("runRenew", {
  type: "Boolean",
  description: "Extends the lease to 60 s, or takes a lost one up again. False if the run is over.",
  input: (t) => ({ run: t.id(required) }),
  run: renewLease,
});

mutation("runLog", {
  type: "Boolean",
  description: "An entry whose number comes again replaces the earlier one.",
  input: (t) => ({ run: t.id(required), entries: t.field({ type: [RunEntryInput], ...required }) }),
  run: logRun,
});

mutation("runMeter", {
  type: "Boolean",
  description: "The run's totals so far, without cache reads.",
  input: (t) => ({ run: t.id(required), turns: t.int(required), tokens: t.float(required) }),
  run: meterRun,
});

mutation("runCheck", {
  type: "Boolean",
  description: "After a failure, ask for the next step: the stage goes on.",
  input: (t) => ({
    run: t.id(required),
    command: t.string({ description: "Left out for a merge conflict that is still there." }),
    passed: t.boolean(required),
    output: t.string(required),
    tree: t.string(),
  }),
  run: reportCheck,
});

mutation("runEnd", {
  type: Run,
  description: "With no failure and not finished, the run parks. Calling it again does nothing.",
  input: (t) => ({
    run: t.id(required),
    finished: t.boolean(),
    failure: t.field({ type: RunFailureInput }),
    merged: t.stringList({ description: "The claim's dependents that are in the base branch." }),
    keptWorkspace: t.boolean({
      description: "The work is only on this runner, so no other may resume it.",
    }),
    pushed: t.field({ type: PushedInput }),
    diff: t.field({ type: DiffInput }),
  }),
  run: endRun,
});

builder.subscriptionFields((t) => ({
  runnerNews: t.field({
    type: RunnerNews,
    description: "The runner is online until the subscription ends.",
    args: { runner: t.arg.id({ required: true }) },
    subscribe: (_, { runner }, { core, actor }) =>
      stoppable((signal) => watchAsRunner(core, actor, runner, signal)),
    resolve: (news) => news,
  }),
  runStep: t.field({
    type: RunStep,
    nullable: true,
    description:
      "Sends one result: what to do at a run's start, or after a turn. The run holds until then.",
    args: {
      run: t.arg.id({ required: true }),
      conversation: t.arg({ type: RunConversation, required: true }),
    },
    subscribe: onceUntilStopped,
    resolve: (stopped, args, { core, actor }) => nextStep(core, actor, args, stopped),
  }),
  runPermission: t.field({
    type: RunPermission,
    nullable: true,
    description:
      "Sends one result: at once if the subject is on the allow-list, else when a human has answered.",
    args: {
      run: t.arg.id({ required: true }),
      subject: t.arg.string({ required: true }),
      details: t.arg.string(),
      environment: t.arg.string({
        description:
          "A command's directory and variables, in any form. Requests that differ in it are not the same.",
      }),
      commands: t.arg.stringList({
        description:
          "The parts of the subject that need permission. It is enough that each is allowed.",
      }),
      host: t.arg.string({ description: "For a connection from the sandbox: HOST:PORT." }),
    },
    subscribe: onceUntilStopped,
    resolve: (stopped, args, { core, actor }) => askPermission(core, actor, args, stopped),
  }),
}));
