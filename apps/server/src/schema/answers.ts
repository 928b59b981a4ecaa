import { receiptStates } from "@cuebox/core/domains/deliveries/receipt";
import { listStalled } from "@cuebox/core/domains/deliveries/stalls";
import { readAttached } from "@cuebox/core/domains/images/attach-images";
import { actions } from "@cuebox/core/domains/questions/actions";
import { bareText } from "@cuebox/core/domains/questions/borrowed";
import { listRecentlyAnswered } from "@cuebox/core/domains/questions/read-questions";
import { amendAnswer } from "@cuebox/core/use-cases/questions/amend-answer";
import { answerQuestion, answerQuestions } from "@cuebox/core/use-cases/questions/answer-question";
import { undoAnswer } from "@cuebox/core/use-cases/questions/undo-answer";
import { builder, pageCost } from "./builder.ts";
import { Image, imagesCost, uploadedIds } from "./images.ts";
import { liveField } from "./live.ts";
import { inputFields, mutation, required } from "./mutation.ts";
import { Agent, Answer, KnowledgeEntry, Person, Question } from "./refs.ts";
import { LineCommentInput } from "./reviews.ts";

const Receipt = builder.enumType("Receipt", { values: receiptStates });

const AnswerSource = builder.enumType("AnswerSource", { values: ["BROWSER", "API"] as const });

