import { type Answer, Prisma } from "@cuebox/db/generated/client";
import type { TicketState } from "@cuebox/db/generated/enums";
import { asJson } from "@cuebox/db/sql";
import { v7 as newId } from "uuid";
import { addSeconds } from "../base/clock.ts";
import { theServer, type Write } from "../base/write.ts";
import { holdImages, readAttached } from "../domains/images/attach-images.ts";
import { type DecisionDraft, draftDecision, draftRemark } from "../domains/knowledge/decision.ts";
import { setStanding } from "../domains/knowledge/standing.ts";
import { supersedeLatest } from "../domains/knowledge/supersede.ts";
import { actions } from "../domains/questions/actions.ts";
import { confirmsRecommendation, wentAhead } from "../domains/questions/answer-rules.ts";
import { bareText, readBorrowed } from "../domains/questions/borrowed.ts";
import { aboutQuestion, questionKey } from "../domains/questions/key.ts";
import type { QuestionRecord } from "../domains/questions/read-questions.ts";
import { takeBack } from "../domains/questions/take-back.ts";
import { findHead } from "../domains/questions/verdicts.ts";
import { openBlockingKeys } from "../domains/questions/windows.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { isResolved } from "../domains/tickets/states.ts";

/** An answer as it is first stored. */
export type AnswerRow = Omit<Answer, "releasedAt" | "decisionId" | "changesetId" | "reportVersion">;

export interface HeldAnswer extends Pick<
  Answer,
  | "id"
  | "text"
  | "action"
  | "words"
  | "givenBy"
  | "builtOn"
  | "twinGroup"
  | "borrowed"
  | "makesRule"
  | "commit"
  | "images"
  | "supersedesId"
> {
  author: { id: string; name: string } | null;
  question: Pick<
    QuestionRecord,
    | "id"
    | "ticketId"
    | "number"
    | "prompt"
    | "blocking"
    | "recommendedAnswer"
    | "presumption"
    | "origin"
    | "purpose"
  >;
}

/** Whether it changes what an agent went ahead on. */
function isCorrection(answer: HeldAnswer, state: TicketState): boolean {
  const { question, action, builtOn } = answer;
  const text = bareText(answer);
  if (action) return action === "REQUEST_CHANGES";
  if (builtOn !== null) return builtOn !== text;
  const isBuiltOn =
    wentAhead(question) || (state === "DONE" && question.recommendedAnswer !== null);
  return isBuiltOn && !confirmsRecommendation({ ...question, blocking: false }, text);
}

/** An action is about this moment, so only words that come with it are kept. A permission leaves nothing. */
function decisionFor(ticket: LockedTicket, answer: HeldAnswer): DecisionDraft | null {
  const { question, action, words } = answer;
  const source = `${ticket.key} ${questionKey(question)}`;
  const from = readBorrowed(answer.borrowed);
  if (from && "decisionId" in from) return null;
  // It is the same whichever twin is released first.
  if (from)
    return draftDecision(
      from.source,
      { ...question, prompt: from.prompt },
      { ...answer, text: from.text },
    );
  if (!action) return draftDecision(source, question, answer);
  return words && question.purpose !== "PERMISSION"
    ? draftRemark(source, actions[action].label, answer)
    : null;
}

interface Release {
  /** A move of its ticket has made the answer moot. */
  overruled?: boolean;
  /** An answer with no undo time is stored and released at once. */
  unsaved?: AnswerRow;
}

/**
 * Writes the decision, queues the answer for each agent that asked, and stops the question from
 * blocking. It is one statement, because an agent is waiting on it. Returns the decision's id.
 */
