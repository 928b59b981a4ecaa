// What humans have said in a ticket's reviews.
import type { Queries } from "@cuebox/db/database";
import { type LineComment, readLineComments } from "./line-comments.ts";

export interface Verdict {
  approved: boolean;
  words: string;
  comments: LineComment[];
  /** Null if the ticket had pushed nothing, and for a verdict of an early release. */
  commit: string | null;
  authorName: string;
  at: Date;
}

/** The released ones, oldest first. */
export async function listVerdicts(queries: Queries, ticketId: string): Promise<Verdict[]> {
  const answers = await queries.answer.findMany({
    where: { question: { ticketId, purpose: "REVIEW" }, releasedAt: { not: null } },
    include: { author: { select: { name: true } } },
    orderBy: { id: "asc" },
  });
  return answers.map(({ action, words, comments, commit, author, createdAt }) => ({
    approved: action === "APPROVE",
    words,
    comments: readLineComments(comments),
    commit,
    authorName: author?.name ?? "",
    at: createdAt,
  }));
}

/** The commit that a human last gave a verdict on. */
export async function findReviewedCommit(
  queries: Queries,
  ticketId: string,
): Promise<string | null> {
  const last = await queries.answer.findFirst({
    where: { question: { ticketId }, commit: { not: null }, releasedAt: { not: null } },
    select: { commit: true },
    orderBy: { id: "desc" },
  });
  return last?.commit ?? null;
}

export async function findHead(queries: Queries, id: string): Promise<string | null> {
  return (await queries.ticket.findUniqueOrThrow({ where: { id }, select: { head: true } })).head;
}
