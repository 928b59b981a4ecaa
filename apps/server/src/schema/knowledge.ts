import {
  findEntry,
  listEntries,
  readEarlierBody,
  type VersionRecord,
} from "@cuebox/core/domains/knowledge/read-entries";
import { excerptOf, searchEntries } from "@cuebox/core/domains/knowledge/search-entries";
import {
  createEntry,
  supersedeEntry,
  updateEntry,
} from "@cuebox/core/use-cases/knowledge/write-entries";
import { builder, pageCost } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { liveField } from "./live.ts";
import { mutation, repeatNote, required } from "./mutation.ts";
import { KnowledgeEntry, Person, Project, Ticket } from "./refs.ts";

const KnowledgeKind = builder.enumType("KnowledgeKind", {
  values: ["DECISION", "DOCUMENT", "NOTE"] as const,
});
const KnowledgeConnection = connectionOf("KnowledgeConnection", KnowledgeEntry);

const KnowledgeVersion = builder.objectRef<VersionRecord>("KnowledgeVersion").implement({
  fields: (t) => ({
    version: t.exposeInt("version"),
    title: t.exposeString("title"),
    body: t.string({
      complexity: 50,
      resolve: (version, _, { core }) => readEarlierBody(core, version),
    }),
    author: t.field({
      type: Person,
      nullable: true,
      resolve: ({ authorId }, _, { load }) => (authorId ? load.person(authorId) : null),
    }),
    updatedAt: t.expose("updatedAt", { type: "DateTime" }),
  }),
});

KnowledgeEntry.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    project: t.field({
      type: Project,
      resolve: ({ projectId }, _, { load }) => load.project(projectId),
    }),
    kind: t.expose("kind", { type: KnowledgeKind }),
    title: t.exposeString("title"),
    body: t.exposeString("body", { description: "Markdown." }),
    excerpt: t.string({
      description:
        "A decision's answer, or else the passage that fits the query, in 300 characters.",
      args: { query: t.arg.string() },
      resolve: (entry, { query }) => excerptOf(entry, query ?? ""),
    }),
    repositoryPath: t.exposeString("repositoryPath", {
      nullable: true,
      description: "Set if it follows that file of the base branch, and so is edited there.",
    }),
    version: t.exposeInt("version"),
    earlierVersions: t.field({
      type: [KnowledgeVersion],
      description: "Newest first.",
      resolve: ({ id }, _, { load }) => load.earlierVersions(id),
    }),
    author: t.field({
      type: Person,
      nullable: true,
      description: "Of the latest version. Null for the planner, and for a repository's file.",
      resolve: ({ authorId }, _, { load }) => (authorId ? load.person(authorId) : null),
    }),
    tickets: t.field({
      type: [Ticket],
      resolve: async ({ id }, _, { load }) =>
        Promise.all((await load.entryLinks(id)).map(({ ticketId }) => load.ticket(ticketId))),
    }),
    questionId: t.id({
      nullable: true,
      description: "The question whose present answer it records.",
      resolve: async ({ id }, _, { load }) => (await load.decidedQuestion(id))?.questionId,
    }),
    superseded: t.boolean({ resolve: ({ supersededAt }) => supersededAt !== null }),
    supersededBy: t.field({
      type: KnowledgeEntry,
      nullable: true,
      resolve: ({ supersededById }, _, { load }) =>
        supersededById ? load.entry(supersededById) : null,
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    updatedAt: t.expose("updatedAt", { type: "DateTime" }),
  }),
});

builder.objectFields(Project, (t) => ({
  knowledge: t.field({
    type: KnowledgeConnection,
    description: "Newest first: the current entries, or else the superseded ones.",
    args: {
      first: t.arg.int(),
      after: t.arg.string(),
      kind: t.arg({ type: KnowledgeKind }),
      superseded: t.arg.boolean(),
      standing: t.arg.boolean(),
    },
    complexity: pageCost,
    resolve: ({ id }, args, { core }) => listEntries(core, id, args),
  }),
  knowledgeSearch: t.field({
    type: [KnowledgeEntry],
    description: "Current entries, best first. The query may be a whole question.",
    args: { query: t.arg.string(required), first: t.arg.int() },
    complexity: (args) => ({ ...pageCost(args), field: 2000 }),
    resolve: ({ id }, args, { core }) => searchEntries(core, id, args),
  }),
}));

liveField("knowledgeEntry", {
  type: KnowledgeEntry,
  nullable: true,
  args: builder.args((arg) => ({ id: arg.id({ required: true }) })),
  resolve: (_, { id }, { core, actor }) => findEntry(core, actor, id),
});

mutation("knowledgeCreate", {
  type: KnowledgeEntry,
  input: (t) => ({
    project: t.string(required),
    kind: t.field({ type: KnowledgeKind, ...required }),
    title: t.string(required),
    body: t.string(required),
    tickets: t.stringList(),
    supersedes: t.id(),
    requestId: t.string({ description: repeatNote }),
  }),
  run: createEntry,
});

mutation("knowledgeUpdate", {
  type: KnowledgeEntry,
  description: "Saves a new version. No agent is told: for that, use `knowledgeRecall`.",
  input: (t) => ({
    entry: t.id(required),
    version: t.int({ description: "The version that was edited. Any other is refused." }),
    title: t.string(),
    body: t.string(),
    standing: t.boolean({ description: "Makes it a standing rule, or stops it being one." }),
    tickets: t.stringList(),
  }),
  run: updateEntry,
});

mutation("knowledgeSupersede", {
  type: KnowledgeEntry,
  description: "It stays on the record, and is never offered as current again.",
  input: (t) => ({ entry: t.id(required), by: t.id() }),
  run: supersedeEntry,
});
