import type { Queries } from "@cuebox/db/database";
import { Prisma } from "@cuebox/db/generated/client";
import type { QuestionKind, QuestionStatus, TicketState } from "@cuebox/db/generated/enums";
import { onePlan } from "@cuebox/db/sql";
import { questionKey } from "../questions/key.ts";
import type { CallingAgent } from "./identify-agent.ts";

/** A question as agents see it: open until its answer is released. */
export interface BriefedQuestion {
  id: string;
  key: string;
  prompt: string;
  kind: QuestionKind;
  blocking: boolean;
  /** It was blocking, until work went ahead on its recommendation. */
  isPresumed: boolean;
  status: QuestionStatus;
  recommendedAnswer: string | null;
  answer: string | null;
  /** It was answered after the last version of an analysis's report. */
  afterReport: boolean;
  windowEndsAt: Date | null;
  isSystemQuestion: boolean;
  askedByCaller: boolean;
  hasLiveAsker: boolean;
}

export interface NewAnswer {
  answerId: string;
  questionId: string;
  ticket: string;
  key: string;
  prompt: string;
  answer: string;
  /** The column of its answer. */
  images: unknown;
  /** It changes what the agent went ahead on. */
  correction: boolean;
  /** This agent was sent it before, and gets it once more in case that was lost. */
  repeat: boolean;
}

/** What an agent is told after each call. */
export interface Briefing {
  ticket: string;
  ticketState: TicketState;
  stage: string | null;
  /** The agent is a run's: it ends its turn, and does not wait. */
  underRunner: boolean;
  questions: BriefedQuestion[];
  newAnswers: NewAnswer[];
}

interface Row extends Omit<BriefedQuestion, "id" | "key"> {
  ticket: string;
  ticketState: TicketState;
  stage: string | null;
  correction: boolean;
  /** Null on the one row of a ticket without questions. */
  id: string | null;
  number: number;
  answerId: string | null;
  images: unknown;
  isNew: boolean;
  repeat: boolean;
  /** Only on the first row. */
  fromOtherTickets: NewAnswer[] | null;
}

// The rest follow on later results.
const mostFromOtherTickets = 20;

/**
 * The answers that are on their way to the agent, except those of one ticket. Only those within
 * the limit are looked up, so that a long outbox costs little more than a short one.
 */
function selectOutbox(agentId: string, ticketId: string | null): Prisma.Sql {
  const half = (repeat: "true" | "false"): Prisma.Sql => Prisma.sql`
    (SELECT "answerId", ${Prisma.raw(repeat)} AS repeat FROM "Delivery"
     WHERE "agentId" = ${agentId}::uuid AND "inOutbox" AND ("deliveredAt" IS NOT NULL) = ${Prisma.raw(repeat)}
     ORDER BY "answerId" OFFSET 0)`;
  return Prisma.sql`
    SELECT d.*, carried.* FROM (${half("false")} UNION ALL ${half("true")}) d, LATERAL (
      SELECT q.id AS "questionId", 'Q' || q.number AS key, q.prompt, a.text AS answer, a.images, a.correction,
             (SELECT key FROM "Ticket" WHERE id = q."ticketId") AS ticket
      FROM "Answer" a JOIN "Question" q ON q.id = a."questionId"
      WHERE a.id = d."answerId" AND q."ticketId" IS DISTINCT FROM ${ticketId}::uuid OFFSET 0
    ) carried
    LIMIT ${Prisma.raw(String(mostFromOtherTickets))}`;
}

export function readOutbox(queries: Queries, agentId: string): Promise<NewAnswer[]> {
  return queries.$queryRaw<NewAnswer[]>(selectOutbox(agentId, null));
}

/**
 * One statement, so that the ticket, its questions and their answers agree with each other. A run
 * starts knowing nothing, so every answer is new to it. An attached session gets those that no
 * agent has received.
 */
