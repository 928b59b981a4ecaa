// What a runner calls to lend its agent to the planner.
import {
  claimConsultation,
  type ClaimedConsultation,
  endConsultation,
  type PlannerNews as News,
  sendFile,
  streamConsultation,
  watchAsLender,
} from "@cuebox/core/use-cases/planner/lend-agent";
import { builder } from "./builder.ts";
import { stoppable } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { RunFailureInput } from "./runner-protocol.ts";

const FileRequest = builder.objectRef<News["files"][number]>("PlannerFileRequest").implement({
  fields: (t) => ({ id: t.exposeID("id"), path: t.exposeString("path") }),
});

const PlannerNews = builder.objectRef<News>("PlannerNews").implement({
  fields: (t) => ({
    hasWork: t.exposeBoolean("hasWork", { description: "A consultation waits to be claimed." }),
    finished: t.exposeID("finished", {
      nullable: true,
      description:
        "The planner has what it wanted of this consultation. The agent may end its turn.",
    }),
    abandoned: t.exposeID("abandoned", {
      nullable: true,
      description: "The planner has given this consultation up. Stop the agent.",
    }),
    files: t.expose("files", { type: [FileRequest], description: "Reply with `plannerFileSend`." }),
  }),
});

const Consultation = builder.objectRef<ClaimedConsultation>("Consultation").implement({
  description: "One conversation of the planner with a runner's agent.",
  fields: (t) => ({
    id: t.exposeID("id"),
    token: t.exposeString("token", {
      description: "For the agent. It can only call these tools, at `/api/v1/planner/tools`.",
    }),
    prompt: t.exposeString("prompt"),
    tools: t.exposeString("tools", { description: "JSON, as MCP lists them." }),
    readsRepository: t.exposeBoolean("readsRepository", {
      description: "The agent gets a checkout of the base branch, and else an empty folder.",
    }),
    streams: t.exposeBoolean("streams", { description: "Someone reads what the agent says." }),
    seconds: t.exposeInt("seconds", {
      description: "Stop the agent after this long at the latest.",
    }),
  }),
});

const FileInput = builder.inputType("PlannerFileInput", {
  fields: (t) => ({
    path: t.string(required),
    commit: t.string(required),
    text: t.string(required),
  }),
});

builder.subscriptionField("plannerNews", (t) =>
  t.field({
    type: PlannerNews,
    args: { runner: t.arg.id(required) },
    subscribe: (_, { runner }, { core, actor }) =>
      stoppable((signal) => watchAsLender(core, actor, runner, signal)),
    resolve: (news) => news,
  }),
);

mutation("consultationClaim", {
  type: Consultation,
  nullable: true,
  description: "A runner has one at a time, so this ends any that it still has.",
  input: (t) => ({ runner: t.id(required) }),
  run: claimConsultation,
});

mutation("consultationStream", {
  type: "Boolean",
  description: "All that the agent has said so far.",
  input: (t) => ({
    runner: t.id(required),
    consultation: t.id(required),
    text: t.string(required),
  }),
  run: streamConsultation,
});

mutation("consultationEnd", {
  type: "Boolean",
  description: "The agent has stopped. Calling it again does nothing.",
  input: (t) => ({
    runner: t.id(required),
    consultation: t.id(required),
    tokens: t.float(required),
    failure: t.field({ type: RunFailureInput }),
  }),
  run: endConsultation,
});

mutation("plannerFileSend", {
  type: "Boolean",
  input: (t) => ({
    runner: t.id(required),
    request: t.id(required),
    file: t.field({
      type: FileInput,
      description: "Left out if the base branch has no such text file.",
    }),
  }),
  run: sendFile,
});
