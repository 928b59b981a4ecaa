// What a pull request says of a ticket. It is plain text, and the runner makes it safe for GitHub.
import type { Queries } from "@cuebox/db/database";
import type { Pipeline } from "../projects/pipeline.ts";

export interface WorkDescription {
  summaries: string[];
  decisions: { title: string; text: string }[];
  assumptions: { text: string; isConfirmed: boolean }[];
}

const most = { summaries: 10, others: 100 };

export async function describeWork(
  queries: Queries,
  ticketId: string,
  [first]: Pipeline,
): Promise<WorkDescription> {
  // The first stage builds, and each later round of it says only what that round changed.
  const reports = await queries.stageReport.findMany({
    where: { ticketId, outcome: "DONE", OR: [{ stage: null }, { stage: first.name }] },
    select: { summary: true },
    orderBy: { id: "asc" },
    take: most.summaries,
  });
  const decisions = await queries.knowledgeEntry.findMany({
    where: { kind: "DECISION", supersededAt: null, tickets: { some: { ticketId } } },
    select: { title: true, answerText: true, body: true },
    orderBy: { id: "asc" },
    take: most.others,
  });
  const assumptions = await queries.assumption.findMany({
    where: { ticketId, review: { not: "REJECTED" } },
    select: { text: true, review: true },
    orderBy: { id: "asc" },
    take: most.others,
  });
  return {
    summaries: [...new Set(reports.map(({ summary }) => summary))],
    decisions: decisions.map(({ title, answerText, body }) => ({
      title,
      text: answerText ?? body,
    })),
    assumptions: assumptions.map(({ text, review }) => ({
      text,
      isConfirmed: review === "CONFIRMED",
    })),
  };
}
