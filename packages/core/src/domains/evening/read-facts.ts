import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type {
  ReadingState,
  ReviewMode,
  TicketPriority,
  TicketType,
} from "@cuebox/db/generated/enums";
import { isPresumable } from "../planner/topics.ts";
import { type Pipeline, pipelineOf } from "../projects/pipeline.ts";
import { questionKey } from "../questions/key.ts";
import { blocksTicket } from "../questions/windows.ts";
import { findTokensLeft } from "../runs/budgets.ts";
import { halting } from "../runs/claimable.ts";
import { firstRestEnd } from "../runs/rests.ts";
import { effectivePriority, joinRaised } from "../tickets/priority.ts";
import { afterReport } from "../tickets/transitions.ts";
import { readBaseCheck } from "./base-check.ts";
import type { NightFacts, QuestionFacts, TicketFacts } from "./facts.ts";
import { fingerprint, isReadable } from "./readings.ts";

/** With what is shown of it besides. */
export interface ListedTicket extends TicketFacts {
  title: string;
  priority: TicketPriority;
  isReadable: boolean;
  /** Null also if it has changed since it was read. */
  reading: {
    state: ReadingState;
    note: string | null;
    questions: number;
    tokensUsed: number;
  } | null;
}

interface Row extends Omit<ListedTicket, "questions" | "needsReview"> {
  id: string;
  type: TicketType;
  stage: string | null;
  reviewMode: ReviewMode;
  wasSentBack: boolean;
}

const ticketsInMedian = 20;

function meetsHuman(pipeline: Pipeline, { stage, reviewMode }: Row): boolean {
  for (let at = stage; ;) {
    const move = afterReport(pipeline, { stage: at, outcome: "DONE" }, reviewMode);
    if (move?.state !== "READY") return move?.state === "IN_REVIEW";
    at = move.stage ?? null;
  }
}

function readTickets(queries: Queries, projectId: string): Promise<Row[]> {
  const reading = Prisma.sql`
    SELECT json_build_object('state', r.state, 'note', r.note, 'questions', r.questions, 'tokensUsed', r."tokensUsed")
    FROM "Reading" r WHERE r."ticketId" = t.id AND (r.state <> 'READ' OR r.fingerprint = ${fingerprint})`;
  return queries.$queryRaw<Row[]>`
    SELECT t.id, t.key, t.title, t.type, t.priority, t.state, t.stage, t.provisional,
      t.built OR t.state = 'IN_REVIEW' AS "isBuilt",
      t.type <> 'ANALYSIS' AND (t.state <> 'IN_REVIEW' OR t.driver IS NOT NULL) AS "canBeBuiltOn",
      COALESCE(t."reviewMode", p."reviewMode") AS "reviewMode",
      t."tokensUsed" >= GREATEST(t."tokenBudget", p."ticketTokenBudget") AS "hasSpentBudget",
      (SELECT name FROM "Runner" WHERE id = t."pinnedRunnerId" AND "presentUntil" IS NULL) AS "offlineKeeper",
      EXISTS (SELECT FROM "TicketLanding" WHERE "ticketId" = t.id AND state = 'SENT_BACK') AS "wasSentBack",
      (SELECT COALESCE(json_agg(json_build_object('key', b.key, 'state', b.state) ORDER BY b.number), '[]')
       FROM "TicketLink" l JOIN "Ticket" b ON b.id = l."fromId"
       WHERE l."toId" = t.id AND l.kind = 'BLOCKS' AND b.state NOT IN ('DONE', 'CANCELLED')) AS blockers,
      (${isReadable}) AS "isReadable", (${reading}) AS reading
    FROM "Ticket" t JOIN "Project" p ON p.id = t."projectId" ${joinRaised(projectId)}
    WHERE t."projectId" = ${projectId}::uuid AND t.driver IS DISTINCT FROM 'ATTACHED'
      AND t.state IN ('READY', 'NEEDS_REVISION', 'IN_PROGRESS', 'WAITING_FOR_ANSWER', 'IN_REVIEW')
    ORDER BY ${effectivePriority}, t.number`;
}

/** By the ticket's id. */
async function readQuestions(
  queries: Queries,
  projectId: string,
): Promise<Map<string, QuestionFacts[]>> {
  const open = await queries.question.findMany({
    where: { projectId, inboxTier: { not: null }, OR: [blocksTicket, { presumption: "MADE" }] },
    include: { ticket: { select: { type: true } } },
    orderBy: { number: "asc" },
  });
  const byTicket = new Map<string, QuestionFacts[]>();
  for (const question of open) {
    const { id, ticketId, prompt, purpose, route } = question;
    if (purpose === "REVIEW") continue;
    const facts = {
      id,
      key: questionKey(question),
      prompt,
      isWithPlanner: route === "PLANNER",
      isPresumable: isPresumable(question, question.ticket),
      isPresumed: question.presumption === "MADE",
    };
    byTicket.set(ticketId, [...(byTicket.get(ticketId) ?? []), facts]);
  }
  return byTicket;
}

async function findUsualTokens(queries: Queries, projectId: string): Promise<number | null> {
  const finished = await queries.ticket.findMany({
    where: { projectId, state: "DONE", driver: "RUNNER", tokensUsed: { gt: 0 } },
    select: { tokensUsed: true },
    orderBy: { number: "desc" },
    take: ticketsInMedian,
  });
  const sorted = finished.map(({ tokensUsed }) => tokensUsed).toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? null;
}

export async function readFacts(
  queries: Queries,
  projectId: string,
  now: Date,
): Promise<NightFacts<ListedTicket>> {
  const project = await queries.project.findUniqueOrThrow({ where: { id: projectId } });
  const online = await queries.runner.findMany({
    where: { projectId, presentUntil: { not: null }, onlyTicket: null },
    include: { rests: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
  const working = online.filter(({ slots }) => slots > 0);
  const runners = working.length > 0 ? working : online;
  const rows = await readTickets(queries, projectId);
  const questions = await readQuestions(queries, projectId);
  const pipelines = new Map<TicketType, Pipeline>();
  const tickets = rows.map((row) => {
    const { type } = row;
    const pipeline = pipelines.get(type) ?? pipelineOf({ type, pipelines: project.pipelines });
    pipelines.set(type, pipeline);
    const needsReview = row.wasSentBack || meetsHuman(pipeline, row);
    return Object.assign(row, { needsReview, questions: questions.get(row.id) ?? [] });
  });
  return {
    now,
    workAhead: project.workAhead,
    paused: project.paused,
    halt: await queries.question.findFirst({
      where: { ...halting, projectId, status: "OPEN" },
      select: { prompt: true },
    }),
    runners: runners.map((runner) =>
      Object.assign(runner, {
        onlyReads: runner.slots === 0,
        restsUntil: firstRestEnd([runner], now),
        base: readBaseCheck(runner.baseCheck, project),
      }),
    ),
    tokensLeftToday: await findTokensLeft(queries, project, now),
    ticketBudget: project.ticketTokenBudget,
    usualTokens: await findUsualTokens(queries, projectId),
    tickets,
  };
}
