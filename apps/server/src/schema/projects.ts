import { can } from "@cuebox/core/domains/access/policy";
import { readPipelines } from "@cuebox/core/domains/projects/pipeline";
import { findProject, listProjects } from "@cuebox/core/domains/projects/read-projects";
import { listTickets } from "@cuebox/core/domains/tickets/read-tickets";
import { listProjectTokens } from "@cuebox/core/use-cases/access/tokens";
import { createProject, updateProject } from "@cuebox/core/use-cases/projects/write-projects";
import { pageCost } from "./builder.ts";
import { builder } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { Landing, ReviewMode, TicketState } from "./enums.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Project, Ticket, Token } from "./refs.ts";

const TicketConnection = connectionOf("TicketConnection", Ticket);

const SandboxMode = builder.enumType("SandboxMode", {
  description:
    "KNOWN_AGENTS is Claude Code, Codex, opencode and Gemini CLI, unless their runner has --allow-all. A runner's --sandbox and --no-sandbox win.",
  values: ["OFF", "KNOWN_AGENTS", "ALWAYS"] as const,
});

Project.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    key: t.exposeString("key"),
    name: t.exposeString("name"),
    answerWindowSeconds: t.exposeInt("answerWindowSeconds", {
      description: "How long an agent holds for a blocking question before it parks.",
    }),
    canWrite: t.boolean({ resolve: ({ id }, _, { actor }) => can(actor, "tracker.write", id) }),
    canAdminister: t.boolean({
      resolve: ({ id }, _, { actor }) => can(actor, "project.admin", id),
    }),
    tickets: t.field({
      type: TicketConnection,
      description:
        "In order of creation, or with `byState` grouped by state, those that need a person first.",
      args: {
        first: t.arg.int(),
        after: t.arg.string(),
        states: t.arg({ type: [TicketState] }),
        search: t.arg.string({ description: "Words that must all be in the key or the title." }),
        byState: t.arg.boolean(),
      },
      complexity: pageCost,
      resolve: ({ id }, args, { core }) => listTickets(core, id, args),
    }),
    agentTokens: t.field({
      type: [Token],
      description: "Tokens that are not revoked. Empty for anyone but an admin.",
      resolve: ({ id }, _, { core, actor }) => listProjectTokens(core, actor, id, "AGENT"),
    }),
    runnerTokens: t.field({
      type: [Token],
      resolve: ({ id }, _, { core, actor }) => listProjectTokens(core, actor, id, "RUNNER"),
    }),
    plannerGuidance: t.exposeString("plannerGuidance"),
    repository: t.exposeString("repository", {
      nullable: true,
      description: "What runners clone. Null leaves it to each runner.",
    }),
    baseBranch: t.exposeString("baseBranch", {
      nullable: true,
      description: "Null for the repository's default branch.",
    }),
    pipelines: t.string({
      description: "As JSON, by ticket type and `default`, with the built-in ones filled in.",
      resolve: ({ pipelines }) => JSON.stringify(readPipelines(pipelines), null, 2),
    }),
    loopLimit: t.exposeInt("loopLimit"),
    ticketTokenBudget: t.exposeFloat("ticketTokenBudget"),
    dailyTokenBudget: t.exposeFloat("dailyTokenBudget", { description: "For a day in UTC." }),
    reviewMode: t.expose("reviewMode", { type: ReviewMode }),
    allowedCommands: t.exposeStringList("allowedCommands", {
      description: 'Each is a whole command, or the start of one followed by " *".',
    }),
    sandbox: t.expose("sandbox", { type: SandboxMode }),
    allowedHosts: t.exposeStringList("allowedHosts", {
      description:
        "What the sandbox reaches, besides the agent's provider and the usual registries.",
    }),
    askedCommands: t.exposeStringList("askedCommands", {
      description: "Commands that ask in the sandbox too, written as in `allowedCommands`.",
    }),
    setupCommand: t.exposeString("setupCommand", {
      nullable: true,
      description: "It runs in each workspace, before the agent.",
    }),
    checkCommand: t.exposeString("checkCommand", {
      nullable: true,
      description: "It must pass before a stage that changed files is done.",
    }),
    suggestedSetupCommand: t.exposeString("suggestedSetupCommand", {
      nullable: true,
      description: "From the repository's own files, once a runner has seen them.",
    }),
    suggestedCheckCommand: t.exposeString("suggestedCheckCommand", { nullable: true }),
    landing: t.expose("landing", { type: Landing }),
    workAhead: t.exposeBoolean("workAhead", {
      description: "Sandboxed runs go on, provisionally, where they would wait for a human.",
    }),
    paused: t.exposeBoolean("paused"),
  }),
});

liveField("projects", {
  type: [Project],
  resolve: (_root, _, { core, actor }) => listProjects(core, actor),
});

liveField("project", {
  type: Project,
  nullable: true,
  args: builder.args((arg) => ({ key: arg.string({ required: true }) })),
  resolve: (_, args, { core, actor }) => findProject(core, actor, args),
});

mutation("projectCreate", {
  type: Project,
  input: (t) => ({
    key: t.string(required),
    name: t.string(required),
    answerWindowSeconds: t.int(),
  }),
  run: createProject,
});

const ProjectBefore = builder.inputType("ProjectBeforeInput", {
  description:
    "What an edit was made from. If one of these has changed since, the edit is a CONFLICT.",
  fields: (t) => ({
    plannerGuidance: t.string(),
    allowedCommands: t.stringList(),
    allowedHosts: t.stringList(),
    askedCommands: t.stringList(),
  }),
});

mutation("projectUpdate", {
  type: Project,
  input: (t) => ({
    project: t.string(required),
    name: t.string(),
    answerWindowSeconds: t.int({ description: "Applies to questions asked from now on." }),
    plannerGuidance: t.string(),
    repository: t.string({ description: "Empty text removes it." }),
    baseBranch: t.string({ description: "Empty text removes it." }),
    pipelines: t.string({ description: "As JSON. Empty text restores the built-in ones." }),
    loopLimit: t.int(),
    ticketTokenBudget: t.float(),
    dailyTokenBudget: t.float(),
    reviewMode: t.field({ type: ReviewMode }),
    allowedCommands: t.stringList(),
    sandbox: t.field({ type: SandboxMode }),
    allowedHosts: t.stringList(),
    askedCommands: t.stringList(),
    setupCommand: t.string({ description: "Empty text removes it." }),
    checkCommand: t.string({ description: "Empty text removes it." }),
    landing: t.field({ type: Landing, description: "A change calls off what has not landed yet." }),
    workAhead: t.boolean(),
    paused: t.boolean(),
    before: t.field({ type: ProjectBefore }),
  }),
  run: updateProject,
});
