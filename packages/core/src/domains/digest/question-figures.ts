import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type { Period } from "./period.ts";
import { type Slice, slicePeriod } from "./slices.ts";

export interface CountedSlice extends Slice {
  asked: number;
  answeredByHumans: number;
  answeredByPlanner: number;
}

export interface Answerer {
  /** Null for the planner. */
  name: string | null;
  count: number;
}

function inPeriod(time: string, { from, to, projectIds }: Period): Prisma.Sql {
  return Prisma.sql`${Prisma.raw(time)} >= ${from}::timestamp AND ${Prisma.raw(time)} < ${to}::timestamp
    AND q."projectId" = ANY (${projectIds}::uuid[])`;
}

export function findAnswerers(queries: Queries, period: Period): Promise<Answerer[]> {
  return queries.$queryRaw<Answerer[]>`
    SELECT u.name, count(*)::int AS count
    FROM "Answer" a JOIN "Question" q ON q.id = a."questionId" LEFT JOIN "User" u ON u.id = a."authorId"
    WHERE ${inPeriod('a."createdAt"', period)} AND a."givenBy" <> 'RULE'
    GROUP BY u.id ORDER BY count DESC, u.name`;
}

export async function countBySlice(queries: Queries, period: Period): Promise<CountedSlice[]> {
  const slices = await slicePeriod(period.from, period.to, period.timeZone);
  const starts = slices.map(({ from }) => from.toISOString());
  const rows = await queries.$queryRaw<{ slice: number; what: string; count: number }[]>`
    SELECT width_bucket(at, (SELECT ${starts}::text[]::timestamp[])) - 1 AS slice, what, count(*)::int AS count
    FROM (
      SELECT "createdAt" AS at, 'asked' AS what FROM "Question" q WHERE ${inPeriod('"createdAt"', period)}
      UNION ALL
      SELECT a."createdAt", "givenBy"::text
      FROM "Answer" a JOIN "Question" q ON q.id = a."questionId" WHERE ${inPeriod('a."createdAt"', period)}
    ) happened GROUP BY 1, 2`;
  const counts = new Map(rows.map(({ slice, what, count }) => [`${slice} ${what}`, count]));
  return slices.map((slice, index) => ({
    ...slice,
    asked: counts.get(`${index} asked`) ?? 0,
    answeredByHumans: counts.get(`${index} PERSON`) ?? 0,
    answeredByPlanner: counts.get(`${index} PLANNER`) ?? 0,
  }));
}

const outcomeLabels = {
  WITHDRAWN_ON_DECISION: "Withdrawn on seeing a decision",
  RULE: "Answered by a standing rule",
  PLANNER: "Answered by the planner",
  TWIN: "Answered as a twin",
  PERSON: "Answered by a human",
  WITHDRAWN: "Withdrawn for another reason",
  OPEN: "Still open",
};

export type OutcomeKind = keyof typeof outcomeLabels;
const isOutcome = (name: string): name is OutcomeKind => name in outcomeLabels;
export const outcomeKinds = Object.keys(outcomeLabels).filter(isOutcome);

export interface Outcome {
  kind: OutcomeKind;
  label: string;
  count: number;
}

/** Where the questions that were asked in the period went. An overruled answer is a human's. */
export async function countOutcomes(queries: Queries, period: Period): Promise<Outcome[]> {
  const rows = await queries.$queryRaw<{ kind: string; count: number }[]>`
    SELECT CASE WHEN a.id IS NULL AND q."sawDecision" THEN 'WITHDRAWN_ON_DECISION'
                WHEN a.id IS NULL THEN q.status::text
                WHEN a."twinGroup" IS NOT NULL AND EXISTS (
                  SELECT FROM "Answer" o WHERE o."createdAt" = a."createdAt" AND o."twinGroup" = a."twinGroup" AND o.id < a.id
                ) THEN 'TWIN'
                ELSE a."givenBy"::text END AS kind, count(*)::int AS count
    FROM "Question" q LEFT JOIN "Answer" a ON a."questionId" = q.id
    WHERE ${inPeriod('q."createdAt"', period)} GROUP BY 1`;
  return outcomeKinds.map((kind) => ({
    kind,
    label: outcomeLabels[kind],
    count: rows.find((row) => row.kind === kind)?.count ?? 0,
  }));
}
