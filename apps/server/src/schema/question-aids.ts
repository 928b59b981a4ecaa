// What helps a person through the inbox, and changes nothing for an agent.
import { findSettlingDecision } from "@cuebox/core/domains/inbox/settling-decision";
import { findSimilarQuestions } from "@cuebox/core/domains/inbox/similar-questions";
import { findRelatedDecisions } from "@cuebox/core/domains/knowledge/related-decisions";
import { answerOrBody, gistOf } from "@cuebox/core/domains/knowledge/search-entries";
import { describeDecision } from "@cuebox/core/domains/questions/decided";
import { markQuestions, snoozeQuestion } from "@cuebox/core/use-cases/inbox/marks";
import { builder } from "./builder.ts";
import { mutation, required } from "./mutation.ts";
import { KnowledgeEntry, Question } from "./refs.ts";

// Each is a search, so a page of questions cannot ask for one for every row.
const searchCost = { field: 5000, multiplier: 1 };

builder.objectFields(Question, (t) => ({
  unread: t.boolean({
    description: "For the viewer. A closed question is never unread.",
    resolve: async ({ id, status }, _, { load }) =>
      status === "OPEN" && !(await load.mark(id))?.read,
  }),
  snoozedUntil: t.field({
    type: "DateTime",
    nullable: true,
    description: "For the viewer.",
    resolve: async ({ id, status }, _, { load }) =>
      status === "OPEN" ? (await load.mark(id))?.snoozedUntil : null,
  }),
  similar: t.field({
    type: [Question],
    description: "Up to 5 open questions of the project that look alike.",
    complexity: { ...searchCost, multiplier: 5 },
    resolve: (question, _, { core }) => findSimilarQuestions(core, question),
  }),
  settledBy: t.field({
    type: KnowledgeEntry,
    nullable: true,
    description: "While it is open: a current decision on what seems to be the same question.",
    complexity: searchCost,
    resolve: (question, _, { core }) => findSettlingDecision(core, question),
  }),
  relatedDecisions: t.field({
    type: [KnowledgeEntry],
    description: "Up to 3 current decisions, the closest first.",
    complexity: searchCost,
    resolve: async ({ projectId, prompt }, _, { core }) =>
      (await findRelatedDecisions(core, projectId, [prompt])).map(({ entry }) => entry),
  }),
}));

builder.objectField(KnowledgeEntry, "answerOrBody", (t) =>
  t.string({
    description: "The answer, for a decision that came from one. Otherwise the whole body.",
    resolve: answerOrBody,
  }),
);

builder.objectField(KnowledgeEntry, "gist", (t) =>
  t.string({
    description: "Like `answerOrBody`, but of a decision record only its section on the decision.",
    resolve: gistOf,
  }),
);

builder.objectField(KnowledgeEntry, "askedWith", (t) =>
  t.string({
    description:
      "For a decision that came from an answer: its question's context, and what the chosen labels stood for.",
    complexity: 20,
    resolve: (entry, _, { core }) => describeDecision(core.database.client, entry, gistOf(entry)),
  }),
);

mutation("questionsMark", {
  type: [Question],
  description: "Marks up to 200 as read or unread. Ids that name nothing readable are left out.",
  input: (t) => ({ questions: t.idList(required), read: t.boolean(required) }),
  run: markQuestions,
});

mutation("questionSnooze", {
  type: Question,
  description: "Hides it from the viewer's inbox and counts. With no time, brings it back.",
  input: (t) => ({ question: t.id(required), until: t.field({ type: "DateTime" }) }),
  run: snoozeQuestion,
});