export async function releaseAnswer(
  write: Write,
  ticket: LockedTicket,
  answer: HeldAnswer,
  { overruled = false, unsaved }: Release,
): Promise<string | null> {
  const { id: answerId, question, action, givenBy, author } = answer;
  const { now } = write;
  const correction = isCorrection(answer, ticket.state);
  const isStopped =
    isResolved(ticket.state) || ticket.state === "PAUSED" || action === "PAUSE_TICKET";
  const holdsUpWork =
    !isStopped && (correction || !confirmsRecommendation(question, bareText(answer)));
  const stallsAt = holdsUpWork ? addSeconds(now, ticket.answerWindowSeconds) : null;
  const draft = decisionFor(ticket, answer);
  const from = readBorrowed(answer.borrowed);
  // Twins share one decision, which has the id of their group.
  const decisionId =
    from && "decisionId" in from ? from.decisionId : draft && (answer.twinGroup ?? newId());
  const decidedId = from && "twinId" in from ? from.twinId : question.id;
  const decisions = draft ? [{ ...draft, id: decisionId }] : [];

  const reportVersion = Prisma.sql`
    (SELECT version FROM "Document" WHERE "ticketId" = ${ticket.id}::uuid AND ${!action}::boolean ORDER BY id LIMIT 1)`;
  const saved = unsaved
    ? Prisma.sql`
        INSERT INTO "Answer" SELECT * FROM jsonb_populate_record(NULL::"Answer",
          ${asJson({ ...unsaved, releasedAt: now, decisionId, correction })}
          || jsonb_build_object('reportVersion', ${reportVersion}))`
    : Prisma.sql`
        UPDATE "Answer"
        SET "releasedAt" = ${now}::timestamp, "decisionId" = ${decisionId}::uuid,
            correction = ${correction}::boolean, "reportVersion" = ${reportVersion}
        WHERE id = ${answerId}::uuid`;
  await write.queries.$executeRaw`
    WITH decided AS (
      INSERT INTO "KnowledgeEntry" (id, title, body, "promptHash", "questionText", "askedBy", "answerText",
                                    "answeredBy", "detailsHash", "projectId", kind, "authorId", "createdAt", "updatedAt")
      SELECT id, title, body, "promptHash", "questionText", "askedBy", "answerText", "answeredBy",
             (SELECT "detailsHash" FROM "Question" WHERE id = ${decidedId}::uuid),
             ${ticket.projectId}::uuid, 'DECISION', ${author?.id ?? null}::uuid, ${now}::timestamp, ${now}::timestamp
      FROM jsonb_populate_recordset(NULL::"KnowledgeEntry", ${asJson(decisions)})
      ON CONFLICT (id) DO NOTHING
    ), linked AS (
      INSERT INTO "KnowledgeLink" ("entryId", "ticketId")
      SELECT id, ${ticket.id}::uuid FROM unnest(ARRAY[${decisionId}::uuid]) AS id WHERE id IS NOT NULL
      ON CONFLICT DO NOTHING
    ), queued AS (
      INSERT INTO "Delivery" ("answerId", "agentId", owed, "stallsAt")
      SELECT ${answerId}::uuid, "agentId", true, ${stallsAt}::timestamp
      FROM "Asker" WHERE "questionId" = ${question.id}::uuid
    ), unblocked AS (
      UPDATE "Question"
      SET status = CASE status WHEN 'OPEN' THEN 'ANSWERED' ELSE status END, "inboxTier" = NULL, "windowEndsAt" = NULL
      WHERE id = ${question.id}::uuid
    )
    ${saved}`;
  const imageIds = readAttached(answer.images).map(({ id }) => id);
  await holdImages(write, ticket.projectId, imageIds, null);
  if (answer.supersedesId) await supersedeLatest(write, answer.supersedesId, decisionId);
  if (answer.makesRule && decisionId) await setStanding(write, decisionId, true);
  const facts = { answerId, decisionId, action, givenBy, author, correction, overruled };
  write.record(
    ticket,
    { type: "answer.released", ...aboutQuestion(question), ...facts },
    theServer,
  );
  if (stallsAt) write.wakeAt("stalls", stallsAt);
  return decisionId;
}

/** What has come during the undo time, and would have stopped the answer before it. */
async function findObstacle(write: Write, answer: HeldAnswer): Promise<string | undefined> {
  const open = answer.action === "APPROVE" ? await openBlockingKeys(write, answer.question) : [];
  if (open.length > 0) return `“${answer.text}” must wait for an answer to ${open.join(", ")}`;
  if (
    answer.action === "APPROVE" &&
    answer.commit &&
    answer.commit !== (await findHead(write.queries, answer.question.ticketId))
  )
    return "The work has changed since it was approved";
  const from = readBorrowed(answer.borrowed);
  if (!from || !("decisionId" in from)) return undefined;
  const where = { id: from.decisionId, version: from.version, supersededAt: null };
  const stands = (await write.queries.knowledgeEntry.count({ where })) > 0;
  return stands ? undefined : "The decision that it was sent from has changed";
}

/** Releases those of the ticket's held answers that match. */
export async function releaseHeldAnswers(
  write: Write,
  ticket: LockedTicket,
  where: Prisma.AnswerWhereInput,
  overruled = false,
): Promise<void> {
  const held = await write.queries.answer.findMany({
    where: { AND: where, releasedAt: null, question: { ticketId: ticket.id } },
    include: {
      author: { select: { id: true, name: true } },
      question: { omit: { context: true, suggestedAnswers: true } },
    },
    orderBy: { id: "asc" },
  });
  for (const answer of held) {
    const obstacle = overruled ? undefined : await findObstacle(write, answer);
    if (obstacle) await takeBack(write, ticket, answer, obstacle);
    else await releaseAnswer(write, ticket, answer, { overruled });
  }
}
