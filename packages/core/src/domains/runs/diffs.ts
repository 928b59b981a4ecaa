// What a ticket's branch changes, as its last run saw it.
import { hash } from "node:crypto";
import type { Queries } from "@cuebox/db/database";
import { Prisma, type TicketDiff } from "@cuebox/db/generated/client";
import { z } from "zod";
import { anyText, commitId, list } from "../../base/fields.ts";
import { limits } from "../../base/limits.ts";
import { findHead, findReviewedCommit } from "../questions/verdicts.ts";

const paths = list(anyText(limits.path), 10_000).default([]);
const patchFields = z.object({ patch: anyText(limits.patch), omitted: paths });
const sinceReview = patchFields.extend({ from: commitId });

export const diffInput = patchFields.extend({
  summary: anyText(limits.context),
  complete: z.boolean(),
  generated: paths,
  sinceReview: sinceReview.optional(),
});

export type DiffRecord = Omit<TicketDiff, "patch" | "sinceReview">;
export type DiffSinceReview = z.output<typeof sinceReview>;

export async function saveDiff(
  queries: Queries,
  ticketId: string,
  diff: z.output<typeof diffInput>,
): Promise<void> {
  const fingerprint = hash("sha1", JSON.stringify(diff));
  const data = { ...diff, fingerprint, sinceReview: diff.sinceReview ?? Prisma.DbNull };
  await queries.ticketDiff.upsert({
    where: { ticketId },
    create: { ...data, ticketId },
    update: data,
    select: { ticketId: true },
  });
}

/** Without the patches, which a live page would otherwise read again at every change. */
export function findDiff(queries: Queries, ticketId: string): Promise<DiffRecord | null> {
  return queries.ticketDiff.findUnique({
    where: { ticketId },
    omit: { patch: true, sinceReview: true },
  });
}

export async function readPatch(queries: Queries, ticketId: string): Promise<string> {
  const where = { ticketId };
  return (await queries.ticketDiff.findUniqueOrThrow({ where, select: { patch: true } })).patch;
}

/** Null before the first verdict, and if the runner could not tell. */
export async function readSinceReview(
  queries: Queries,
  ticketId: string,
): Promise<DiffSinceReview | null> {
  const from = await findReviewedCommit(queries, ticketId);
  if (!from) return null;
  if (from === (await findHead(queries, ticketId))) return { from, patch: "", omitted: [] };
  const where = { ticketId };
  const stored = await queries.ticketDiff.findUnique({ where, select: { sinceReview: true } });
  const since = sinceReview.nullish().parse(stored?.sinceReview);
  return since?.from === from ? since : null;
}