Answer.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    text: t.exposeString("text", {
      description: "What agents read: the action or the picks, and then the words.",
    }),
    action: t.string({
      nullable: true,
      description: "The label of the system's action that was chosen.",
      resolve: ({ action }) => action && actions[action].label,
    }),
    picks: t.exposeStringList("picks", {
      description: "The labels of the suggestions that were chosen.",
    }),
    allows: t.exposeStringList("allows", {
      description: "The entries that “Always allow” adds to the project's list.",
    }),
    images: t.field({
      type: [Image],
      description: "The text names each of them on a line of its own.",
      complexity: imagesCost,
      resolve: ({ images }) => readAttached(images),
    }),
    twinCount: t.exposeInt("twinCount", { description: "How many twins were given it too." }),
    words: t.exposeString("words", {
      description: "What its author wrote besides. It may be empty.",
    }),
    source: t.expose("source", {
      type: AnswerSource,
      nullable: true,
      description: "How a person sent it, if that is known.",
    }),
    byPlanner: t.boolean({
      description: "No person gave it: the planner did, or a standing rule.",
      resolve: ({ givenBy }) => givenBy !== "PERSON",
    }),
    byRule: t.boolean({ resolve: ({ givenBy }) => givenBy === "RULE" }),
    bareText: t.string({
      description:
        "`text`, without the twin's question or the decision's that is quoted before it.",
      resolve: bareText,
    }),
    standing: t.boolean({
      description: "Its decision is a standing rule, or becomes one when it is released.",
      resolve: async ({ decisionId, makesRule }, _, { load }) =>
        decisionId ? (await load.entry(decisionId)).standing : makesRule,
    }),
    author: t.expose("author", { type: Person, nullable: true }),
    receipt: t.field({ type: Receipt, resolve: ({ receipt }) => receipt.state }),
    receiptNote: t.string({
      description: "The receipt in words: who has the answer, or why it waits and what to do.",
      resolve: ({ receipt }) => receipt.note,
    }),
    deliveredAt: t.field({
      type: "DateTime",
      nullable: true,
      resolve: ({ receipt }) => receipt.deliveredAt,
    }),
    deliveredTo: t.field({
      type: Agent,
      nullable: true,
      resolve: ({ receipt }) => receipt.deliveredTo,
    }),
    releaseAt: t.expose("releaseAt", {
      type: "DateTime",
      description: "When its undo time ends, or ended.",
    }),
    canUndo: t.exposeBoolean("canUndo"),
    replaces: t.exposeString("replaces", {
      nullable: true,
      description: "The text that this amends.",
    }),
    correction: t.exposeBoolean("correction", {
      description: "It changes what an agent went ahead on.",
    }),
    overruled: t.exposeBoolean("overruled", {
      description: "An approval that did not count, because its ticket had left review.",
    }),
    afterReport: t.boolean({
      description: "It was given after the last version of an analysis's report.",
      resolve: async ({ ticketId, reportVersion }, _, { load }) =>
        reportVersion !== null &&
        (await load.ticket(ticketId)).type === "ANALYSIS" &&
        (await load.documents(ticketId))[0]?.version === reportVersion,
    }),
    decision: t.field({
      type: KnowledgeEntry,
      nullable: true,
      description:
        "Set when the answer is released. Twins share one, and an answer that was sent from a decision has that.",
      resolve: ({ decisionId }, _, { load }) => (decisionId ? load.entry(decisionId) : null),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

liveField("questionsAnsweredByViewer", {
  type: [Question],
  description: "The questions that the viewer answered, newest answer first.",
  args: builder.args((arg) => ({ first: arg.int() })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => listRecentlyAnswered(core, actor, args),
});

liveField("questionsStalled", {
  type: [Question],
  description:
    "Questions whose answer has waited a whole answer window for its agent, oldest first.",
  args: builder.args((arg) => ({ first: arg.int() })),
  complexity: pageCost,
  resolve: (_, args, { core, actor }) => listStalled(core, actor, args),
});

const SentDecisionInput = builder.inputType("SentDecisionInput", {
  fields: (t) => ({
    id: t.id(required),
    version: t.int({ description: "The version that was read. Any other is refused." }),
  }),
});

const answer = inputFields((t) => ({
  question: t.id(required),
  text: t.string({
    description:
      "With `action` or `picks`, your own words. Alone, the whole answer: for the system's questions a suggested label, and any words after a colon.",
  }),
  action: t.string({ description: "For the system's questions: the label of one action." }),
  picks: t.stringList({ description: "The labels of the chosen suggestions." }),
  allows: t.stringList({
    description: "With “Always allow”: the entries to add, in place of `permission.offer`.",
  }),
  decision: t.field({
    type: SentDecisionInput,
    description:
      "In place of words: a current decision to send as the answer. No copy of it is written.",
  }),
  supersedes: t.id({
    description: "A decision that this answer's own takes the place of, unless it says the same.",
  }),
  twins: t.idList({
    description: "Twins that get this answer too. One that has been closed meanwhile is left out.",
  }),
  revision: t.int({ description: "The revision that was read. Any other is refused." }),
  commit: t.string({
    description: "For a review: the commit that was shown. It is refused if the work has moved on.",
  }),
  comments: t.field({
    type: [LineCommentInput],
    description: "With “Request changes”, beside or in place of words.",
  }),
  images: t.idList({ description: `Beside or in place of words. ${uploadedIds}` }),
  undoSeconds: t.int({ description: "By default the personal setting in a browser, else 0." }),
}));

const GivenAnswerInput = builder.inputType("GivenAnswerInput", { fields: answer });

mutation("questionAnswer", {
  type: Question,
  description: "The first answer wins. Repeating one's own answer succeeds and does nothing.",
  input: answer,
  run: answerQuestion,
});

mutation("questionsAnswer", {
  type: [Question],
  description: "Answers up to 200 questions, all or none.",
  input: (t) => ({ answers: t.field({ type: [GivenAnswerInput], ...required }) }),
  run: answerQuestions,
});

mutation("questionAnswerUndo", {
  type: Question,
  description: "Takes back one's own answer, and its twins', until it is released.",
  input: (t) => ({ question: t.id(required) }),
  run: undoAnswer,
});

mutation("questionAnswerAmend", {
  type: Question,
  description:
    "Replaces a released answer. Its decision is superseded, and the agent gets a correction.",
  input: (t) => ({
    question: t.id(required),
    text: t.string(),
    picks: t.stringList(),
    revision: t.int(),
  }),
  run: amendAnswer,
});