function readTicket(
  queries: Queries,
  agentId: string,
  ticketId: string,
  isRun: boolean,
): Promise<Row[]> {
  return queries.$queryRaw<Row[]>`
    ${onePlan} SELECT t.key AS ticket, t.state AS "ticketState", t.stage, a.correction,
           COALESCE(t.type = 'ANALYSIS' AND a."reportVersion" = (
             SELECT version FROM "Document" WHERE "ticketId" = ${ticketId}::uuid ORDER BY id LIMIT 1
           ), false) AS "afterReport",
           q.origin = 'SYSTEM' AS "isSystemQuestion", q.id, q.number, q.prompt, q.kind, q.status,
           q.presumption IS NOT DISTINCT FROM 'MADE' AS "isPresumed", q.blocking AND q.presumption IS DISTINCT FROM 'MADE' AS blocking,
           q."recommendedAnswer", q."windowEndsAt",
           a.id AS "answerId", a.text AS answer, a.images, mine."deliveredAt" IS NOT NULL AS repeat,
           COALESCE(mine."inOutbox", ${isRun}::boolean OR NOT EXISTS (
             SELECT FROM "Delivery" WHERE "answerId" = a.id AND owed AND "deliveredAt" IS NOT NULL OFFSET 0
           )) OR COALESCE(askers.stranded, false) AS "isNew",
           COALESCE(askers.caller, false) AS "askedByCaller", COALESCE(askers.live, false) AS "hasLiveAsker",
           CASE WHEN COALESCE(q.number, 1) = 1 THEN (
             SELECT json_agg(r ORDER BY r.repeat, r."answerId") FROM (${selectOutbox(agentId, ticketId)}) r
           ) END AS "fromOtherTickets"
    FROM "Ticket" t
    LEFT JOIN "Question" q ON q."ticketId" = t.id
    LEFT JOIN "Answer" a ON a."questionId" = q.id AND a."releasedAt" IS NOT NULL
    LEFT JOIN "Delivery" mine ON mine."answerId" = a.id AND mine."agentId" = ${agentId}::uuid
    LEFT JOIN LATERAL (
      SELECT bool_or(g.id = ${agentId}::uuid) AS caller,
             bool_or(g."presentUntil" IS NOT NULL AND NOT g.parked) AS live,
             bool_or(d.owed AND d."deliveredAt" IS NULL AND g."presentUntil" IS NULL) AS stranded
      FROM "Asker" k
      JOIN "Agent" g ON g.id = k."agentId"
      LEFT JOIN "Delivery" d ON d."answerId" = a.id AND d."agentId" = g.id
      WHERE k."questionId" = q.id
    ) askers ON true
    WHERE t.id = ${ticketId}::uuid
    ORDER BY q.number`;
}

export async function brief(
  queries: Queries,
  agent: Pick<CallingAgent, "id" | "token">,
  ticketId: string,
): Promise<Briefing> {
  const underRunner = agent.token.run !== undefined;
  const rows = await readTicket(queries, agent.id, ticketId, underRunner);
  const [first] = rows;
  if (!first) throw new Error(`Ticket ${ticketId} is referred to but does not exist.`);
  const { ticket, ticketState, stage } = first;

  const questions: BriefedQuestion[] = [];
  const newAnswers: NewAnswer[] = [];
  for (const row of rows) {
    const { id, prompt, answerId, answer, images, repeat, correction } = row;
    if (id === null) continue;
    const key = questionKey(row);
    const held = row.status === "ANSWERED" && answer === null;
    questions.push({ ...row, id, key, status: held ? "OPEN" : row.status });
    if (answerId !== null && answer !== null && row.isNew) {
      newAnswers.push({
        answerId,
        questionId: id,
        ticket,
        key,
        prompt,
        answer,
        images,
        repeat,
        correction,
      });
    }
  }
  return {
    ticket,
    ticketState,
    stage,
    underRunner,
    questions,
    newAnswers: [...newAnswers, ...(first.fromOtherTickets ?? [])],
  };
}
