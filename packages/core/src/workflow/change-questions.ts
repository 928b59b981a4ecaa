import type { Prisma } from "@cuebox/db/generated/client";
import type { QuestionRoute } from "@cuebox/db/generated/enums";
import { asJson, onePlan } from "@cuebox/db/sql";
import { addSeconds } from "../base/clock.ts";
import { hashWording } from "../base/wording.ts";
import type { Write } from "../base/write.ts";
import type { EntryRecord } from "../domains/knowledge/read-entries.ts";
import { findRule } from "../domains/knowledge/standing.ts";
import { queueAttempts } from "../domains/planner/attempts.ts";
import { whyForHuman } from "../domains/planner/topics.ts";
import { aboutQuestion } from "../domains/questions/key.ts";
import {
  isHeld,
  type KnownQuestion,
  type Plan,
  type Planned,
  type StoredQuestion,
  type TicketFacts,
} from "../domains/questions/plan-changes.ts";
import { keepImages } from "../domains/questions/question-images.ts";
import type { NewQuestion } from "../domains/questions/question-input.ts";
import { inboxTier } from "../domains/questions/tier.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { describeState, isResolved } from "../domains/tickets/states.ts";
import { answerByRule } from "./answer-by-rule.ts";
import { releaseHeldAnswers } from "./release-answers.ts";

export function loadStoredQuestions(write: Write, ticketId: string): Promise<StoredQuestion[]> {
  return write.queries.$queryRaw<StoredQuestion[]>`
    ${onePlan} SELECT q.id, q.number, q.prompt, q.kind, q.blocking, q."recommendedAnswer", q.origin, q.presumption,
           q.status, q."detailsHash", q."windowEndsAt", a."releasedAt"
    FROM "Question" q LEFT JOIN "Answer" a ON a."questionId" = q.id
    WHERE q."ticketId" = ${ticketId}::uuid
    ORDER BY q.number`;
}

/** A question has a window exactly while it blocks its ticket. */
function inboxColumns(
  write: Write,
  ticket: LockedTicket,
  question: KnownQuestion,
  route: QuestionRoute,
  stored?: StoredQuestion,
): { route?: QuestionRoute; inboxTier: number | null; windowEndsAt: Date | null } {
  if (question.status !== "OPEN") return { inboxTier: null, windowEndsAt: null };
  const { blocking } = question;
  const windowEndsAt = stored?.windowEndsAt ?? addSeconds(write.now, ticket.answerWindowSeconds);
  return {
    route,
    inboxTier: inboxTier({ route, blocking }, ticket.state),
    windowEndsAt: blocking ? windowEndsAt : null,
  };
}

async function newRow(
  write: Write,
  ticket: LockedTicket,
  question: KnownQuestion,
  added: NewQuestion,
  route: QuestionRoute,
): Promise<Prisma.QuestionCreateManyInput> {
  const { id, number, blocking, origin, status, detailsHash } = question;
  return {
    ...added,
    ...inboxColumns(write, ticket, question, route),
    id,
    number,
    blocking,
    origin,
    status,
    detailsHash,
    promptHash: hashWording(added.prompt),
    suggestedAnswers: added.suggestedAnswers.map(({ images: _, ...suggestion }) => suggestion),
    images: await keepImages(write, ticket.projectId, added),
    ticketId: ticket.id,
    projectId: ticket.projectId,
    revision: 1,
    route,
    inboxRank: -ticket.waitingBehind,
    createdAt: write.now,
  };
}

async function saveChange(
  write: Write,
  ticket: LockedTicket,
  { question, stored, changedFields }: Planned<StoredQuestion>,
): Promise<void> {
  const { id, prompt, kind, blocking, recommendedAnswer, status } = question;
  await write.queries.question.updateMany({
    where: { id },
    data: {
      // Whatever the planner is working out is about the old wording.
      ...inboxColumns(write, ticket, question, "HUMAN", stored),
      prompt,
      ...(changedFields.has("prompt") && { promptHash: hashWording(prompt), twinSet: null }),
      kind,
      blocking,
      recommendedAnswer,
      status,
      presumption: stored?.presumption === "MADE" ? undefined : null,
      revision: { increment: 1 },
    },
  });
  const about = aboutQuestion(question);
  if (status === "WITHDRAWN") write.record(ticket, { type: "question.withdrawn", ...about });
  else write.record(ticket, { type: "question.updated", ...about, fields: [...changedFields] });
}

interface Asker {
  agentId?: string;
  /** An agent asks for a run that has yet to start, and will itself be gone by then. */
  isAskedAhead?: boolean;
  attemptSeconds?: number | undefined;
}

export async function applyPlan(
  write: Write,
  ticket: LockedTicket,
  { touched, asked }: Plan<StoredQuestion>,
  { agentId, isAskedAhead, attemptSeconds }: Asker,
): Promise<void> {
  const news = touched.flatMap(({ question, added }) =>
    added ? [{ question, added, reason: attemptSeconds ? whyForHuman(added) : null }] : [],
  );
  const ruled = new Map<string, EntryRecord>();
  for (const { question } of ticket.hasRules && (agentId ?? isAskedAhead) ? news : []) {
    const rule = await findRule(write.queries, ticket.projectId, question);
    if (rule) ruled.set(question.id, rule);
  }
  const rows: Prisma.QuestionCreateManyInput[] = [];
  for (const { question, added, reason } of news) {
    const route = attemptSeconds && !reason ? "PLANNER" : "HUMAN";
    rows.push(await newRow(write, ticket, question, added, route));
  }
  // Before any release, so that an agent that repeats a held question is owed its answer too.
  const awaited = agentId ? asked.filter((question) => question.releasedAt === null) : [];
  if (rows.length + awaited.length > 0) {
    const newAskers = await write.queries.$executeRaw`
      WITH added AS (
        INSERT INTO "Question" SELECT * FROM jsonb_populate_recordset(NULL::"Question", ${asJson(rows)})
      )
      INSERT INTO "Asker" ("questionId", "agentId")
      SELECT id::uuid, ${agentId ?? null}::uuid FROM jsonb_array_elements_text(${asJson(awaited.map(({ id }) => id))}) AS id
      ON CONFLICT DO NOTHING`;
    if (newAskers > 0) write.changedProject(ticket.projectId);
  }
  const attempted = news.filter(({ question }) => !ruled.has(question.id));
  if (attempted.length > 0 && attemptSeconds) {
    await queueAttempts(
      write,
      attempted.map(({ question, reason }) => ({
        ...question,
        projectId: ticket.projectId,
        reason,
      })),
      attemptSeconds,
    );
  }

  const held = touched.flatMap(({ stored }) => (stored && isHeld(stored) ? [stored.id] : []));
  if (held.length > 0) await releaseHeldAnswers(write, ticket, { questionId: { in: held } });
  for (const change of touched) if (change.stored) await saveChange(write, ticket, change);
  for (const row of rows) write.record(ticket, { type: "question.asked", ...aboutQuestion(row) });
  for (const [id, rule] of ruled) await answerByRule(write, ticket, id, rule);
}

export function factsOf(ticket: LockedTicket, now: Date): TicketFacts {
  return {
    asker: "AGENT",
    key: ticket.key,
    closedBecause: isResolved(ticket.state)
      ? `${ticket.key} is ${describeState(ticket.state)} and takes no new questions. Stop working on it, or ask your user to reopen it.`
      : null,
    // One such ticket sees many unrelated tasks, and "Shall I deploy?" is not the same next week.
    duplicatesSince: ticket.checkoutHash ? addSeconds(now, -ticket.answerWindowSeconds) : null,
  };
}
