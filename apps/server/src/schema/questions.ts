import { can } from "@cuebox/core/domains/access/policy";
import { readAttached } from "@cuebox/core/domains/images/attach-images";
import { whyNotAllowed } from "@cuebox/core/domains/questions/action-rights";
import { actionsFor, purposes } from "@cuebox/core/domains/questions/actions";
import { questionKey } from "@cuebox/core/domains/questions/key";
import { findQuestions } from "@cuebox/core/domains/questions/read-questions";
import { readSuggestions, type Suggestion } from "@cuebox/core/domains/questions/suggestions";
import type { PermissionRecord } from "@cuebox/core/domains/runs/read-permissions";
import { builder, pageCost } from "./builder.ts";
import { QuestionKind, QuestionStatus } from "./enums.ts";
import { Image, imagesCost } from "./images.ts";
import { liveField } from "./live.ts";
import { Agent, Answer, Question, Ticket } from "./refs.ts";

const QuestionOrigin = builder.enumType("QuestionOrigin", {
  values: ["AGENT", "PLANNER", "SYSTEM"] as const,
});

const QuestionPurpose = builder.enumType("QuestionPurpose", { values: purposes });

const QuestionRoute = builder.enumType("QuestionRoute", { values: ["PLANNER", "HUMAN"] as const });

type Offered = Suggestion & { questionId: string; whyNotAllowed: string | null };

const SuggestedAnswer = builder.objectRef<Offered>("SuggestedAnswer").implement({
  fields: (t) => ({
    label: t.exposeString("label"),
    description: t.exposeString("description", { nullable: true }),
    images: t.field({
      type: [Image],
      complexity: imagesCost,
      resolve: async ({ questionId, label }, _, { load }) =>
        readAttached((await load.images(questionId)).images).filter(
          ({ suggestion }) => suggestion === label,
        ),
    }),
    needsWords: t.boolean({
      description: "An action that is refused unless words follow it.",
      resolve: ({ needsWords = false }) => needsWords,
    }),
    allowed: t.boolean({
      description:
        "Whether the viewer may choose it. An action that changes a setting is for admins.",
      resolve: (offered) => offered.whyNotAllowed === null,
    }),
    whyNotAllowed: t.exposeString("whyNotAllowed", {
      nullable: true,
      description: "Who may choose it, in words for the viewer, if they may not.",
    }),
  }),
});

const PermissionRequest = builder.objectRef<PermissionRecord>("PermissionRequest").implement({
  description:
    "A permission question's prompt and context as plain text, with each thing said once.",
  fields: (t) => ({
    heading: t.exposeString("heading", { description: "The prompt, without the subject." }),
    subject: t.exposeString("subject", {
      nullable: true,
      description: "The whole command or tool call. Null for a host.",
    }),
    host: t.exposeString("host", {
      nullable: true,
      description: "`HOST:PORT`, for a connection from the sandbox.",
    }),
    details: t.exposeString("details", { nullable: true }),
    offer: t.exposeStringList("offer", {
      description: "While it is open: what “Always allow” adds, unless the answer has `allows`.",
    }),
  }),
});

Question.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    key: t.string({ resolve: questionKey }),
    revision: t.exposeInt("revision", {
      description: "Raised by every change to the question, and by an undo.",
    }),
    ticket: t.field({
      type: Ticket,
      resolve: ({ ticketId }, _, { load }) => load.ticket(ticketId),
    }),
    prompt: t.exposeString("prompt"),
    context: t.string({
      nullable: true,
      description: "Markdown. It never changes.",
      resolve: async ({ id }, _, { load }) => (await load.context(id)).context,
    }),
    images: t.field({
      type: [Image],
      description: "Its own, without its suggestions'. They never change.",
      complexity: imagesCost,
      resolve: async ({ id }, _, { load }) =>
        readAttached((await load.images(id)).images).filter(({ suggestion }) => !suggestion),
    }),
    contextStart: t.string({
      nullable: true,
      description: "The first 300 characters of the context.",
      resolve: async ({ id }, _, { load }) => (await load.contextStart(id)).context,
    }),
    permission: t.field({
      type: PermissionRequest,
      nullable: true,
      resolve: ({ id, purpose }, _, { load }) =>
        purpose === "PERMISSION" ? load.permission(id) : null,
    }),
    twins: t.field({
      type: [Question],
      description:
        "While it is open: up to 200 other open questions of its project that ask the same, oldest first. They are found within seconds of the asking.",
      complexity: pageCost({}),
      resolve: async ({ id, status }, _, { load }) =>
        status === "OPEN" ? (await load.twins(id)).map(({ twin }) => twin) : [],
    }),
    kind: t.expose("kind", { type: QuestionKind }),
    blocking: t.exposeBoolean("blocking"),
    alreadyBuiltOn: t.boolean({
      description: "Its ticket is done, so it ranks as non-blocking.",
      resolve: async ({ ticketId }, _, { load }) => (await load.ticket(ticketId)).state === "DONE",
    }),
    status: t.expose("status", {
      type: QuestionStatus,
      description: "To an agent token it is OPEN until the answer is released.",
    }),
    origin: t.expose("origin", { type: QuestionOrigin }),
    purpose: t.expose("purpose", {
      type: QuestionPurpose,
      nullable: true,
      description: "Why the system asks, if it does.",
    }),
    route: t.expose("route", { type: QuestionRoute }),
    suggestedAnswers: t.field({
      type: [SuggestedAnswer],
      resolve: ({ id, suggestedAnswers, purpose, projectId }, _, { actor }) =>
        readSuggestions(suggestedAnswers).map((suggestion, index) =>
          Object.assign(suggestion, {
            questionId: id,
            whyNotAllowed: whyNotAllowed(actor, projectId, purpose && actionsFor[purpose][index]),
          }),
        ),
    }),
    takenBackNote: t.string({
      nullable: true,
      description: "Why Cuebox took an answer back and asks again. Only people see it.",
      resolve: ({ status, takenBackNote }, _, { actor }) =>
        actor.kind === "person" && status === "OPEN" ? takenBackNote : null,
    }),
    multiSelect: t.exposeBoolean("multiSelect"),
    recommendedAnswer: t.exposeString("recommendedAnswer", { nullable: true }),
    answer: t.field({
      type: Answer,
      nullable: true,
      resolve: ({ id, status }, _, { load }) => (status === "OPEN" ? null : load.answer(id)),
    }),
    asker: t.field({
      type: Agent,
      nullable: true,
      description: "The agent that asked: one that is still there, if any is.",
      resolve: ({ id }, _, { load }) => load.asker(id),
    }),
    windowEndsAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When the answer window of an open blocking question ends, or ended.",
      resolve: ({ status, windowEndsAt }) => (status === "OPEN" ? windowEndsAt : null),
    }),
    canAnswer: t.boolean({
      description: "Whether the viewer's role lets them answer questions of this project.",
      resolve: ({ projectId }, _, { actor }) => can(actor, "tracker.write", projectId),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

liveField("question", {
  type: Question,
  nullable: true,
  args: builder.args((arg) => ({ id: arg.id({ required: true }) })),
  resolve: async (_, { id }, { core, actor }) =>
    (await findQuestions(core, actor, { ids: [id] }))[0],
});

builder.queryField("questions", (t) =>
  t.field({
    type: [Question],
    description: "At most 200. Ids that name nothing readable are left out.",
    args: { ids: t.arg.idList({ required: true }) },
    complexity: ({ ids }) => pageCost({ first: ids.length }),
    resolve: (_, args, { core, actor }) => findQuestions(core, actor, args),
  }),
);
