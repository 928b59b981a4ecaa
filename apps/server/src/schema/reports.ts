import {
  type CommentReceipt,
  commentReceipt,
  commentReceiptStates,
} from "@cuebox/core/domains/reports/comment-delivery";
import {
  type DocumentVersionRecord,
  findDocument,
  readContent,
} from "@cuebox/core/domains/reports/read-documents";
import { listComments, listStageReports } from "@cuebox/core/domains/reports/read-reports";
import { builder, pageCost } from "./builder.ts";
import { connectionOf } from "./common.ts";
import { DocumentFormat, StageOutcome } from "./enums.ts";
import { required } from "./mutation.ts";
import { Comment, Document, StageReport, Ticket } from "./refs.ts";

const CommentConnection = connectionOf("CommentConnection", Comment);
const StageReportConnection = connectionOf("StageReportConnection", StageReport);

const DocumentVersion = builder.objectRef<DocumentVersionRecord>("DocumentVersion").implement({
  fields: (t) => ({
    version: t.exposeInt("version"),
    authorName: t.exposeString("authorName"),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

Document.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    title: t.exposeString("title"),
    format: t.expose("format", { type: DocumentFormat }),
    version: t.exposeInt("version"),
    versions: t.field({
      type: [DocumentVersion],
      description: "Newest first.",
      resolve: ({ id }, _, { load }) => load.documentVersions(id),
    }),
    content: t.string({
      description:
        "As the agent wrote it, so HTML must be sandboxed. By default the latest version.",
      args: { version: t.arg.int() },
      complexity: 50,
      resolve: (document, { version }, { core }) =>
        readContent(core.database.client, document, version ?? undefined),
    }),
  }),
});

const CommentReceiptState = builder.enumType("CommentReceiptState", {
  values: commentReceiptStates,
});

const Receipt = builder.objectRef<CommentReceipt>("CommentReceipt").implement({
  fields: (t) => ({
    state: t.expose("state", { type: CommentReceiptState }),
    note: t.exposeString("note", { description: "The receipt in words." }),
    deliveredAt: t.expose("deliveredAt", { type: "DateTime", nullable: true }),
  }),
});

Comment.implement({
  fields: (t) => ({
    receipt: t.field({
      type: Receipt,
      nullable: true,
      description: "Set if a person wrote it while a run was live.",
      resolve: async (comment, _, { load }) =>
        commentReceipt(comment, await load.ticket(comment.ticketId)),
    }),
    id: t.exposeID("id"),
    text: t.exposeString("text"),
    byHuman: t.exposeBoolean("byHuman"),
    authorName: t.exposeString("authorName"),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

StageReport.implement({
  fields: (t) => ({
    id: t.exposeID("id"),
    stage: t.exposeString("stage", { nullable: true }),
    outcome: t.expose("outcome", { type: StageOutcome }),
    summary: t.exposeString("summary"),
    details: t.exposeString("details", { nullable: true }),
    authorName: t.exposeString("authorName"),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
  }),
});

builder.objectFields(Ticket, (t) => {
  const paged = {
    description: "Newest first.",
    args: { first: t.arg.int(), after: t.arg.string() },
    complexity: pageCost,
  };
  return {
    documents: t.field({
      type: [Document],
      description: "Oldest first. The first of an analysis is its report.",
      resolve: ({ id }, _, { load }) => load.documents(id),
    }),
    comments: t.field({
      ...paged,
      type: CommentConnection,
      resolve: ({ id }, args, { core }) => listComments(core, id, args),
    }),
    stageReports: t.field({
      ...paged,
      type: StageReportConnection,
      resolve: ({ id }, args, { core }) => listStageReports(core, id, args),
    }),
  };
});

builder.queryField("document", (t) =>
  t.field({
    type: Document,
    nullable: true,
    args: { id: t.arg.id(required) },
    resolve: (_, { id }, { core, actor }) => findDocument(core, actor, id),
  }),
);
