import { isId } from "@cuebox/core/base/fields";
import type { PlannerCheck as Check } from "@cuebox/core/domains/planner/attempts";
import type { SourceLink as Link } from "@cuebox/core/domains/planner/quotes";
import {
  type AttemptRecord,
  type Brief,
  listPlannerAnswers,
  readBrief,
  readLinks,
} from "@cuebox/core/domains/planner/read-attempts";
import { findPlanner, type PlannerStatus } from "@cuebox/core/domains/planner/status";
import { checkPlanner } from "@cuebox/core/use-cases/planner/check-planner";
import { takeOver } from "@cuebox/core/use-cases/questions/take-over";
import { builder, pageCost } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { Project, Question } from "./refs.ts";

const AttemptState = builder.enumType("PlannerAttemptState", {
  values: ["WAITING", "RUNNING", "ANSWERED", "ESCALATED", "DROPPED"] as const,
});
const LinkKind = builder.enumType("SourceLinkKind", {
  values: ["ENTRY", "TICKET", "QUESTION", "CHANGESET", "FILE"] as const,
});

export const SourceLink = builder.objectRef<Link>("SourceLink").implement({
  description: "Something that the planner quoted, read or made.",
  fields: (t) => ({
    kind: t.field({
      type: LinkKind,
      resolve({ source }) {
        if (source.startsWith("file:")) return "FILE";
        if (source.includes(":")) return source.startsWith("question") ? "QUESTION" : "CHANGESET";
        return isId(source) ? "ENTRY" : "TICKET";
      },
    }),
    target: t.string({
      description: "An id, a ticket's key, or a file's path.",
      resolve: ({ source }) => source.replace(/^\w+:/, ""),
    }),
    title: t.exposeString("title"),
    quote: t.exposeString("quote", {
      nullable: true,
      description: "As the source had it when the server checked.",
    }),
    before: t.exposeString("before", { nullable: true }),
    after: t.exposeString("after", { nullable: true }),
    line: t.exposeInt("line", {
      nullable: true,
      description: "In a file: the number of the line that `before` starts.",
    }),
    commit: t.exposeString("commit", {
      nullable: true,
      description: "The base branch's commit that a file's quote was checked against.",
    }),
  }),
});

const PlannerChoice = builder.objectRef<Brief["choices"][number]>("PlannerChoice").implement({
  fields: (t) => ({ choice: t.exposeString("choice"), meaning: t.exposeString("meaning") }),
});

const PlannerAttempt = builder.objectRef<AttemptRecord>("PlannerAttempt").implement({
  fields: (t) => ({
    state: t.expose("state", { type: AttemptState }),
    reason: t.exposeString("reason", { nullable: true, description: "Why a human is needed." }),
    answer: t.exposeString("answer", {
      nullable: true,
      description: "Its answer, or on an escalation its suggestion.",
    }),
    findings: t.string({
      nullable: true,
      description: "On an escalation: what it found.",
      resolve: ({ brief }) => readBrief(brief)?.findings,
    }),
    choices: t.field({
      type: [PlannerChoice],
      description: "On an escalation: what each answer would mean.",
      resolve: ({ brief }) => readBrief(brief)?.choices ?? [],
    }),
    sources: t.field({ type: [SourceLink], resolve: ({ sources }) => readLinks(sources) }),
    tokensUsed: t.exposeFloat("tokensUsed"),
  }),
});

const PlannerCheck = builder.objectRef<Check>("PlannerCheck").implement({
  fields: (t) => ({ works: t.exposeBoolean("works"), message: t.exposeString("message") }),
});

const PlannerState = builder.enumType("PlannerState", {
  values: ["READY", "RESTING", "SIGNED_OUT", "OFFLINE"] as const,
});

const Planner = builder.objectRef<PlannerStatus>("Planner").implement({
  fields: (t) => ({
    name: t.exposeString("name", {
      description: "The server's model, or an agent and its runner.",
    }),
    state: t.expose("state", { type: PlannerState }),
    restsUntil: t.expose("restsUntil", { type: "DateTime", nullable: true }),
  }),
});

builder.objectField(Project, "planner", (t) =>
  t.field({
    type: Planner,
    nullable: true,
    description: "Null if the server has no model, and no runner has lent its agent.",
    resolve: ({ id }, _, { core }) => findPlanner(core, core.database.client, id),
  }),
);

builder.objectField(Question, "plannerAttempt", (t) =>
  t.field({
    type: PlannerAttempt,
    nullable: true,
    resolve: ({ id }, _, { load }) => load.attempt(id),
  }),
);

const QuestionConnection = connectionOf("QuestionConnection", Question);

liveField("questionsAnsweredByPlanner", {
  type: QuestionConnection,
  description: "The questions that the planner answered, newest first, overruled ones too.",
  args: builder.args((arg) => ({ first: arg.int(), after: arg.string(), project: arg.string() })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => listPlannerAnswers(core, actor, args),
});

mutation("questionTakeOver", {
  type: Question,
  description: "Takes an open question from the planner, whose answer is then only a suggestion.",
  input: (t) => ({ question: t.id(required) }),
  run: takeOver,
});

mutation("plannerCheck", {
  type: PlannerCheck,
  description: "Calls the model once.",
  input: (t) => ({ project: t.string(required) }),
  run: checkPlanner,
});
