// Standing rules, and recalling a decision.
import { hasRules } from "@cuebox/core/domains/knowledge/standing";
import {
  findReliance,
  listReliance,
  type Reliance as RelianceRecord,
} from "@cuebox/core/domains/planner/reliance";
import { setAnswerStanding, suggestRules } from "@cuebox/core/use-cases/knowledge/make-rule";
import { recallDecision } from "@cuebox/core/use-cases/knowledge/recall";
import { builder } from "./builder.ts";
import { liveField } from "./live.ts";
import { mutation, required } from "./mutation.ts";
import { KnowledgeEntry, Project, Question, Ticket } from "./refs.ts";

const Reliance = builder.objectRef<RelianceRecord>("Reliance").implement({
  description: "An answer that rests on a decision.",
  fields: (t) => ({
    question: t.field({
      type: Question,
      resolve: ({ questionId }, _, { load }) => load.question(questionId),
    }),
    outdated: t.exposeBoolean("outdated", {
      description: "Its agent was told something that the decision no longer says.",
    }),
  }),
});

// Each reads all of the planner's answers.
const relianceCost = { field: 200, multiplier: 10 };

builder.objectFields(KnowledgeEntry, (t) => ({
  standing: t.exposeBoolean("standing", {
    description: "It is a rule: every agent is told it, and it answers the very same question.",
  }),
  reliedOnBy: t.field({
    type: [Ticket],
    description:
      "Its own ticket, its twins', and those with an answer that was sent from it or cites it. Also for the entries that it superseded.",
    complexity: relianceCost,
    async resolve(entry, _, { core, load }) {
      const found = await findReliance(core.database.client, entry);
      return Promise.all(
        Array.from(new Set(found.map(({ ticketId }) => ticketId)), (id) => load.ticket(id)),
      );
    },
  }),
  reliance: t.field({
    type: [Reliance],
    description: "Up to 200 of those answers, the outdated ones first.",
    complexity: relianceCost,
    resolve: (entry, _, { core }) => listReliance(core.database.client, entry),
  }),
}));

builder.objectField(Project, "hasStandingRules", (t) =>
  t.boolean({ resolve: ({ id }, _, { core }) => hasRules(core.database.client, id) }),
);

liveField("suggestedRules", {
  type: [KnowledgeEntry],
  description: "Up to 5 decisions that a human has given again in the last 7 days.",
  args: builder.args((arg) => ({ project: arg.string() })),
  resolve: (_, args, { core, actor }) => suggestRules(core, actor, args),
});

mutation("questionAnswerStandingSet", {
  type: Question,
  description: "Makes an answer's decision a standing rule, or stops it being one.",
  input: (t) => ({ question: t.id(required), standing: t.boolean(required) }),
  run: setAnswerStanding,
});

mutation("knowledgeRecall", {
  type: [Question],
  description:
    "Sends what the decision, or its successor, says now as a correction to each outdated answer.",
  input: (t) => ({
    entry: t.id(required),
    questions: t.idList({ description: "Only these. By default, all that are outdated." }),
    text: t.string({ description: "Words to send in place of the entry's." }),
  }),
  run: recallDecision,
});
