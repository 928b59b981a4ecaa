// What a human reviews: a ticket's diff, and the verdicts on it.
import {
  diffSides,
  type LineComment,
  readLineComments,
} from "@cuebox/core/domains/questions/line-comments";
import { findHead, listVerdicts, type Verdict } from "@cuebox/core/domains/questions/verdicts";
import * as diffs from "@cuebox/core/domains/runs/diffs";
import { builder } from "./builder.ts";
import { required } from "./mutation.ts";
import { Answer, Ticket } from "./refs.ts";

const omittedPaths = { description: "Files whose part of the patch was too long to keep." };

const DiffSinceReview = builder.objectRef<diffs.DiffSinceReview>("DiffSinceReview").implement({
  description: "The ticket's own changes since the last verdict, without what it merged since.",
  fields: (t) => ({
    from: t.exposeString("from", { description: "The commit of that verdict." }),
    patch: t.exposeString("patch", { description: "Empty if nothing has changed." }),
    omitted: t.exposeStringList("omitted", omittedPaths),
    complete: t.boolean({ resolve: ({ omitted }) => omitted.length === 0 }),
  }),
});

const Diff = builder.objectRef<diffs.DiffRecord>("Diff").implement({
  description: "Of a ticket's branch against where it started, as of its last run.",
  fields: (t) => ({
    summary: t.exposeString("summary"),
    commit: t.string({
      nullable: true,
      description: "The commit that it shows. Name it in the verdict.",
      resolve: ({ ticketId }, _, { core }) => findHead(core.database.client, ticketId),
    }),
    patch: t.string({
      resolve: ({ ticketId }, _, { core }) => diffs.readPatch(core.database.client, ticketId),
    }),
    fingerprint: t.exposeString("fingerprint", {
      description: "It changes whenever the patch does.",
    }),
    complete: t.exposeBoolean("complete", {
      description: "False if the patch was too long to keep whole.",
    }),
    omitted: t.exposeStringList("omitted", omittedPaths),
    generated: t.exposeStringList("generated", {
      description: "Lock files, minified files, and those marked `linguist-generated`.",
    }),
    sinceReview: t.field({
      type: DiffSinceReview,
      nullable: true,
      resolve: ({ ticketId }, _, { core }) => diffs.readSinceReview(core.database.client, ticketId),
    }),
  }),
});

const DiffSide = builder.enumType("DiffSide", { values: diffSides });

const LineCommentRef = builder.objectRef<LineComment>("LineComment").implement({
  fields: (t) => ({
    path: t.exposeString("path"),
    line: t.exposeInt("line"),
    side: t.expose("side", { type: DiffSide }),
    quote: t.exposeString("quote"),
    text: t.exposeString("text"),
  }),
});

export const LineCommentInput = builder.inputType("LineCommentInput", {
  fields: (t) => ({
    path: t.string(required),
    line: t.int(required),
    side: t.field({ type: DiffSide, description: "NEW by default. OLD is for a removed line." }),
    quote: t.string({ description: "The line's text." }),
    text: t.string(required),
  }),
});

const Review = builder.objectRef<Verdict>("Review").implement({
  fields: (t) => ({
    approved: t.exposeBoolean("approved"),
    words: t.exposeString("words"),
    comments: t.expose("comments", { type: [LineCommentRef] }),
    commit: t.exposeString("commit", { nullable: true }),
    authorName: t.exposeString("authorName"),
    at: t.expose("at", { type: "DateTime" }),
  }),
});

builder.objectField(Answer, "comments", (t) =>
  t.field({
    type: [LineCommentRef],
    description: "The line comments of a verdict.",
    resolve: ({ comments }) => readLineComments(comments),
  }),
);

builder.objectFields(Ticket, (t) => ({
  diff: t.field({
    type: Diff,
    nullable: true,
    complexity: 50,
    resolve: ({ id }, _, { core }) => diffs.findDiff(core.database.client, id),
  }),
  reviews: t.field({
    type: [Review],
    description: "The verdicts that humans have given, oldest first.",
    complexity: 20,
    resolve: ({ id }, _, { core }) => listVerdicts(core.database.client, id),
  }),
}));
