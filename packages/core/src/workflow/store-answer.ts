import type { AnswerSource } from "@cuebox/db/generated/enums";
import { asJson } from "@cuebox/db/sql";
import { v7 as newId } from "uuid";
import { addSeconds } from "../base/clock.ts";
import type { Write } from "../base/write.ts";
import type { Person } from "../domains/access/actor.ts";
import { expiryFrom, holdImages } from "../domains/images/attach-images.ts";
import { imagesNamedIn } from "../domains/images/image-notes.ts";
import type { Borrowed } from "../domains/questions/borrowed.ts";
import { aboutQuestion } from "../domains/questions/key.ts";
import type { LineComment } from "../domains/questions/line-comments.ts";
import type { AnswerContent } from "../domains/questions/read-answer.ts";
import type { LockedTicket } from "../domains/tickets/locked-ticket.ts";
import { type AnswerRow, type HeldAnswer, releaseAnswer } from "./release-answers.ts";

interface GivenAnswer {
  question: HeldAnswer["question"];
  content: AnswerContent;
  by: Person | "PLANNER" | "RULE";
  borrowed?: Borrowed | undefined;
  undoSeconds?: number;
  /** What "Always allow" adds. */
  allows?: string[];
  twinGroup?: string;
  supersedesId?: string | undefined;
  /** With a review's verdict. */
  commit?: string | null;
  comments?: LineComment[];
  /** The answer that this amends: its text, and the text that the work rests on. */
  amends?: { text: string; builtOn: string | null };
}

function authorOf(
  by: GivenAnswer["by"],
): Pick<HeldAnswer, "givenBy" | "author"> & { source: AnswerSource | null } {
  if (typeof by === "string") return { givenBy: by, author: null, source: null };
  return {
    givenBy: "PERSON",
    author: { id: by.id, name: by.name },
    source: by.inBrowser ? "BROWSER" : "API",
  };
}

/** Closes the question. With no undo time the answer is released too. */
export async function storeAnswer(
  write: Write,
  ticket: LockedTicket,
  given: GivenAnswer,
): Promise<{ id: string; decisionId: string | null }> {
  const { question, content, by, undoSeconds = 0, twinGroup, borrowed, amends } = given;
  const { allows = [], commit = null, comments = [], supersedesId = null } = given;
  const named = imagesNamedIn(borrowed?.text ?? content.text);
  const images = await holdImages(write, ticket.projectId, named, expiryFrom(write.now));
  const { givenBy, author, source } = authorOf(by);
  const id = newId();
  const row: AnswerRow = {
    id,
    questionId: question.id,
    text: content.text,
    action: content.action,
    picks: content.picks,
    words: content.words,
    givenBy,
    authorId: author?.id ?? null,
    source,
    replaces: amends?.text ?? null,
    builtOn: amends?.builtOn ?? null,
    allows,
    twinGroup: twinGroup ?? null,
    borrowed: borrowed ?? null,
    commit,
    comments: comments.length > 0 ? comments : null,
    images: images.length > 0 ? images : null,
    supersedesId,
    makesRule: false,
    correction: false,
    overruled: false,
    releaseAt: addSeconds(write.now, undoSeconds),
    createdAt: write.now,
  };
  const type = amends ? "answer.amended" : "question.answered";
  write.record(ticket, { type, ...aboutQuestion(question), answerId: id });
  if (undoSeconds === 0) {
    const answer = { ...row, author, question };
    return { id, decisionId: await releaseAnswer(write, ticket, answer, { unsaved: row }) };
  }
  await write.queries.$executeRaw`
    WITH closed AS (
      UPDATE "Question" SET status = 'ANSWERED', "inboxTier" = NULL
      WHERE id = ${question.id}::uuid AND status = 'OPEN'
    )
    INSERT INTO "Answer" SELECT * FROM jsonb_populate_record(NULL::"Answer", ${asJson(row)})`;
  write.wakeAt("release", row.releaseAt);
  return { id, decisionId: null };
}
